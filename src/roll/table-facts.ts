import { formatDice } from "../dice/format.ts";
import type { Block, RollTable, Row } from "../model/block.ts";
import type { Expression, Once } from "../model/expression.ts";
import type { Id } from "../model/id.ts";
import { onceRule, rowAt } from "../model/rows.ts";
import { blocksOf, visit, visitInlines } from "../model/walk.ts";

/** What every draw on a table needs, worked out on its first. */
export interface TableFacts {
  readonly die: string;
  readonly rowAt: (total: number) => Row | undefined;
  readonly once: ReadonlyMap<Row, Once>;
  /** The rows that say “roll again”, which such a roll passes over. */
  readonly again: ReadonlySet<Row>;
  /** Some row overrides a rule, so drawing one moves the party there. */
  readonly isOfPlaces: boolean;
}

const MOST_INDEXED_TOTALS = 1_000_000;
const known = new WeakMap<RollTable, TableFacts>();

export function factsOf(table: RollTable): TableFacts {
  let facts = known.get(table);
  if (facts === undefined) {
    const says = (row: Row, test: (expression: Expression) => boolean): boolean => bracesIn(blocksOf(row)).some(test);
    facts = {
      die: formatDice(table.die),
      rowAt: indexRows(table),
      once: new Map(
        table.rows.flatMap((row) => [onceRule(row)].flatMap((once) => (once ? [[row, once] as const] : []))),
      ),
      again: new Set(table.rows.filter((row) => says(row, (each) => each.type === "again"))),
      isOfPlaces: table.rows.some((row) => says(row, (each) => each.type === "assignment" && each.verb === "set")),
    };
    known.set(table, facts);
  }
  return facts;
}

/** What `blocks` set the rule or table `target` to. */
export function overrideIn(blocks: readonly Block[], target: Id): Expression | undefined {
  const found = bracesIn(blocks).find(
    (each) => each.type === "assignment" && each.verb === "set" && each.target === target,
  );
  return found?.type === "assignment" ? found.value : undefined;
}

/** The braces that always apply: not those in an outcome, or in the rows of a table within. */
function bracesIn(blocks: readonly Block[]): Expression[] {
  const found: Expression[] = [];
  const conditional = new Set<unknown>();
  visit(blocks, {
    enters: (block) => block.type !== "rollTable",
    inline(inline) {
      if (inline.type !== "bracedRoll" || conditional.has(inline)) return;
      found.push(inline.expression);
      visitInlines([inline], (inner) => conditional.add(inner));
    },
  });
  return found;
}

function indexRows(table: RollTable): TableFacts["rowAt"] {
  const rows = new Map<number, Row>();
  let room = MOST_INDEXED_TOTALS;
  // Earlier rows win, so indexing must stop at the first row that cannot be listed in full.
  indexing: for (const row of table.rows) {
    for (const [low, high] of row.ranges) {
      if (low === null || high === null || high - low > room) break indexing;
      room -= Math.max(0, high - low);
      for (let total = low; total <= high; total++) if (!rows.has(total)) rows.set(total, row);
    }
  }
  return (total) => rows.get(total) ?? rowAt(table, total);
}
