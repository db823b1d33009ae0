import { describe } from "../language/describe.ts";
import { type Catalogue, catalogueOf } from "../model/catalogue.ts";
import type { Document } from "../model/document.ts";
import type { Expression } from "../model/expression.ts";
import { addTo } from "../model/groups.ts";
import type { Id } from "../model/id.ts";
import { text } from "../model/inline.ts";
import { inlineText } from "../model/plain-text.ts";
import type { Project } from "../model/project.ts";
import { visitExpression } from "../model/walk.ts";
import { relink, rewriteInlines } from "./rewrite.ts";

/** The documents that may be published. A draft that speaks for its whole adventure takes the rest with it. */
export function withoutDrafts({ documents }: Project): Document[] {
  const drafts = new Set(documents.filter(({ about }) => about.draft).map(({ id }) => id));
  return documents.filter(({ id, adventure = id }) => !drafts.has(id) && !drafts.has(adventure));
}

/** Leaves no trace of what has been cut from a project: links and braces that named it become plain words. */
export function withoutLooseEnds(documents: readonly Document[]): { documents: Document[]; catalogue: Catalogue } {
  const left = withoutLooseNames(catalogueOf(documents));
  const mended = documents.map((document) => {
    const definitions = document.definitions.filter(({ id }) => left.has(id));
    const unrolled = rewriteInlines({ ...document, definitions }, (inline) => {
      if (inline.type !== "bracedRoll" || targetsOf(inline.expression).every((id) => left.has(id))) return [inline];
      // Its old instruction may spell out a rule that has been cut.
      return [text(inlineText(describe(inline.expression, inline.span, left)))];
    });
    return relink(unrolled, (target) => (left.has(target) ? target : undefined));
  });
  return { documents: mended, catalogue: catalogueOf(mended) };
}

/** A name that `let` or `set` gave to something that has been cut goes too, and so do names given to that name. */
function withoutLooseNames(catalogue: Catalogue): Catalogue {
  const left = new Map(catalogue);
  const needs = new Map<Id, Id[]>();
  for (const entry of catalogue.values()) {
    if (entry.type !== "definition" || !entry.value) continue;
    for (const target of targetsOf(entry.value)) addTo(needs, target, entry.id);
  }
  const gone = [...needs.keys()].filter((id) => !left.has(id));
  for (const id of gone) for (const name of needs.get(id) ?? []) if (left.delete(name)) gone.push(name);
  return left;
}

/** What an expression names, leaving aside the braces within its words. */
export function targetsOf(expression: Expression): Id[] {
  const targets: Id[] = [];
  visitExpression(expression, (part) => {
    if ("target" in part && part.target) targets.push(part.target);
  });
  return targets;
}
