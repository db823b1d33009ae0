import type { PhrasingContent, RootContent, Text } from "mdast";
import { childrenOf, type Origin, positionAt } from "./nodes.ts";

/** The words of some nodes. Our inline syntax is as written, and the offsets are those that `slice` takes. */
export function textOf(nodes: readonly RootContent[]): string {
  let words = "";
  for (const node of nodes) {
    if (node.type === "break") words += "\n";
    else if (node.type === "comment" || node.type === "html" || node.type === "box" || node.type === "inlineNote")
      continue;
    else if ("value" in node) words += node.value;
    else words += (words && node.type === "paragraph" ? "\n" : "") + textOf(childrenOf(node));
  }
  return words;
}

/** The words of some nodes on one line, as a name: links are their words, and tags and pictures are left out. */
export function shownText(nodes: readonly RootContent[]): string {
  const words = textOf(nodes.filter((node) => node.type !== "hashtag"));
  if (!/\[\[|\s\s|[^\S ]/.test(words)) return words.trim();
  return words
    .replace(/!\[\[[^\]]*\]\]|\[\[(?:[^\]|]*\|)?([^\]]*)\]\]/g, "$1")
    .replace(/\s+/g, " ")
    .trim();
}

/** The part of `nodes` between two offsets in their text, with its styles. */
export function slice(nodes: readonly PhrasingContent[], from: number, to = Infinity): PhrasingContent[] {
  const kept: PhrasingContent[] = [];
  let start = 0;
  for (const node of nodes) {
    if (start > to) break;
    const end = start + textOf([node]).length;
    if (start >= from && end <= to) kept.push(node);
    else if (end > from && start < to) {
      if (node.type === "text") kept.push(sliceText(node, Math.max(0, from - start), to - start));
      else if ("children" in node) kept.push({ ...node, children: slice(node.children, from - start, to - start) });
      else if (start >= from) kept.push(node);
    }
    start = end;
  }
  return kept;
}

/** Without the space at either end. Pictures and the like, which have no text, stay. */
export function trimmed(nodes: readonly PhrasingContent[]): PhrasingContent[] {
  const words = textOf(nodes);
  const [from, to] = [words.length - words.trimStart().length, words.trimEnd().length];
  if (from === 0 && to === words.length) return [...nodes];
  let end = 0;
  return nodes.flatMap((node) => {
    const start = end;
    end += textOf([node]).length;
    if (start === end) return node;
    return from < to ? slice([node], from - start, to - start) : [];
  });
}

export function linesOf(nodes: readonly PhrasingContent[]): PhrasingContent[][] {
  const lines: PhrasingContent[][] = [[]];
  for (const node of nodes) {
    if (node.type === "break") lines.push([]);
    else if (node.type !== "text" || !node.value.includes("\n")) lines.at(-1)?.push(node);
    else {
      const start = node.position?.start;
      node.value.split("\n").forEach((value, index) => {
        if (index > 0) lines.push([]);
        const position = start && positionAt(start.line + index, index > 0 ? 1 : start.column);
        if (value !== "") lines.at(-1)?.push({ type: "text", value, position });
      });
    }
  }
  return lines;
}

/** The pictures, boxes and calls of notes among some words, which a plain name or key has no room for. */
export function extrasIn(nodes: readonly RootContent[]): PhrasingContent[] {
  return nodes.flatMap((node) =>
    /^(?:image|footnoteReference|inlineNote|box)/.test(node.type)
      ? (node as PhrasingContent)
      : extrasIn(childrenOf(node)),
  );
}

export function joinLines(lines: readonly PhrasingContent[][]): PhrasingContent[] {
  return lines.flatMap((line, index): PhrasingContent[] =>
    index > 0 ? [{ type: "text", value: " " }, ...line] : line,
  );
}

/** The words of some blocks, with a line break between each two. */
export function phrasingOf(nodes: readonly RootContent[]): PhrasingContent[] {
  return nodes.flatMap((node, index): PhrasingContent[] => {
    const words = wordsIn(node);
    return index > 0 ? [{ type: "break" }, ...words] : words;
  });
}

/** Where the character at `index` of some text stands, when the text starts at `start`. */
export function advance(start: Origin, text: string, index: number): Origin {
  const passed = text.slice(0, index).split("\n");
  const column = (passed.length > 1 ? 1 : start.column) + (passed.at(-1)?.length ?? 0);
  return { line: start.line + passed.length - 1, column };
}

function wordsIn(node: RootContent): PhrasingContent[] {
  if (node.type === "paragraph" || node.type === "heading" || node.type === "tableCell") return node.children;
  if (node.type === "code") return [{ ...node, type: "inlineCode" }];
  // A box may be a secret, so it is left for the reader of words to judge.
  return node.type === "box" ? [node as never] : phrasingOf(childrenOf(node));
}

function sliceText(node: Text, from: number, to: number): Text {
  const position = node.position && { start: advance(node.position.start, node.value, from), end: node.position.end };
  return { ...node, value: node.value.slice(from, to), position };
}
