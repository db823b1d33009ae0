import type { RootContent } from "mdast";
import { die, MOST_SIDES } from "../../dice/dice.ts";
import { paragraphOf } from "../markdown/nodes.ts";
import { extrasIn, phrasingOf } from "../markdown/phrasing.ts";
import type { DraftRow } from "./build.ts";
import { type Agreement, type Clue, findDie, inferDie } from "./die.ts";
import { extentOf, hasSpans, isUnbroken, type Key, keysForWeights, withZeroHighest } from "./keys.ts";
import { clueOf, FEWEST_ANNOUNCED, LOOKED_UP } from "./lead-in.ts";
import { dieForBullets } from "./list.ts";
import {
  isBareKeyTitle,
  isBlank,
  isFigure,
  isKeyTitle,
  isWeightTitle,
  keysIn,
  keyTitleName,
  type Line,
  type Sheet,
  type Square,
} from "./shapes.ts";
import { readStatement } from "./statement.ts";

const NUMBERS_TITLE = /^(?:#|no\.?|nr\.?|number|results?|total|range)?$/i;
const MODIFIER_TITLE = /^(?:mod(?:ifiers?)?|bonus|adj(?:ustments?)?)\.?$/i;
const CHANCE_TITLE = /chance|odds|probab|percent/i;
const COMMONEST_SIDES = [6, 20, 100];

/** What a grid's neighbours say about it. */
export interface Surroundings {
  clues(rows: number): Clue[];
  /** The author asks for it to be rolled. */
  readonly forced: boolean;
  /** A rollable table is to be expected here, though no die is stated. */
  readonly expected: boolean;
  /** It is in a section of random tables. */
  readonly announced: boolean;
  /** It comes straight after a heading that does not speak of looking things up. */
  readonly standsAlone: boolean;
  complain(code: "bad-key" | "keys-fit-no-die", line: number, message: string, hint: string): void;
}

export interface Found extends Agreement {
  readonly line: number;
  /** A name that the grid itself gives it. */
  readonly name: string;
  readonly clues: readonly Clue[];
  readonly keyTitle?: Square;
  readonly columns: readonly (Square | undefined)[];
  readonly rows: readonly DraftRow[];
  /** Lines of the grid that are no rows: a title over the header, remarks at the foot. */
  readonly above?: readonly RootContent[];
  readonly below?: readonly RootContent[];
}

/** A sheet with a column of keys as a table, if a die agrees with them. */
export function findKeyed(sheet: Sheet, around: Surroundings): Found | undefined {
  const { header } = sheet;
  const at = keyColumnOf(sheet);
  const title = header?.[at];
  const others = (line: Line): Line => line.toSpliced(at, 1);
  const end = sheet.body.findLastIndex((line) => line[at]?.key || !others(line).every(isBlank)) + 1;
  const body = sheet.body.slice(0, end);
  const squares = body.map((line) => line[at] as Square);
  const written = keysIn(squares);
  const strays = squares.filter((square, index) => !square.key && (index === 0 || !isBlank(square)));
  const isDeclared = isKeyTitle(title) || around.forced;
  if (body[0]?.length === 1 || written.length < (isBareKeyTitle(title) || around.forced ? 1 : 2)) return undefined;
  if (strays.length > (isDeclared ? written.length : 0)) return undefined;

  const columns = header
    ? others(header)
    : others(body[0] ?? []).map((square) => ({ ...square, nodes: [], words: "" }));
  const clues = cluesFor(title, columns, written, around.clues(written.length));
  const agreed = findDie(written, clues) ?? infer(written, sheet, title, around);
  if (!agreed) return undefined;
  for (const { line, words } of strays) {
    const hint = "Write a number or a range, such as 4, 30-39 or 10+.";
    around.complain("bad-key", line, `“${words}” is not a key, so no roll gives this row.`, hint);
  }
  const below = sheet.body.slice(end).flatMap((line) => line[at]?.nodes ?? []);
  const { rows, keys } = rowsOf(body, at, agreed.keys);
  const { modifiedBy } = agreed;
  return {
    die: agreed.die,
    modifiedBy,
    keys,
    rows,
    line: sheet.line,
    name: keyTitleName(title),
    clues,
    keyTitle: title,
    columns,
    below,
  };
}

/** A grid without keys as a table: by its column of weights, or by having a row for each face of a die. */
export function findUnkeyed(lines: readonly Line[], line: number, around: Surroundings): Found | undefined {
  const [header = [], ...rest] = lines;
  const at = header.findIndex(isWeightTitle);
  const weights = rest.map((each) => (/^\d+$/.test(each[at]?.words ?? "") ? Number(each[at]?.words) : Number.NaN));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  // After the name of a thing, "Weight" is what it weighs.
  const isWeighted =
    total > 0 && total <= MOST_SIDES && header.length > 1 && (at === 0 || around.forced || around.expected);
  const others = (each: Line): Line => each.filter((_, index) => !isWeighted || index !== at);
  const clues = [clueOf(header[0]?.words ?? "", "likely"), ...around.clues(rest.length)];
  const isHeaded = header[0]?.line === line;
  const body = isHeaded ? rest : lines;
  if (body.length < 2 || (!isWeighted && !around.forced && keysIn(body.map((each) => each[0])).length > 0))
    return undefined;
  const agreed = isWeighted
    ? { die: die(total), keys: keysForWeights(weights) }
    : dieForBullets(body.length, isHeaded ? clues : around.clues(body.length), around.forced);
  if (!agreed) return undefined;
  const rows = body.map((each) => ({ line: each[0]?.line ?? line, cells: others(each).map((square) => square.nodes) }));
  return {
    ...agreed,
    line,
    name: "",
    clues,
    columns: others(header).map((square) => (isHeaded ? square : undefined)),
    rows,
  };
}

/** The first column, unless another is headed by a die and the first is not. */
function keyColumnOf({ header = [], body }: Sheet): number {
  const holdsKeys = (index: number): boolean =>
    new Set(keysIn(body.map((line) => line[index])).map((key) => key.label)).size * 2 > body.length;
  const isTitled = (square: Square, index: number): boolean =>
    isBareKeyTitle(square) ||
    (isKeyTitle(square) && (index === 0 || isUnbroken(keysIn(body.map((line) => line[index])))));
  if (LOOKED_UP.test(header[0]?.words ?? "") && holdsKeys(0)) return 0;
  return Math.max(
    0,
    header.findIndex((square, index) => isTitled(square, index) && holdsKeys(index)),
  );
}

/** A line with no key goes on with the row above. `agreed` are the written keys, as the die reads them. */
function rowsOf(body: readonly Line[], at: number, agreed: readonly Key[]): Pick<Found, "rows" | "keys"> {
  const rows: { line: number; cells: RootContent[][] }[] = [];
  const keys: Key[] = [];
  let next = 0;
  for (const line of body) {
    const square = line[at] as Square;
    const cells = line.toSpliced(at, 1).map(({ nodes }) => nodes.slice());
    const extras = extrasIn(square.nodes);
    if (extras.length > 0) cells[0] = [paragraphOf([...phrasingOf(cells[0] ?? []), ...extras])];
    const last = rows.at(-1);
    if (last && isBlank(square)) {
      for (const [index, cell] of cells.entries()) for (const node of cell) last.cells[index]?.push(node);
    } else {
      rows.push({ line: square.line, cells });
      keys.push((square.key && agreed[next++]) || { label: square.words, ranges: [] });
    }
  }
  return { rows, keys };
}

function cluesFor(
  title: Square | undefined,
  otherTitles: Line,
  keys: readonly Key[],
  outside: readonly Clue[],
): Clue[] {
  const forced = outside.filter((clue) => clue.weight === "certain");
  const statement = readStatement(title?.words ?? "");
  // "Damage (d6)" over numbers may be a die; "Level" over them is none, whatever is said around it.
  const isLookedUp = LOOKED_UP.test(statement.name) || MODIFIER_TITLE.test(otherTitles[0]?.words ?? "");
  if (isLookedUp && !isKeyTitle(title)) return forced;
  const isOpen = isKeyTitle(title) || NUMBERS_TITLE.test(title?.words ?? "");
  const nearby = [
    ...otherTitles.map((square) => clueOf(square.words, "possible")),
    ...outside.filter((clue) => clue.weight !== "certain"),
  ];
  // Over several columns, "2d6" may be a die for each.
  const singles = statement.dice.flatMap((each) =>
    each.type === "pool" &&
    each.count > 1 &&
    each.count === otherTitles.length &&
    extentOf(keys).high <= Number(each.sides)
      ? { ...each, count: 1 }
      : [],
  );
  // In a longer title the die may be about something else, as in "Bow (d6, bulky)".
  const isTheDie = isBareKeyTitle(title) || /^\S*\d/.test(title?.words ?? "");
  return [
    ...forced,
    { statement: { ...statement, dice: [...statement.dice, ...singles] }, weight: isTheDie ? "certain" : "likely" },
    ...nearby.map((clue): Clue => (isOpen ? clue : { ...clue, weight: "possible" })),
  ];
}

function infer(
  keys: readonly Key[],
  sheet: Sheet,
  title: Square | undefined,
  around: Surroundings,
): Agreement | undefined {
  const words = title?.words ?? "";
  const { low, high, count } = extentOf(withZeroHighest(keys));
  // Under “Hull” or “Crew”, percentages say how much is left.
  const percentile = NUMBERS_TITLE.test(words) || CHANCE_TITLE.test(words) ? /^0\d|%/ : /^0\d/;
  const isPercentile = hasSpans(keys) && high > 50 && keys.some((key) => percentile.test(key.label));
  // Bands from 3 to 18 are more often an ability's scores.
  const isBanded = hasSpans(keys) && low !== 3;
  const isUntitledDie = words === "" && (isBanded || (around.standsAlone && COMMONEST_SIDES.includes(count)));
  const isExpected = around.expected || (around.announced && count >= FEWEST_ANNOUNCED);
  const isSuggested = NUMBERS_TITLE.test(words) && isUnbroken(keys) && (isExpected || isUntitledDie);
  // Figures that are merely counted off are a record or a progression.
  if (!around.forced && !hasSpans(keys) && sheet.body.flat().every(isFigure)) return undefined;
  if (!around.forced && !isKeyTitle(title) && !isPercentile && !isSuggested) return undefined;
  const agreed = inferDie(keys, around.forced);
  const isSparse = count * 2 < high - low;
  if (agreed || isSparse || !isBareKeyTitle(title)) return agreed;
  const hint = `Put the die in place of “${words}”, such as ${low === 1 ? `d${high}` : "2d6"}, or write <!-- no roll --> above the table.`;
  around.complain(
    "keys-fit-no-die",
    sheet.line,
    `The keys run from ${low} to ${high}, which fits no usual die, so this table is not rolled.`,
    hint,
  );
  return undefined;
}
