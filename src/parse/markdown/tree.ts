import type { PhrasingContent, RootContent } from "mdast";
import { nestedTooDeeply } from "../limits.ts";
import { lastLineOf, type Origin, positionOver } from "./nodes.ts";
import { markOf, readPlainBlocks, readPlainWords } from "./plain.ts";
import { type Passage, parseWithRemark, type Scope } from "./remark.ts";
import { rowOf } from "./rows.ts";

const AFTER_BLANK_LINE = /(?<=\n[ \t]{0,200}\n)(?=\S)/;
const DEFINITION = /^[ \t>]*\[([^[\]\n]{1,999})\]:/gm;
// remark's time grows with the square of such nesting, so it is refused before it starts.
const TOO_DEEP = /^(?:[ \t]{0,8}(?:>|[-+*][ \t](?![-* ]*$)|\d+[.)][ \t]|\[\^\w+\]:)){61}|^[ \t]{250,}[-+*\d]/m;

/** Markdown as mdast. Line endings must be plain line feeds. */
export function parseMarkdown(source: string): RootContent[] {
  const labels = new Set<string>();
  for (const [, label = ""] of source.matchAll(DEFINITION)) labels.add(label.trim().replace(/\s+/g, " ").toUpperCase());
  return parseBlocks({ source, origin: { line: 1, column: 1 }, labels }, "file");
}

/** Markdown that stands within something else, such as a fence or an HTML element, placed where it stands. */
export function parseFragment(source: string, origin: Origin): RootContent[] {
  return parseBlocks({ source, origin }, "fragment");
}

/** A run of words, in which nothing starts a block. */
export function parsePhrasing(written: string, origin: Origin, labels?: Passage["labels"]): PhrasingContent[] {
  const source = written.trim().replace(/\n\s*\n/g, "\n");
  return (
    readPlainWords(source, origin) ??
    parseWithRemark({ source, origin, labels }, "words").flatMap((node) =>
      node.type === "paragraph" ? node.children : [],
    )
  );
}

/** Parses piece by piece, which keeps the time in proportion to the length, and lets plain pieces take a short cut. */
function parseBlocks({ source, origin, labels }: Passage, scope: Scope): RootContent[] {
  const pieces = source.split(AFTER_BLANK_LINE);
  const nodes: RootContent[] = [];
  let start = origin;
  for (let index = 0, count = 1; index < pieces.length; ) {
    const piece = { source: pieces.slice(index, index + count).join(""), origin: start, labels };
    const next = { line: start.line + lineEndsIn(piece.source), column: 1 };
    const read = readPlainBlocks(piece.source, start) ?? parsePiece(piece, scope);
    // A fence or comment that is still open runs on into what follows.
    const isOpen =
      lastLineOf(read.at(-1) ?? { type: "" }) >= next.line - 1 || piece.source.split("%%").length % 2 === 0;
    if (isOpen && index + count < pieces.length) {
      count *= 2;
      continue;
    }
    append(nodes, withCells(read, labels));
    [index, count, start] = [index + count, 1, next];
  }
  return nodes;
}

function parsePiece(piece: Passage, scope: Scope): RootContent[] {
  const deep = TOO_DEEP.exec(piece.source);
  if (deep) throw nestedTooDeeply(piece.origin.line + lineEndsIn(piece.source.slice(0, deep.index)));
  return parseWithRemark(piece, scope);
}

function withCells(nodes: RootContent[], labels: Passage["labels"]): RootContent[] {
  return nodes.map((node) => {
    if (node.type === "pipeLine") return rowOf(node, (words, origin) => parsePhrasing(words, origin, labels));
    if ("children" in node && node.type !== "paragraph") node.children = withCells(node.children, labels) as [];
    return node;
  });
}

/** Joins again a list that has blank lines between its items. */
function append(nodes: RootContent[], more: readonly RootContent[]): void {
  for (const node of more) {
    const last = nodes.at(-1);
    if (node.type === "list" && last?.type === "list" && markOf(last) === markOf(node)) {
      for (const item of node.children) last.children.push(item);
      last.position = positionOver(last, node);
    } else nodes.push(node);
  }
}

function lineEndsIn(text: string): number {
  return text.split("\n").length - 1;
}
