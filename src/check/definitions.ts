import type { Block } from "../model/block.ts";
import { contentOf } from "../model/catalogue.ts";
import type { Definition, Document } from "../model/document.ts";
import type { Assignment } from "../model/expression.ts";
import { addTo } from "../model/groups.ts";
import { documentOf, type Id, idWithin, slug } from "../model/id.ts";
import type { BracedRoll } from "../model/inline.ts";
import { blocksOf, visit, visitExpression } from "../model/walk.ts";
import type { Names } from "./names.ts";

interface Statement {
  readonly assignment: Assignment;
  readonly braces: BracedRoll;
  readonly document: Document;
  /** A `set` in a row overrides a rule. One outside states it. */
  readonly isOverride: boolean;
}

/** Adds to `names` each name that `let` or `set` introduces, and gives them by document. */
export function defineNames(documents: readonly Document[], names: Names): ReadonlyMap<Id, readonly Definition[]> {
  const definitions = new Map<Id, Definition[]>();
  const statements = documents.flatMap(statementsIn).sort((a, b) => Number(a.isOverride) - Number(b.isOverride));
  for (const { assignment, braces, document, isOverride } of statements) {
    const { verb, name, value } = assignment;
    const [known] = names.find(name, document, "roll");
    const isDefined = known?.type === "definition" && (isOverride || documentOf(known.id) === document.id);
    if (isDefined || (verb === "set" && (known?.type === "rollTable" || known?.type === "tracker"))) continue;
    const definition: Definition = {
      type: "definition",
      // No heading's anchor has a colon.
      id: idWithin(document.id, `name:${slug(name)}`),
      name,
      aliases: [],
      span: braces.span,
      kind: verb === "let" ? "result" : "rule",
      ...(!isOverride && { value }),
    };
    names.add(definition, document);
    addTo(definitions, document.id, definition);
  }
  return definitions;
}

function statementsIn(document: Document): Statement[] {
  const statements: Statement[] = [];
  const collect = (blocks: readonly Block[], inRow: boolean): void =>
    visit(blocks, {
      enters: (block) => block.type !== "rollTable",
      block(block) {
        if (block.type === "rollTable") collect(block.rows.flatMap(blocksOf), true);
      },
      inline(braces) {
        if (braces.type !== "bracedRoll") return;
        visitExpression(braces.expression, (assignment) => {
          if (assignment.type !== "assignment" || (assignment.verb !== "let" && assignment.verb !== "set")) return;
          statements.push({ assignment, braces, document, isOverride: inRow && assignment.verb === "set" });
        });
      },
    });
  collect(contentOf(document), false);
  return statements;
}
