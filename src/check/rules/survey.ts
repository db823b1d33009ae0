import type { Block, Row } from "../../model/block.ts";
import { type Catalogue, contentOf, tableOf } from "../../model/catalogue.ts";
import type { Document } from "../../model/document.ts";
import type { Draw, Expression } from "../../model/expression.ts";
import { addTo } from "../../model/groups.ts";
import { type Id, nameKey } from "../../model/id.ts";
import type { BracedRoll } from "../../model/inline.ts";
import { remembered } from "../../model/remembered.ts";
import type { Setting } from "../../model/setting.ts";
import { blocksOf, visit, visitExpression } from "../../model/walk.ts";
import type { CheckedProject } from "../checked.ts";

/** An expression, or any part of one, where it is written. */
export interface Site<Part extends Expression = Expression> {
  readonly part: Part;
  readonly braces: BracedRoll;
  readonly row: Row | undefined;
}

/** What the rules need to know of a whole project. */
export interface Survey {
  readonly catalogue: Catalogue;
  readonly sites: readonly Site[];
  /** By table. */
  readonly draws: ReadonlyMap<Id, readonly Site<Draw>[]>;
  /** All that `let`, `set` and `next` give to each name or table. */
  readonly assigned: ReadonlyMap<Id, readonly Expression[]>;
  /** Tables that something links to. */
  readonly linked: ReadonlySet<Id>;
  /** The words of every generator's settings, as a name key with a space at each end. */
  readonly settings: string;
}

export function survey({ documents, catalogue }: CheckedProject): Survey {
  const parts = documents.map(surveyOf);
  const sites = parts.flatMap((part) => part.sites);
  const linked = new Set(parts.flatMap(({ targets }) => targets.flatMap((id) => tableOf(catalogue.get(id))?.id ?? [])));
  const settings = parts.flatMap((part) => part.settings);
  const draws = new Map<Id, Site<Draw>[]>();
  const assigned = new Map<Id, Expression[]>();
  for (const { part, braces, row } of sites) {
    if (part.type === "draw" && part.target) addTo(draws, part.target, { part, braces, row });
    if (part.type === "assignment" && part.target) addTo(assigned, part.target, part.value);
  }
  return { catalogue, sites, draws, assigned, linked, settings: ` ${nameKey(settings.join(" "))} ` };
}

const surveyOf = remembered((document: Document): { sites: Site[]; targets: Id[]; settings: string[] } => {
  const sites: Site[] = [];
  const targets: Id[] = [];
  const settings: string[] = [];
  const walk = (blocks: readonly Block[], row: Row | undefined): void =>
    visit(blocks, {
      enters: (block) => block.type !== "rollTable",
      block(block) {
        if (block.type === "generator") settings.push(wordsOf(block.settings));
        if (block.type === "rollTable") for (const each of block.rows) walk(blocksOf(each), each);
      },
      inline(inline) {
        if (inline.type === "bracedRoll") {
          visitExpression(inline.expression, (part) => sites.push({ part, braces: inline, row }));
        }
        if (inline.type === "reference" && inline.target) targets.push(inline.target);
      },
    });
  walk(contentOf(document), undefined);
  return { sites, targets, settings };
});

function wordsOf(setting: Setting): string {
  if (setting.type === "text") return setting.value;
  return (setting.type === "list" ? setting.items : setting.entries.map(({ value }) => value)).map(wordsOf).join(" ");
}
