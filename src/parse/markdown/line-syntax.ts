import type { Construct, Extension, TokenType } from "micromark-util-types";
import { KEYED_LINE } from "../tables/keys.ts";
import { isRow } from "./rows.ts";
import { type Finder, matching, takeUntil } from "./tokens.ts";

const CAPTION = /^(?:\*\*|__).*(?:\*\*|__):?\s*$|^\d*d\d+ |\(\d*d\d+\):?\s*$/;

const findMarker = matching(
  /(?:\\(?:page|column|newpage)(?:break)?(?: *\{.*\})?|:{3,}.*|:+|\{\{[\w,:#%."=-]*|\{\{[a-z][\w,:#%."=-]* (?!.*\}\}).*|#{2,6}[A-Za-z].*|\[TOC\]|\}\}|\^[\w-]+|\{:.*\}|\{#[\w-]+\}|\{%(?:(?!%\}).)*%\}|\{\{<(?:(?!>\}\}|caption=|title=).)*>\}\})[ \t]*$/my,
);
const findComment = matching(/%%(?:(?!%%).)*%%[ \t]*$|%%(?![^\n]*%%)(?:(?!%%).)*%%.*?$/msy);

/** Syntax that takes whole lines. */
export function lineSyntax(source: () => string): Extension {
  const whole = (type: TokenType, find: Finder): Construct => ({
    concrete: true,
    tokenize(effects, ok, nok) {
      const end = find(source(), this.now().offset);
      if (end === undefined) return nok;
      return this.interrupt ? ok : takeUntil(this, effects, { type, end }, ok, ok);
    },
  });
  const markers = [..."\\:{}^#["].map((first) => [first.charCodeAt(0), whole("marker", findMarker)]);
  return {
    flow: {
      ...Object.fromEntries(markers),
      ["%".charCodeAt(0)]: whole("comment", findComment),
      null: [pipeLine(source), keyedLine(source)],
    },
  };
}

function pipeLine(source: () => string): Construct {
  const lastRows = new WeakMap<object, number>();
  return {
    tokenize(effects, ok, nok) {
      const { offset, line } = this.now();
      const text = lineFrom(source(), offset);
      const end = offset + text.length;
      const followsRow = (lastRows.get(this.parser) ?? -1) >= line - 1;
      if (!isRow(text, withoutPrefix(lineFrom(source(), end + 1)), followsRow)) return nok;
      if (this.interrupt) return ok;
      lastRows.set(this.parser, line);
      return takeUntil(this, effects, { type: "pipeLine", end }, ok, ok);
    },
  };
}

/**
 * Ends a paragraph before a line such as `1-4. Rats` that has another next to it, so that each can be an item. The
 * caption of the next list ends one too.
 */
function keyedLine(read: () => string): Construct {
  return {
    tokenize(_effects, ok, nok) {
      if (!this.interrupt) return nok;
      const source = read();
      const { offset, column } = this.now();
      const text = lineFrom(source, offset);
      const after = withoutPrefix(lineFrom(source, offset + text.length + 1));
      if (column === 1 && CAPTION.test(text) && /^1[.)] /.test(after)) return ok;
      if (!KEYED_LINE.test(text)) return nok;
      const lineStart = source.lastIndexOf("\n", offset);
      const before = lineFrom(source, source.lastIndexOf("\n", lineStart - 1) + 1);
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
