// Most of a book is single lines with a few bold words and links. These short cuts give the nodes that remark would
// give for such text, several times sooner, and give up at anything else. A property test holds the two together.
import type { Heading, List, ListItem, PhrasingContent, RootContent } from "mdast";
import { type Origin, type Position, paragraphOf } from "./nodes.ts";
import { isRow } from "./rows.ts";

const HEADING = /^(#{1,6}) +(?=[^\s#])/;
const ITEM = /^(?:([-+*])|(\d{1,9})\.) (?=\S)/;
const OPENS_WITH_WORDS = /^(?:[*_["“]{0,3}\p{L}|\d+ ?\p{L}|\[\p{L}[^\]]{2,200}\]\()/u;
const MARK = /[*_[\]`<\\{$@\n\t\0]|%%|~~|==|\^\[|!\[|#\p{L}|&[#\w]|www\.|:\/\//iu;
const EMPHASIS = /^(?:(\*\*?)([^\s*](?:[^*]*[^\s*])?)\1|(_)([^\s_](?:[^_]*[^\s_])?)_)(?=$|[ .,;:!?)])/;
const LINK = /^\[([^[\]^][^[\]]*)\]\(([\w./#:%-]+)\)/;
const VERBATIM = /^(?:(\{[^{}\\\n\t\0]*\})|(\[\[[^[\]\n\t\0]+\]\])(?!\()|<br>)/;

/** Headings, rows, and paragraphs, quotes and items of one line. */
export function readPlainBlocks(source: string, origin: Origin): RootContent[] | undefined {
  const nodes: RootContent[] = [];
  const lines = source.split("\n");
  let above: RootContent | undefined;
  for (const [index, line] of lines.entries()) {
    const start = { line: origin.line + index, column: index === 0 ? origin.column : 1 };
    const node = line === "" ? undefined : readLine(line, lines[index + 1] ?? "", start, above);
    if (!node && line !== "") return undefined;
    if (node?.type === "list" && above?.type === "list") {
      above.children.push(...node.children);
      if (above.position && node.position) above.position = { ...above.position, end: node.position.end };
      continue;
    }
    if (node) nodes.push(node);
    above = node;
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
  const wordsFrom = (offset: number): PhrasingContent[] | undefined =>
    readPlainWords(line.slice(offset).trimEnd(), { line: start.line, column: start.column + offset });
  if (line.includes("|")) {
    const isPlainRow = line.startsWith("|") && isRow(line, next, above?.type === "pipeLine");
    return isPlainRow ? { type: "pipeLine", value: line, position } : undefined;
  }
  if (/[^\S ]/.test(line)) return undefined;
  const [hashes, marks = ""] = HEADING.exec(line) ?? [];
  if (hashes) {
    const children = /# *$/.test(line) ? undefined : wordsFrom(hashes.length);
    return children && { type: "heading", depth: marks.length as Heading["depth"], children, position };
  }
  const quoted = line.startsWith("> ") && next === "" && OPENS_WITH_WORDS.test(line.slice(2)) && wordsFrom(2);
  if (quoted) return { type: "blockquote", children: [paragraphOf(quoted)], position };
  const [opening = "", bullet, number] = ITEM.exec(line) ?? [];
  const children = OPENS_WITH_WORDS.test(line.slice(opening.length)) ? wordsFrom(opening.length) : undefined;
  if (!children) return undefined;
  const paragraph = paragraphOf(children);
  if (!opening) return above?.type === "paragraph" || above?.type === "list" ? undefined : paragraph;
  const item: ListItem = { type: "listItem", children: [paragraph], data: { label: bullet ?? number }, position };
  const list: List = { type: "list", ordered: !bullet, children: [item], position };
  const mayFollow = above?.type === "list" ? markOf(above) === markOf(list) : bullet || above?.type !== "paragraph";
  return mayFollow ? list : undefined;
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
