import type { Construct, Effects, Extension, State, TokenizeContext, TokenType } from "micromark-util-types";
import { KEYED_LINE } from "../tables/keys.ts";
import { type Finder, matching, takeUntil } from "./tokens.ts";

export const DELIMITER_ROW = /^(?=.*\|)(?=.*[-–—=])[\s|:+=–—-]+$/;

const findMarker = matching(
  /(?:\\(?:page|column|newpage)(?:break)?(?: *\{.*\})?|:{3,}.*|:+|\{\{[\w,:#%."=-]*|\}\}|\^[\w-]+|\{:.*\}|\{#[\w-]+\}|\{%(?:(?!%\}).)*%\})[ \t]*$/my,
);
const findComment = matching(/%%(?:(?!%%).)*%%(?=[ \t]*$)|%%(?![^\n]*%%)(?:(?!%%).)*%%.*?$/msy);
// Pipes that do not part cells are inside the other matches.
const PIPES = /\\.|\[\[[^[\]]+\]\]|`dice[^`]*`|\|/g;
const PLAIN_CELL = /^[\p{L}\d ,.;:'’"“”()+?/–—-]*$/u;

/** Syntax that takes whole lines. Our rows replace GFM's tables, which refuse many that any reader sees. */
export function lineSyntax(source: string): Extension {
  const whole = (type: TokenType, find: Finder): Construct => ({
    concrete: true,
    tokenize(effects, ok, nok) {
      const end = find(source, this.now().offset);
      if (end === undefined) return nok;
      return this.interrupt ? ok : takeUntil(this, effects, { type, end }, ok, ok);
    },
  });
  const markers = [..."\\:{}^"].map((first) => [first.charCodeAt(0), whole("marker", findMarker)]);
  return {
    flow: {
      ...Object.fromEntries(markers),
      37: whole("comment", findComment),
      null: [tableRow(source), keyedLine(source)],
    },
  };
}

function tableRow(source: string): Construct {
  let lastRow = -1;
  return {
    tokenize(effects, ok, nok) {
      const { offset, line } = this.now();
      const text = lineFrom(source, offset);
      if (!text.includes("|")) return nok;
      const pipes = [...text.matchAll(PIPES)].filter((match) => match[0] === "|").map((match) => match.index);
      const next = withoutPrefix(lineFrom(source, offset + text.length + 1));
      const opens = DELIMITER_ROW.test(next) || (looksLikeRow(text) && looksLikeRow(next));
      if (pipes.length === 0 || !(opens || lastRow === line - 1 || lastRow === line)) return nok;
      if (this.interrupt) return ok;
      lastRow = line;
      return takeRow(this, effects, cellsOf(text, pipes, offset), ok);
    },
  };
}

function looksLikeRow(line: string): boolean {
  return /^\|.*\||^[\d–-]+ *\| *\S|^\d*d\d+ *\|/i.test(line);
}

interface CellSource {
  readonly start: number;
  readonly end: number;
  /** Words without markup skip the inline parser, which is most of the cost of a long table. */
  readonly plain: boolean;
}

function cellsOf(line: string, pipes: readonly number[], offset: number): CellSource[] {
  const starts = [0, ...pipes.map((pipe) => pipe + 1)];
  return starts.flatMap((from, index) => {
    const padded = line.slice(from, pipes[index]);
    const words = padded.trim();
    if (words === "" && (index === 0 || index === pipes.length)) return [];
    const start = offset + from + (words === "" ? 0 : padded.indexOf(words));
    return { start, end: start + words.length, plain: PLAIN_CELL.test(words) && !/:\/|www\./.test(words) };
  });
}

function takeRow(context: TokenizeContext, effects: Effects, cells: readonly CellSource[], ok: State): State {
  let index = 0;
  let open: TokenType | undefined;
  const step: State = (code) => {
    const { offset } = context.now();
    const cell = cells[index];
    const endsLine = code === null || code < -2;
    const inCell = open === "data" || open === "chunkText";
    if (open && (endsLine || (cell && offset >= (inCell ? cell.end : cell.start)))) {
      effects.exit(open);
      open = undefined;
      if (inCell) {
        effects.exit("tableData");
        index++;
      }
      return step(code);
    }
    if (endsLine) {
      effects.exit("tableRow");
      return ok(code);
    }
    if (!open && cell && offset >= cell.start) {
      // An empty cell takes the space or pipe after it, since a token cannot be empty.
      effects.enter("tableData");
      open = cell.plain ? "data" : "chunkText";
      if (cell.start === cell.end) {
        effects.enter("whitespace");
        effects.consume(code);
        effects.exit("whitespace");
        effects.exit("tableData");
        open = undefined;
        index++;
        return step;
      }
      effects.enter(open, cell.plain ? {} : { contentType: "text" });
    } else if (!open) {
      open = "whitespace";
      effects.enter(open);
    }
    effects.consume(code);
    return step;
  };
  return (code) => {
    effects.enter("tableRow");
    return step(code);
  };
}

/** Ends a paragraph before a line such as `1-4. Rats` that has another next to it, so that each can be an item. */
function keyedLine(source: string): Construct {
  return {
    tokenize(_effects, ok, nok) {
      if (!this.interrupt) return nok;
      const { offset } = this.now();
      const text = lineFrom(source, offset);
      if (!KEYED_LINE.test(text)) return nok;
      const lineStart = source.lastIndexOf("\n", offset);
      const before = lineFrom(source, source.lastIndexOf("\n", lineStart - 1) + 1);
      const after = lineFrom(source, offset + text.length + 1);
      const isRange = /^\W*\d+[-–]\d+[.):]/.test(text);
      return isRange || [before, after].some((line) => KEYED_LINE.test(withoutPrefix(line))) ? ok : nok;
    },
  };
}

function lineFrom(source: string, offset: number): string {
  const end = source.indexOf("\n", offset);
  return source.slice(offset, end === -1 ? undefined : end);
}

function withoutPrefix(line: string): string {
  return line.replace(/^[\s>]+/, "");
}
