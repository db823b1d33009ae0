import { contentOf, namingIn } from "./catalogue.ts";
import type { Document } from "./document.ts";
import type { Expression } from "./expression.ts";
import { noted } from "./facts.ts";
import { documentOf, type Id } from "./id.ts";
import type { Inline } from "./inline.ts";
import { visitExpression } from "./walk.ts";

/** A document's braces, references, note calls, pictures and tags. */
export function mentionsIn(document: Document): Inline[] {
  return contentOf(document).flatMap(namingIn);
}

export const hasBraces = noted("braces", (document) => mentionsIn(document).some(({ type }) => type === "bracedRoll"));

/** The documents that hold what a resolved document's links and braces name. */
export const homesNamedIn = noted("homes", (document) => [
  ...new Set(mentionsIn(document).flatMap(namedBy).map(documentOf)),
]);

export function namedBy(inline: Inline): Id[] {
  if (inline.type === "bracedRoll") return targetsOf(inline.expression);
  return inline.type === "reference" && inline.target !== undefined ? [inline.target] : [];
}

/** What an expression names, leaving aside the braces within its words. */
export function targetsOf(expression: Expression): Id[] {
  const targets: Id[] = [];
  visitExpression(expression, (part) => {
    if ("target" in part && part.target) targets.push(part.target);
  });
  return targets;
}
