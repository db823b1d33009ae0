// Most of a book is single lines with a few bold words and links. These short cuts give the nodes that remark would
// give for such text, several times sooner, and give up at anything else. A property test holds the two together.
import type { Heading, List, ListItem, Paragraph, PhrasingContent, RootContent } from "mdast";
import { type Origin, type Position, paragraphOf, positionOver } from "./nodes.ts";
import { isRow } from "./rows.ts";

const DEEPEST_LIST = 5;
const HEADING = /^(#{1,6}) +(?=[^\s#])/;
const ITEM = /^( *)(?:([-+*])|(\d{1,9})\.) (?=\S)/;
const OPENS_WITH_WORDS = /^(?:[*_["“]{0,3}\p{L}|\d+ ?\p{L}|\[\p{L}[^\]]{2,200}\]\()/u;
const MARK = /[*_[\]`<\\{$@\n\t\0]|%%|::|~~|==|\^\[|!\[|#\p{L}|&[#\w]|www\.|:\/\//iu;
const EMPHASIS = /^(?:(\*\*?)([^\s*](?:[^*]*[^\s*])?)\1|(_)([^\s_](?:[^_]*[^\s_])?)_)(?=$|[ .,;:!?)])/;
const LINK = /^\[([^[\]^][^[\]]*)\]\(([\w./#:%-]+)\)/;
const VERBATIM = /^(?:(\{[^{}\\\n\t\0]*\})|(\[\[[^[\]\n\t\0]+\]\])(?!\()|<br>)/;

/** A list that further items may join, and how far the words of its last item are indented. */
interface OpenList {
  readonly list: List;
  readonly inset: number;
}

/** Headings, rows, and paragraphs, quotes and items of one line. */
export function readPlainBlocks(source: string, origin: Origin): RootContent[] | undefined {
  const nodes: RootContent[] = [];
  const open: OpenList[] = [];
  const lines = source.split("\n");
  for (const [index, line] of lines.entries()) {
    if (line === "") continue;
    const start = { line: origin.line + index, column: index === 0 ? origin.column : 1 };
    const above = lines[index - 1] ? nodes.at(-1) : undefined;
    if (ITEM.test(line)) {
      if (!addItem(line, start, nodes, open, above)) return undefined;
      continue;
    }
    const node = readLine(line, lines[index + 1] ?? "", start, above);
    if (!node) return undefined;
    nodes.push(node);
    open.length = 0;
  }
  return nodes;
}

/** One line of text, with emphasis, links, braces and line breaks that can be read in only one way. */
export function readPlainWords(source: string, origin: Origin): PhrasingContent[] | undefined {
  const nodes: PhrasingContent[] = [];
  for (let done = 0; done < source.length; ) {
    const rest = source.slice(done);
    const at = rest.search(MARK);
    const start = { line: origin.line, column: origin.column + done };
    const value = at === -1 ? rest : rest.slice(0, at);
    const node: PhrasingContent | undefined =
      at === 0
        ? readMarked(rest, source.charAt(done - 1), start)
        : { type: "text", value, position: over(start, value.length) };
    if (!node?.position) return undefined;
    nodes.push(node);
    done += node.position.end.column - start.column;
  }
  return nodes;
}

function readLine(line: string, next: string, start: Origin, above: RootContent | undefined): RootContent | undefined {
  const position = over(start, line.length);
  if (line.startsWith("|")) {
    return isRow(line, next, above?.type === "pipeLine") ? { type: "pipeLine", value: line, position } : undefined;
  }
  const [hashes, marks = ""] = HEADING.exec(line) ?? [];
  if (hashes) {
    const children = /# *$/.test(line) ? undefined : wordsOf(line, hashes.length, start);
    return children && { type: "heading", depth: marks.length as Heading["depth"], children, position };
  }
  const isQuote = line.startsWith("> ") && next === "";
  const paragraph = paragraphAt(line, isQuote ? 2 : 0, start);
  if (isQuote) return paragraph && { type: "blockquote", children: [paragraph], position };
  return above?.type === "paragraph" || above?.type === "list" ? undefined : paragraph;
}

/** Puts an item in the list that its indent calls for. False if that is in any doubt. */
function addItem(line: string, start: Origin, top: RootContent[], open: OpenList[], above?: RootContent): boolean {
  const [opening = "", indent = "", bullet, number] = ITEM.exec(line) ?? [];
  const paragraph = paragraphAt(line, opening.length, start);
  const depth = open.filter(({ inset }) => inset <= indent.length).length;
  const [parent, sibling] = [open[depth - 1], open[depth]?.list];
  if (!paragraph || indent.length - (parent?.inset ?? 0) > 3 || depth > DEEPEST_LIST) return false;
  const position = over({ ...start, column: start.column + indent.length }, line.length - indent.length);
  const item: ListItem = { type: "listItem", children: [paragraph], data: { label: bullet ?? number }, position };
  const own: List = { type: "list", ordered: !bullet, children: [item], position };
  if (sibling ? markOf(sibling) !== markOf(own) : !bullet && (parent || above?.type === "paragraph")) return false;
  if (sibling) sibling.children.push(item);
  else (parent?.list.children.at(-1)?.children ?? top).push(own);
  open.splice(depth, Infinity, { list: sibling ?? own, inset: opening.length });
  for (const { list } of open) {
    for (const node of [list, list.children.at(-1) ?? list]) node.position = positionOver(node, item);
  }
  return true;
}

function paragraphAt(line: string, offset: number, start: Origin): Paragraph | undefined {
  const words = OPENS_WITH_WORDS.test(line.slice(offset)) ? wordsOf(line, offset, start) : undefined;
  return words && paragraphOf(words);
}

function wordsOf(line: string, offset: number, start: Origin): PhrasingContent[] | undefined {
  if (/[^\S ]|\|/.test(line)) return undefined;
  return readPlainWords(line.slice(offset).trimEnd(), { line: start.line, column: start.column + offset });
}

/** What the items of one list have in common. */
export function markOf(list: List): string | undefined {
  return list.ordered ? "number" : list.children[0]?.data?.label;
}

function readMarked(rest: string, before: string, start: Origin): PhrasingContent | undefined {
  const inner = (words: string, offset: number): PhrasingContent[] | undefined =>
    readPlainWords(words, { line: start.line, column: start.column + offset });
  const emphasis = /^[ (]?$/.test(before) && EMPHASIS.exec(rest);
  if (emphasis) {
    const mark = emphasis[1] ?? "_";
    const children = inner(emphasis[2] ?? emphasis[4] ?? "", mark.length);
    const type = mark === "**" ? "strong" : "emphasis";
    return children && { type, children, position: over(start, emphasis[0].length) };
  }
  const [link, label = "", url = ""] = LINK.exec(rest) ?? [];
  if (link) {
    const children = inner(label, 1);
    return children && { type: "link", url, children, position: over(start, link.length) };
  }
  const [value, braces, wikiLink] = VERBATIM.exec(rest) ?? [];
  const type = braces ? "braces" : wikiLink ? "wikiLink" : "html";
  return value === undefined ? undefined : { type, value, position: over(start, value.length) };
}

function over(start: Origin, length: number): Position {
  return { start, end: { line: start.line, column: start.column + length } };
}
