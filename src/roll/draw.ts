import { withModifier } from "../dice/format.ts";
import { diceLabelOf } from "../language/describe.ts";
import type { Block, RollTable, Row } from "../model/block.ts";
import { contentOf } from "../model/catalogue.ts";
import type { Again, Draw, Expression } from "../model/expression.ts";
import type { Id } from "../model/id.ts";
import { inlineText } from "../model/plain-text.ts";
import type { Step } from "../model/trail.ts";
import { markSpent, type Picked, pickRow, type Throw } from "./pick-row.ts";
import { joinCells, readAcross } from "./read-row.ts";
import { type Session, Unrollable } from "./session.ts";
import { settleCell } from "./settle.ts";
import type { Value } from "./state.ts";
import { factsOf, overrideIn } from "./table-facts.ts";
import { amountOf } from "./throw.ts";
import { joined, NOTHING, ofWords, outcomeOf } from "./value.ts";

/** Reads as much of a drawn row as its caller wants. Cells that are not read are not rolled. */
export type RowReader = (table: RollTable, row: Row, known: Value["fields"], session: Session) => Value;

const NO_STEPS: readonly Step[] = [];

export function drawFrom(draw: Draw, session: Session, read: RowReader = readAcross): Value {
  const table = session.entry(draw.target);
  if (table?.type !== "rollTable") throw new Unrollable(`No table is called “${draw.name}”.`);
  if (draw.count === undefined) return drawOne(table, draw, false, read, session);
  const count = Math.max(0, amountOf(draw.count, session));
  session.spend(count);
  return joined(
    Array.from({ length: count }, () => drawOne(table, draw, false, read, session)),
    session,
  );
}

export function drawAgain({ times }: Again, session: Session): Value {
  const current = session.drawing.at(-1);
  if (!current) return NOTHING;
  return joined(
    Array.from({ length: times }, () => drawOne(current.table, current.draw, true, readAcross, session)),
    session,
  );
}

/** Takes `picked` as the table's result: remembers it, reads it, and adds it to the trail. */
export function takeRow(
  table: RollTable,
  draw: Draw | undefined,
  picked: Picked,
  earlier: Step | undefined,
  read: (row: Row) => Value,
  session: Session,
): Value {
  const { row, faces, total, note, given } = picked;
  const steps: Step[] = [];
  let value: Value;
  if (row) {
    markSpent(table, row, session);
    if (factsOf(table).isOfPlaces) {
      session.here = row.id;
      session.state = { ...session.state, here: row.id };
    }
    session.drawn.push(row);
    session.drawing.push({ table, draw });
    value = session.recording(steps, earlier?.row === row.id ? earlier : undefined, () =>
      session.apart(() => read(row)),
    );
    session.drawing.pop();
  } else value = ofWords(note ? `(${table.name}: ${note})` : `(${table.name} has no row for ${total})`);

  const die = draw?.die ? diceLabelOf(draw.die, session.catalogue) : factsOf(table).die;
  session.steps.push({
    label: table.name,
    dice: total === undefined ? "" : withModifier(die, (picked.modifier ?? 0) + (given?.modifier ?? 0)),
    faces,
    total,
    outcome: outcomeOf(value.blocks),
    note,
    table: table.id,
    row: row?.id,
    given,
    steps: steps.length > 0 ? steps : NO_STEPS,
  });
  return value;
}

/** What the current place, or an earlier line of this roll, has set `target` to. */
export function overrideFor(target: Id, session: Session): Expression | undefined {
  const here = session.entry(session.here);
  return (here && overrideIn(contentOf(here), target)) ?? session.overrides?.get(target);
}

function drawOne(table: RollTable, draw: Draw | undefined, isAgain: boolean, read: RowReader, session: Session): Value {
  const decided = isAgain ? undefined : alreadyDecided(table, draw, read, session);
  if (decided) return decided;
  const modifier = draw?.modifier ? amountOf(draw.modifier, session) : 0;
  const isAltered = modifier !== 0 || draw?.die !== undefined;
  const take = (reader: (row: Row) => Value): Value => {
    const earlier = session.repeat("table", table.id);
    const how: Throw = { die: draw?.die ?? table.die, modifier, isAltered, isAgain, earlier };
    return takeRow(table, draw, pickRow(table, how, session), earlier, reader, session);
  };
  if (!draw?.each || isAgain) return take((row) => read(table, row, undefined, session));

  const cells = table.columns.map(
    (_, column): readonly Block[] => take((row) => ({ blocks: settleCell(row.cells[column] ?? [], session) })).blocks,
  );
  const isOneName = cells.length <= 2 || table.columns.every((column) => inlineText(column.title) === "");
  return { blocks: joinCells(table, cells, isOneName ? " " : " · ") };
}

/** The result, if `next` has fixed it or a `set` has replaced the table. */
function alreadyDecided(
  table: RollTable,
  draw: Draw | undefined,
  read: RowReader,
  session: Session,
): Value | undefined {
  const fixed = session.state.fixed[table.id];
  if (fixed) session.remember("fixed", table.id, undefined);
  // A replacement may roll on the table that it replaces, as in {set Reaction = Reaction + 2}.
  const override = fixed || session.replacing.includes(table.id) ? undefined : overrideFor(table.id, session);
  if (!fixed && !override) return undefined;

  session.replacing.push(table.id);
  const value =
    fixed ?? (override?.type === "draw" ? drawFrom(override, session, read) : override && session.evaluate(override));
  session.replacing.pop();
  if (!value || override?.type === "draw") return value;
  const note = fixed ? "fixed earlier" : "set for this place";
  const row = value.number === undefined ? session.entry(value.sources?.[0]) : factsOf(table).rowAt(value.number);
  if (row?.type === "row" && row.table === table.id) {
    return takeRow(
      table,
      draw,
      { row, faces: [], note },
      session.repeat("table", table.id),
      () => read(table, row, value.fields, session),
      session,
    );
  }
  session.steps.push({
    label: table.name,
    dice: "",
    faces: [],
    outcome: outcomeOf(value.blocks),
    note,
    table: table.id,
    steps: NO_STEPS,
  });
  return value;
}
