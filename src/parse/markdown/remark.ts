import type { RootContent } from "mdast";
import type { CompileContext, Token, Extension as TreeExtension } from "mdast-util-from-markdown";
import type { Construct, ConstructRecord, Extension, TokenizeContext } from "micromark-util-types";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { type Data, unified } from "unified";
import { MOST_IN_A_RUN, runTooLong } from "../limits.ts";
import { inlineSyntax, loneBrace } from "./inline-syntax.ts";
import { lineSyntax } from "./line-syntax.ts";
import { type Origin, walk } from "./nodes.ts";

/** A comment or the like that is never closed is searched for to the end of its paragraph, so each counts for many. */
const FAR_REACHING = /^<[!?]/;
const FAR_REACHING_WEIGHT = 30;

const VERBATIM = [
  "braces",
  "wikiLink",
  "hashtag",
  "comment",
  "highlight",
  "inlineNote",
  "foreign",
  "marker",
  "pipeLine",
] as const;
const BARE_ADDRESS = /(?<!\]\(|[<"])https?:\/\/|(?<!\/)www\.|\w@\w/i;
const BACKTICK = 96;
const INDENT_AND_HTML = ["htmlFlow", "codeIndented"];
const OTHER_BLOCKS = "blockQuote list headingAtx setextUnderline thematicBreak codeFenced definition".split(" ");

/** What may be in some text: all of Markdown, the blocks that can stand within something else, or only words. */
export type Scope = "file" | "fragment" | "words";

/** Some Markdown, and where it stands. */
export interface Passage {
  readonly source: string;
  readonly origin: Origin;
  /** The labels that link definitions in its file have, in capitals. */
  readonly labels?: ReadonlySet<string>;
}

// Making a processor costs more than parsing a cell, so each is made once, and its syntax looks here.
let current: Passage;
const parsers = new Map<string, (source: string) => RootContent[]>();

/** Parses with remark, GFM and our own syntax. */
export function parseWithRemark(passage: Passage, scope: Scope): RootContent[] {
  const hasAddresses = BARE_ADDRESS.test(passage.source);
  const key = `${scope} ${hasAddresses}`;
  const parse = parsers.get(key) ?? parserFor(scope, hasAddresses);
  parsers.set(key, parse);
  current = passage;
  return placed(parse(passage.source), passage.origin);
}

function parserFor(scope: Scope, hasAddresses: boolean): (source: string) => RootContent[] {
  const processor = unified().use(remarkParse).use(remarkGfm, { singleTilde: false }).freeze();
  const data = processor.data();
  const source = (): string => current.source;
  const disabled = {
    file: [],
    fragment: INDENT_AND_HTML,
    words: [...INDENT_AND_HTML, ...OTHER_BLOCKS, "gfmFootnoteDefinition"],
  }[scope];
  const lines = scope === "words" ? [] : [lineSyntax(source)];
  trimGfm(data, hasAddresses);
  data.micromarkExtensions?.push(inlineSyntax(source), loneBrace, ...lines, watchers(), {
    disable: { null: disabled },
  });
  data.fromMarkdownExtensions?.push(OUR_NODES);
  return (text) => processor.parse(text).children;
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

/** Takes no text. It counts marks and lines, and tells micromark of what is defined in the rest of the file. */
function watchers(): Extension {
  const listOf = (includes: (label: string) => boolean): string[] => Object.assign([], { includes, push: () => 0 });
  const defined = { defined: listOf((label) => current.labels?.has(label) ?? false), gfmFootnotes: listOf(() => true) };
  const counting = (things: keyof typeof MOST_IN_A_RUN, ownerOf: (context: TokenizeContext) => object): Construct => {
    const counts = new WeakMap<object, number>();
    return {
      // micromark must not stop within a run of backticks.
      previous: (code) => code !== BACKTICK,
      tokenize(_effects, _ok, nok) {
        const before = counts.get(ownerOf(this)) ?? 0;
        const isFar =
          things === "marks" && FAR_REACHING.test(current.source.slice(this.now().offset, this.now().offset + 2));
        const count = before + (isFar ? FAR_REACHING_WEIGHT : 1);
        counts.set(ownerOf(this), count);
        if (before === 0) Object.assign(this.parser, defined);
        if (count > MOST_IN_A_RUN[things]) throw runTooLong(current.origin.line + this.now().line - 1, things);
        return nok;
      },
    };
  };
  const at = (marks: string, construct: Construct): ConstructRecord =>
    Object.fromEntries([...marks].map((mark) => [mark.charCodeAt(0), construct]));
  return {
    text: at(
      "[]*_~`<{%",
      counting("marks", (context) => context),
    ),
    flow: { null: counting("lines", (context) => context.parser) },
  };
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
