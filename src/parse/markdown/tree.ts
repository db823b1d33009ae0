import type { PhrasingContent, RootContent } from "mdast";
import type { CompileContext, Token, Extension as TreeExtension } from "mdast-util-from-markdown";
import type { Construct, Extension } from "micromark-util-types";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { type Data, unified } from "unified";
import { inlineSyntax, loneBrace } from "./inline-syntax.ts";
import { lineSyntax } from "./line-syntax.ts";
import { positionAt, walk } from "./nodes.ts";

const VERBATIM = ["braces", "wikiLink", "hashtag", "comment", "foreign", "marker"] as const;
const BARE_ADDRESS = /(?<!\]\(|[<"])https?:\/\/|(?<!\/)www\.|\w@\w/i;
const PLAIN_WORDS = /^(?!\d+[.)])[\p{L}\d][\p{L}\d ,.;'’"“”()+?!/–—-]*$/u;
const BLOCKS = ["blockQuote", "list", "headingAtx", "setextUnderline", "thematicBreak", "codeFenced", "definition"];

export interface Origin {
  readonly line: number;
  readonly column: number;
}

/** Markdown as mdast. Line endings must be plain line feeds. */
export function parseMarkdown(source: string): RootContent[] {
  return parseWith(source, [lineSyntax(source)]);
}

/** Markdown that stands within something else, such as a fence or an HTML element, placed where it stands. */
export function parseFragment(source: string, origin: Origin): RootContent[] {
  return placed(parseWith(source, [lineSyntax(source), { disable: { null: ["htmlFlow", "codeIndented"] } }]), origin);
}

/** A run of words, in which nothing starts a block. */
export function parsePhrasing(source: string, origin: Origin): PhrasingContent[] {
  const words = source.trim().replace(/\n\s*\n/g, "\n");
  if (words === "") return [];
  if (PLAIN_WORDS.test(words) && !words.includes("www.")) {
    return [{ type: "text", value: words, position: positionAt(origin.line, origin.column) }];
  }
  const disable = { null: [...BLOCKS, "gfmFootnoteDefinition", "htmlFlow", "codeIndented"] };
  return placed(parseWith(words, [{ disable }]), origin).flatMap((node) =>
    node.type === "paragraph" ? node.children : [],
  );
}

function parseWith(source: string, syntax: readonly Extension[]): RootContent[] {
  const processor = unified().use(remarkParse).use(remarkGfm, { singleTilde: false });
  trimGfm(processor.freeze().data(), BARE_ADDRESS.test(source));
  processor.data("micromarkExtensions")?.push(inlineSyntax(source), loneBrace, ...syntax);
  processor.data("fromMarkdownExtensions")?.push(OUR_NODES);
  return processor.parse(source).children;
}

/** Takes out GFM's tables, and its search for bare addresses where there are none: that stops at every letter. */
function trimGfm(data: Data, hasAddresses: boolean): void {
  const [syntax] = data.micromarkExtensions ?? [];
  if (syntax) syntax.flow = {};
  if (hasAddresses || !syntax) return;
  const isKept = (construct: Construct | undefined): boolean => !construct?.name?.endsWith("Autolink");
  syntax.text = Object.fromEntries(Object.entries(syntax.text ?? {}).filter(([, each]) => [each].flat().every(isKept)));
  for (const extension of data.fromMarkdownExtensions?.flat() ?? []) extension.transforms = [];
}

const OUR_NODES: TreeExtension = {
  enter: Object.fromEntries(VERBATIM.map((type) => [type, enterVerbatim])),
  exit: {
    ...Object.fromEntries(VERBATIM.map((type) => [type, exitVerbatim])),
    listItemValue: keepLabel,
    listItemMarker: keepLabel,
  },
};

function enterVerbatim(this: CompileContext, token: Token): undefined {
  this.enter({ type: token.type as (typeof VERBATIM)[number], value: this.sliceSerialize(token) }, token);
  this.buffer();
}

function exitVerbatim(this: CompileContext, token: Token): undefined {
  this.resume();
  this.exit(token);
}

/** mdast forgets the numbers that an author gave to a list's items. */
function keepLabel(this: CompileContext, token: Token): undefined {
  const item = this.stack.at(-1);
  if (item?.type === "listItem") item.data ??= { label: this.sliceSerialize(token) };
}

function placed(nodes: RootContent[], origin: Origin): RootContent[] {
  const move = ({ line, column }: Origin): Origin => ({
    line: line + origin.line - 1,
    column: line === 1 ? column + origin.column - 1 : column,
  });
  walk(nodes, (node) => {
    if (node.position) node.position = { start: move(node.position.start), end: move(node.position.end) };
  });
  return nodes;
}
