import type { Heading, RootContent } from "mdast";
import { boundsOf } from "../../dice/bounds.ts";
import type { RollTable, Row } from "../../model/block.ts";
import { slug } from "../../model/id.ts";
import { claimId, type Place, spanOf } from "../context.ts";
import { readInlines } from "../inlines.ts";
import { shownText, slice, textOf, trimmed } from "../markdown/phrasing.ts";
import { type Part, placeUnder, readContent, readTitle } from "../sections.ts";
import { emptyTable, withAgain } from "./build.ts";
import { type Clue, findDie, inferDie } from "./die.ts";
import { extentOf, type Key, leadingKeyOf } from "./keys.ts";
import { forcedBy, leadInOf } from "./lead-in.ts";
import { readStatement } from "./statement.ts";

interface HeadingRows {
  readonly parts: readonly Part[];
  has(part: Part): boolean;
  /** To be called when the reading reaches the first row, so that ids are given in order. */
  read(): RollTable;
}

/** The numbered headings among `parts`, if they are the rows of a table. `before` is the node that leads in to them. */
export function readHeadingRows(
  all: readonly Part[],
  place: Place,
  heading?: Heading,
  before?: RootContent,
): HeadingRows | undefined {
  const keyed = all.flatMap((part) => {
    const opening = leadingKeyOf(textOf(part.heading.children));
    return opening ? { part, ...opening } : [];
  });
  const [first] = keyed;
  const marked = [first?.part.heading, heading].find((each) => each?.data?.rolling);
  if (!first || marked?.data?.rolling?.forbidden) return undefined;
  const keys = keyed.map(({ key }) => key);
  const own = place.clues.filter((clue) => clue.weight !== "possible");
  const clues = [
    ...(marked ? forcedBy(marked) : []),
    ...own.map((clue): Clue => (holds(clue, keys) ? { ...clue, weight: "certain" } : clue)),
    ...(before ? leadInOf([before]).clues.map((clue): Clue => ({ ...clue, weight: "possible" })) : []),
  ];
  const agreed = findDie(keys, clues) ?? (marked && inferDie(keys, true));
  if (!agreed) return undefined;

  const parts = keyed.map(({ part }) => part);
  const members = new Set(parts);
  const node = { type: "heading", position: first.part.heading.position };
  const table = emptyTable({ ...agreed, form: "headings", node, names: [place.name], clues }, place);
  const read = (): RollTable => ({
    ...table,
    rows: keyed.map(({ part, length }, index) => readRow(part, length, agreed.keys[index] as Key, table, place)),
  });
  return { parts, has: (part) => members.has(part), read };
}

/** Whether all the keys are on the clue's die, as they are in a table that is still being written. */
function holds({ statement }: Clue, keys: readonly Key[]): boolean {
  const { low, high } = extentOf(keys);
  return statement.dice.map(boundsOf).some(([lowest, highest]) => low >= lowest && high <= highest);
}

function readRow({ heading, nodes }: Part, keyLength: number, key: Key, table: RollTable, parent: Place): Row {
  const { context } = parent;
  const { words, aliases } = readTitle(heading, context);
  const title = trimmed(slice(words, keyLength));
  const statement = readStatement(shownText(title));
  const name = statement.name || shownText(title);
  const id = claimId(context, slug(name || `${table.name} ${key.label}`));
  const place = placeUnder({ ...parent, clues: [] }, name || `${table.name} ${key.label}`, [
    { statement, weight: "likely" },
  ]);
  const cell = withAgain(readContent(nodes, place, heading));
  return {
    type: "row",
    id,
    name,
    aliases: [...aliases, ...place.aliases],
    span: spanOf(heading, context),
    table: table.id,
    ...key,
    title: readInlines(title, context),
    cells: [cell],
  };
}
