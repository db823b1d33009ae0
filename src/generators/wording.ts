import type { Span } from "../diagnostics/diagnostic.ts";
import type { Block } from "../model/block.ts";
import type { Id } from "../model/id.ts";
import { type Inline, text } from "../model/inline.ts";
import { paragraph } from "../roll/value.ts";

export type Words = string | readonly Inline[];

export function sentences(...parts: readonly Words[]): Block {
  return paragraph(parts.flatMap((part) => (part === "" ? [] : typeof part === "string" ? [text(part)] : part)));
}

/** A numbered list, with a paragraph to each step. */
export function steps(paragraphs: readonly Block[]): Block {
  const items = paragraphs.map((each, index) => ({ label: String(index + 1), blocks: [each] }));
  return { type: "list", ordered: true, items };
}

/** A link, which print follows with a page number. */
export function linkTo(target: Id, name: string, span: Span): Inline[] {
  return [{ type: "reference", span, form: "wiki", destination: name, target, children: [text(name)] }];
}
