import { describe } from "../language/describe.ts";
import type { Block } from "../model/block.ts";
import { type Catalogue, catalogueOf, contentOf } from "../model/catalogue.ts";
import type { Document } from "../model/document.ts";
import type { Expression } from "../model/expression.ts";
import type { Id } from "../model/id.ts";
import { text } from "../model/inline.ts";
import { inlineText } from "../model/plain-text.ts";
import type { Project } from "../model/project.ts";
import { visit, visitExpression } from "../model/walk.ts";
import { isCallout, relink, rewriteBlocks, rewriteDocument, rewriteInlines, withCalledNotes } from "./rewrite.ts";

/** The documents that may be published. A draft that speaks for its whole adventure takes the rest with it. */
export function withoutDrafts({ documents }: Project): Document[] {
  const drafts = new Set(documents.filter(({ about }) => about.draft).map(({ id }) => id));
  return documents.filter(({ id, adventure = id }) => !drafts.has(id) && !drafts.has(adventure));
}

/** What players may have of a document: no secrets, nothing that only a secret calls or defines, and no seeds. */
export function playersCut(document: Document): Document {
  const isHidden = (block: Block): boolean => isCallout(block, "secret") || block.type === "generator";
  const open = withCalledNotes(
    rewriteDocument(document, (blocks) => rewriteBlocks(blocks, (block) => (isHidden(block) ? [] : [block]))),
    new Map(),
  );
  const lines = new Set<number>();
  visit(contentOf(open), {
    inline(inline) {
      if (inline.type === "bracedRoll") lines.add(inline.span.line);
    },
  });
  return { ...open, definitions: open.definitions.filter(({ span }) => lines.has(span.line)), silences: [] };
}

/** Leaves no trace of what has been cut from a project: links and braces that named it become plain words. */
export function withoutLooseEnds(documents: readonly Document[]): { documents: Document[]; catalogue: Catalogue } {
  const left = catalogueOf(documents);
  const mended = documents.map((document) => {
    const unrolled = rewriteInlines(document, (inline) => {
      if (inline.type !== "bracedRoll" || targetsOf(inline.expression).every((id) => left.has(id))) return [inline];
      // Its old instruction may spell out a rule that has been cut.
      return [text(inlineText(describe(inline.expression, inline.span, left)))];
    });
    return relink(unrolled, (target) => (left.has(target) ? target : undefined));
  });
  return { documents: mended, catalogue: catalogueOf(mended) };
}

/** What an expression names, leaving aside the braces within its words. */
export function targetsOf(expression: Expression): Id[] {
  const targets: Id[] = [];
  visitExpression(expression, (part) => {
    if ("target" in part && part.target) targets.push(part.target);
  });
  return targets;
}
