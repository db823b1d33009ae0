import type { Heading, PhrasingContent, RootContent } from "mdast";
import { DEEPEST_NESTING, nestedTooDeeply } from "../limits.ts";
import { asCallout, nestBoxes } from "./boxes.ts";
import { asFlow, asPhrasing } from "./flow.ts";
import { gatherRows, withCaptionsAbove } from "./grids.ts";
import { withoutHtml } from "./html.ts";
import { joinKeyedLines } from "./keyed-lines.ts";
import { holdsBlocks, lineOf, type Rolling } from "./nodes.ts";
import { slice, textOf } from "./phrasing.ts";
import { parsePhrasing } from "./tree.ts";

const BLOCK_ID = /\s\^([\w-]+)\s*$/;

/** Makes the tree say what a reader sees: rows are grids, fences and HTML are boxes, markup is on what it is about. */
export function arrange(siblings: readonly RootContent[], depth = 0): RootContent[] {
  const [only] = siblings;
  // Most cells and items hold just a paragraph, which has no neighbour to be arranged with.
  if (only?.type === "paragraph" && siblings.length === 1) return [arrangeWithin(only, depth + 1)];
  const nodes = nestBoxes(gatherRows(asFlow(withoutHtml(siblings)))).map((node) => arrangeWithin(node, depth + 1));
  return joinKeyedLines(withCaptionsAbove(attachMarkup(nodes)));
}

export function arrangePhrasing(siblings: readonly PhrasingContent[], depth = 0): PhrasingContent[] {
  const hasHtml = siblings.some((node) => node.type === "html");
  const nodes = hasHtml ? withoutHtml(siblings) : siblings;
  // A secret in the middle of a sentence stays where it is, for its paragraph to be parted round it.
  const words = hasHtml ? nodes.flatMap((node) => (node.type === "box" ? [node as never] : asPhrasing([node]))) : nodes;
  return words.map((node) => arrangeWithin(node, depth + 1) as PhrasingContent);
}

/** The words of a comment, without its marks. */
export function commentText(comment: { value: string }): string {
  return comment.value
    .trim()
    .replace(/^(?:<!---?|%%)|(?:-?-->|%%)$/g, "")
    .trim();
}

function arrangeWithin(node: RootContent, depth: number): RootContent {
  if (depth > DEEPEST_NESTING) throw nestedTooDeeply(lineOf(node));
  if (node.type === "text") return node;
  const hashes = node.type === "marker" && /^#+/.exec(node.value)?.[0].length;
  if (hashes) {
    // Older Markdown needed no space after a heading's marks.
    const children = parsePhrasing(node.value.slice(hashes), { line: lineOf(node), column: hashes + 1 });
    return arrangeWithin(
      { type: "heading", depth: hashes as Heading["depth"], children, position: node.position },
      depth,
    );
  }
  if (node.type === "grid") {
    const rows = node.rows.map(({ line, cells }) => ({ line, cells: cells.map((cell) => arrange(cell, depth)) }));
    return { ...node, rows };
  }
  if (!("children" in node)) return node;
  const callout = node.type === "blockquote" ? asCallout(node) : undefined;
  if (callout) return arrangeWithin(callout, depth);
  if (node.type === "list") return { ...node, children: node.children.map((item) => arrangeWithin(item, depth)) as [] };
  if (node.type === "box") node.title = arrangePhrasing(node.title, depth);
  node.children = (
    holdsBlocks(node) ? arrange(node.children, depth) : arrangePhrasing(node.children as [], depth)
  ) as [];
  return node.type === "paragraph" || node.type === "heading" ? withBlockId(node) : node;
}

function withBlockId<Node extends RootContent & { children: PhrasingContent[] }>(node: Node): Node {
  const last = node.children.at(-1);
  if (last?.type !== "text" || !last.value.includes("^") || last.data?.endsInEscapedId) return node;
  const [written, id] = BLOCK_ID.exec(last.value) ?? [];
  if (!written) return node;
  const children = slice(node.children, 0, textOf(node.children).length - written.length);
  return { ...node, children, data: { ...node.data, aliases: [`^${id}`] } };
}

/** Hands `<!-- roll -->` to the block after it, and `^id` or `{: .secret}` to the block before. */
function attachMarkup(siblings: readonly RootContent[]): RootContent[] {
  const kept: RootContent[] = [];
  let rolling: Rolling | undefined;
  for (const node of siblings) {
    const before = kept.at(-1);
    if (node.type === "marker" && /^(?:\^|\{[:#]|$)/.test(node.value)) {
      if (before) kept[kept.length - 1] = withAttributes(before, node.value.trim());
      continue;
    }
    if (node.type === "comment") rolling = readRolling(commentText(node)) ?? rolling;
    else if (rolling) {
      node.data = { ...node.data, rolling };
      rolling = undefined;
    }
    kept.push(node);
  }
  return kept;
}

function withAttributes(node: RootContent, written: string): RootContent {
  // kramdown's table of contents replaces a dummy list, and our pages have their own.
  if (written === "{:toc}" && node.type === "list") return { type: "comment", value: "", position: node.position };
  const alias = written.startsWith("^") ? written : /#([\w-]+)/.exec(written)?.[1];
  if (alias) {
    node.data = { aliases: [], ...node.data };
    node.data.aliases?.push(alias);
  }
  if (!/\.secret\b/i.test(written)) return node;
  return { type: "box", kind: "secret", title: [], folded: false, children: [node], position: node.position };
}

function readRolling(comment: string): Rolling | undefined {
  if (/^(?:no|don['’]t|do not)[ -]roll$/i.test(comment)) return { forbidden: true };
  const words = /^roll(?:$|[\s:,]+((?:\d*[dwkzкд][\d%f]|no repeats|pick one).*))/i.exec(comment);
  return words ? { words: words[1] ?? "" } : undefined;
}
