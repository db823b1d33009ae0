import type { Literal, PhrasingContent, PhrasingContentMap, Text } from "mdast";
import { error, type Span, warning } from "../diagnostics/diagnostic.ts";
import type { Reading } from "../dice/scanner.ts";
import { parseExpression } from "../language/parse.ts";
import { addInline } from "../language/phrase.ts";
import type { Expression } from "../model/expression.ts";
import { slug } from "../model/id.ts";
import { type Inline, type Styled, strong, text } from "../model/inline.ts";
import { inlineText } from "../model/plain-text.ts";
import { COMMENT_OPENER, type Context, claimId, spanOf } from "./context.ts";
import { readDiceRoller, readImage, readLink, readWikiLink } from "./links.ts";
import { arrangePhrasing } from "./markdown/arrange.ts";
import { isAttributes } from "./markdown/attributes.ts";
import { kindOf } from "./markdown/boxes.ts";
import { type Box, paragraphOf } from "./markdown/nodes.ts";
import { phrasingOf, textOf } from "./markdown/phrasing.ts";
import { parsePhrasing } from "./markdown/tree.ts";
import { readProse } from "./prose.ts";

// Templates, JSON, CSS, TeX and empty braces.
const NOT_OURS = /^\{(?:\{.*\}\}$|[%\\$@]|\s*["'][^"']*["']\s*:|[\s.…]*\}$|[^{}:]*:[^{}]*;\s*\}$)/s;
const COMMENT = / ?(?:<!--.{0,5000}?-->|%%.{0,5000}?%%)/gs;
const HOMEBREW_PAGE_NUMBER = /^\{\{pageNumber\b[^{}]*\}\}$/;
const LOOSE_BOLD = /(?<![\p{L}*])\*\*( ?\p{L}[^*]{0,200})\*\*/u;
const HOMEBREW_SPAN = /^\{\{[a-z][\w,:#%.-]* (.+)\}\}$/s;

type Nodes = PhrasingContentMap & { box: Box };
type Handlers = {
  readonly [Type in keyof Nodes]: (node: Nodes[Type], context: Context) => Inline | Inline[];
};

const HANDLERS: Handlers = {
  text: readText,
  emphasis: (node, context) => styled("emphasis", node.children, context),
  strong: (node, context) => styled("strong", node.children, context),
  delete: (node, context) => styled("strike", node.children, context),
  decorated: (node, context) => styled(node.style, node.children, context),
  break: () => ({ type: "break" }),
  box: readBoxAsWords,
  comment: () => [],
  // LaTeX's index entries and labels print nothing where they stand.
  foreign: (node) => (/^\\(?:index|label)\{/.test(node.value) ? [] : text(node.value)),
  html: (node) => text(node.value),
  highlight: (node, context) => ({ type: "styled", style: "highlight", children: readWithin(node, 2, 2, context) }),
  inlineNote(node, context) {
    const children = readWithin(node, 2, 1, context);
    const id = claimId(context, `note-${slug(inlineText(children))}`);
    context.inlineNotes.push({
      type: "note",
      id,
      blocks: [{ type: "paragraph", span: spanOf(node, context), children }],
    });
    return { type: "noteCall", note: id };
  },
  hashtag: (node) => ({ type: "tag", name: node.value.slice(1) }),
  braces: (node, context) => readBraces(withoutComments(node.value), spanOf(node, context), context),
  wikiLink: (node, context) => readWikiLink(withoutComments(node.value), spanOf(node, context)),
  inlineCode: (node, context) =>
    readDiceRoller(node.value, spanOf(node, context), context) ?? { type: "code", value: node.value },
  link: (node, context) => readLink(node.url, readLabel(node.children, context), spanOf(node, context)),
  linkReference: (node, context) =>
    HANDLERS.link({ ...node, type: "link", url: context.links.get(node.identifier)?.url ?? "" }, context),
  image: (node, context) =>
    /^\s*(?:javascript|vbscript):|^$/i.test(node.url)
      ? text(withoutComments(node.alt))
      : readImage(
          node.url,
          withoutComments(node.alt),
          spanOf(node, context),
          node.data?.width,
          node.title ?? undefined,
        ),
  imageReference(node, context) {
    const { url = "", title } = context.links.get(node.identifier) ?? {};
    return HANDLERS.image({ ...node, type: "image", url, title }, context);
  },
  footnoteReference(node, context) {
    const note = context.noteIds.get(node.identifier);
    if (note) return { type: "noteCall", note };
    const mark = `[^${node.label}]`;
    const hint = `Write it on a line of its own, as “${mark}: the note”.`;
    context.report(warning("missing-note", spanOf(node, context), `There is no note for ${mark}.`, hint));
    return text(mark);
  },
};

export function readInlines(nodes: readonly PhrasingContent[], context: Context): Inline[] {
  const inlines: Inline[] = [];
  nodes.forEach((node, index) => {
    if (node.type === "braces" && isAttributes(node, nodes[index - 1])) return;
    const next = nodes[index + 1];
    const opensRoll = node.type === "braces" && node.value === "{" && next && /^[\p{L}\d#[]/u.test(textOf([next]));
    if (opensRoll) reportUnclosed(spanOf(node, context), context);
    const width = next?.type === "braces" && isAttributes(next, node) && /width[=:]"?([\d.]+%?)/.exec(next.value)?.[1];
    const handler = HANDLERS[node.type] as (node: PhrasingContent, context: Context) => Inline | Inline[];
    const read = handler(width ? { ...node, data: { width } } : node, context);
    if (Array.isArray(read)) for (const inline of read) addInline(inlines, inline);
    else addInline(inlines, read);
  });
  return inlines;
}

/** Some Markdown words that stand at `span`, in a setting or between braces. */
export function readWords(written: string, span: Span, context: Context): Inline[] {
  return readInlines(arrangePhrasing(parsePhrasing(written, span)), context);
}

export function readExpression(written: string, span: Span, context: Context): Reading<Expression> {
  return parseExpression(written, (words) =>
    readWords(words, { ...span, column: span.column + Math.max(0, written.indexOf(words)) }, context),
  );
}

/** For text that is kept as it was written, in which Markdown has found no comments. */
function withoutComments(written: string | null | undefined): string {
  return written?.replace(COMMENT, "") ?? "";
}

/** Text from a word processor often has `**bold **` with the space inside, which Markdown leaves as stars. */
function readText(node: Text, context: Context): Inline[] {
  const span = spanOf(node, context);
  if (context.commentLines.size > 0) reportOpenComment(node.value, span, context);
  if (!node.value.includes("**")) return readProse(node.value, span, context);
  return node.value.split(LOOSE_BOLD).flatMap((words, index): Inline | Inline[] => {
    const children = readProse(words, span, context);
    return index % 2 === 0 ? children : strong(children);
  });
}

function reportOpenComment(words: string, span: Span, { commentLines, report }: Context): void {
  const below = words
    .split("\n")
    .findIndex((line, at) => COMMENT_OPENER.test(line) && commentLines.has(span.line + at));
  if (below === -1) return;
  const message = "A comment starts here but does not end in this paragraph, so its words are published.";
  const hint = "End it in this paragraph, or start it on a line of its own. To show the marks, put \\ before them.";
  const place = below === 0 ? span : { file: span.file, line: span.line + below, column: 1 };
  report(warning("unclosed-comment", place, message, hint));
}

/** A box in a heading, a link or the like, where there can only be words. */
function readBoxAsWords(box: Box, context: Context): Inline[] {
  if (kindOf(box) !== "secret") return readInlines(phrasingOf([paragraphOf(box.title), ...box.children]), context);
  const message = "A secret cannot be hidden within a heading, a link or styled words.";
  context.report(error("misplaced-secret", spanOf(box, context), message, "Move it into a paragraph of its own."));
  return [];
}

/** The words between a node's opening and closing marks. */
function readWithin(node: Literal, opening: number, closing: number, context: Context): Inline[] {
  const span = spanOf(node, context);
  return readWords(node.value.slice(opening, -closing), { ...span, column: span.column + opening }, context);
}

function styled(style: Styled["style"], nodes: readonly PhrasingContent[], context: Context): Inline[] {
  const children = readInlines(nodes, context);
  return children.length > 0 ? [{ type: "styled", style, children }] : [];
}

/** A link is tapped to follow it, so dice in its words are only words. */
function readLabel(nodes: readonly PhrasingContent[], context: Context): Inline[] {
  const plain = (inline: Inline): Inline => {
    if (inline.type === "styled") return { ...inline, children: inline.children.map(plain) };
    return inline.type === "bareRoll" ? text(inline.written) : inline;
  };
  return readInlines(nodes, context).map(plain);
}

function readBraces(source: string, span: Span, context: Context): Inline | Inline[] {
  if (source === "{") return text(source);
  if (HOMEBREW_PAGE_NUMBER.test(source)) return [];
  const homebrew = HOMEBREW_SPAN.exec(source)?.[1];
  if (homebrew) return readWords(homebrew, span, context);
  if (NOT_OURS.test(source) && !/^\{\{[^{}]*\}.*\{/s.test(source)) return text(source);
  const written = source.slice(1, -1).replaceAll("\\|", "|");
  const reading = readExpression(written, { ...span, column: span.column + 1 }, context);
  if (reading.ok) return { type: "bracedRoll", span, written, expression: reading.value, instruction: [text(source)] };
  const { code, message, hint } = reading.problem;
  context.report(error(code, span, message, hint));
  return text(source);
}

function reportUnclosed(span: Span, context: Context): void {
  const hint = "Add the missing “}”, or write \\{ to show a brace.";
  context.report(warning("unclosed-brace", span, "This “{” is never closed.", hint));
}
