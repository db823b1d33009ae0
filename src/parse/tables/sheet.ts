import type { RootContent } from "mdast";
import { die, MOST_SIDES } from "../../dice/dice.ts";
import type { DraftRow } from "./build.ts";
import { type Agreement, type Clue, findDie, inferDie } from "./die.ts";
import { extentOf, hasSpans, isUnbroken, type Key, keysForWeights } from "./keys.ts";
import { LOOKED_UP } from "./lead-in.ts";
import { dieForBullets } from "./list.ts";
import { isBlank, isKeyTitle, isWeightTitle, keysIn, type Line, type Sheet, type Square } from "./shapes.ts";
import { readStatement } from "./statement.ts";

/** What a grid's neighbours say about it. */
export interface Surroundings {
  clues(rows: number): Clue[];
  /** The author asks for it to be rolled. */
  readonly forced: boolean;
  /** A rollable table is to be expected here, though no die is stated. */
  readonly expected: boolean;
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
  const holdsKeys = (index: number): boolean =>
    keysIn(sheet.body.map((line) => line[index])).length * 2 > sheet.body.length;
  const at = Math.max(0, header?.findIndex((square, index) => isKeyTitle(square) && holdsKeys(index)) ?? 0);
  const title = header?.[at];
  const others = (line: Line): Line => line.filter((_, index) => index !== at);
  const end = sheet.body.findLastIndex((line) => line[at]?.key || others(line).some((square) => !isBlank(square))) + 1;
  const body = sheet.body.slice(0, end);
  const written = keysIn(body.map((line) => line[at]));
  const strays = body.filter((line, index) => !line[at]?.key && (index === 0 || !isBlank(line[at])));
  const isDeclared = isKeyTitle(title) || around.forced;
  if (body[0]?.length === 1 || written.length < (isDeclared ? 1 : 2)) return undefined;
  if (strays.length > (isDeclared ? written.length : 0)) return undefined;

  const clues = cluesFor(title, others(header ?? []), around.clues(written.length));
  const agreed = findDie(written, clues) ?? infer(written, sheet, title, around);
  if (!agreed) return undefined;
  for (const line of strays) {
    const hint = "Write a number or a range, such as 4, 30-39 or 10+.";
    around.complain(
      "bad-key",
      line[at]?.line ?? sheet.line,
      `“${line[at]?.words}” is not a key, so no roll gives this row.`,
      hint,
    );
  }
  const rows: { line: number; cells: RootContent[][] }[] = [];
  const keys: Key[] = [];
  let next = 0;
  for (const line of body) {
    const square = line[at] as Square;
    const cells = others(line).map(({ nodes }) => [...nodes]);
    const last = rows.at(-1);
    if (last && isBlank(square)) for (const [index, cell] of cells.entries()) last.cells[index]?.push(...cell);
    else {
      rows.push({ line: square.line, cells });
      keys.push((square.key && agreed.keys[next++]) || { label: square.words, ranges: [] });
    }
  }
  const columns = others(header ?? body[0] ?? []).map((square) =>
    header ? square : { ...square, nodes: [], words: "" },
  );
  const name = isKeyTitle(title)
    ? readStatement(title?.words ?? "").name.replace(/^(?:roll|dic?e|result)\W*$/i, "")
    : "";
  const below = sheet.body.slice(end).flatMap((line) => line[at]?.nodes ?? []);
  return { ...agreed, keys, line: sheet.line, name, clues, keyTitle: title, columns, rows, below };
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
  const own = cluesFor(undefined, header.slice(0, 1), []).map((clue): Clue => ({ ...clue, weight: "likely" }));
  const clues = [...own, ...around.clues(rest.length)];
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

function cluesFor(title: Square | undefined, otherTitles: Line, outside: readonly Clue[]): Clue[] {
  const forced = outside.filter((clue) => clue.weight === "certain");
  const statement = readStatement(title?.words ?? "");
  // "Damage (d6)" over numbers may be a die; "Level" over them is none, whatever is said around it.
  if (LOOKED_UP.test(statement.name) && !isKeyTitle(title)) return forced;
  const isOpen = !title?.words || isKeyTitle(title) || /^(?:#|no\.?|nr\.?|number|results?|total)$/i.test(title.words);
  const nearby = [
    ...otherTitles.map((square): Clue => ({ statement: readStatement(square.words), weight: "possible" })),
    ...outside.filter((clue) => clue.weight !== "certain"),
  ];
  return [
    ...forced,
    { statement, weight: "certain" },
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
  const isPercentile = hasSpans(keys) && extentOf(keys).high > 50 && keys.some((key) => /^0\d/.test(key.label));
  const isOpen = /^(?:#|no\.?|number|results?|range)?$/i.test(words);
  const isSuggested =
    isPercentile || (isOpen && (around.expected || (hasSpans(keys) && words === "")) && isUnbroken(keys));
  if (!around.forced && !isKeyTitle(title) && !isSuggested) return undefined;
  const agreed = inferDie(keys, around.forced);
  if (agreed || !isKeyTitle(title)) return agreed;
  const { low, high } = extentOf(keys);
  const hint = `Put the die in place of “${words}”, such as ${low === 1 ? `d${high}` : "2d6"}, or write <!-- no roll --> above the table.`;
  around.complain(
    "keys-fit-no-die",
    sheet.line,
    `The keys run from ${low} to ${high}, which fits no usual die, so this table is not rolled.`,
    hint,
  );
  return undefined;
}
