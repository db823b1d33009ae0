import { boundsOf } from "../../dice/bounds.ts";
import { constant, type Dice, die } from "../../dice/dice.ts";
import { extentOf, type Key, keyFor, withZeroHighest } from "./keys.ts";
import type { Statement } from "./statement.ts";

const USUAL_SIDES = [2, 3, 4, 6, 8, 10, 12, 20, 30, 50, 100, 200, 1000];
/** How much of a die and its keys must be common to both, for a mismatch to be a slip rather than a coincidence. */
const LEAST_LIKENESS = 0.55;

/** Somewhere that a table's die may be stated. */
export interface Clue {
  readonly statement: Statement;
  /** A "certain" die is the table's whatever its keys, a "likely" one if they are near, a "possible" one if they fit. */
  readonly weight: "certain" | "likely" | "possible";
}

export interface Agreement {
  readonly die: Dice;
  readonly keys: readonly Key[];
  readonly modifiedBy?: string;
}

/** The die of the nearest clue that agrees with the keys. */
export function findDie(written: readonly Key[], clues: readonly Clue[]): Agreement | undefined {
  for (const { statement, weight } of clues) {
    const { modifiedBy } = statement;
    const readings = statement.dice.map((each) =>
      modifiedBy ? { ...onDie(written, each), modifiedBy } : onDie(written, each),
    );
    const least = { certain: 0, likely: LEAST_LIKENESS, possible: 1 }[weight];
    const agreed =
      readings.findLast((each) => likeness(each) === 1) ?? readings.find((each) => likeness(each) >= least);
    if (agreed) return agreed;
  }
  return undefined;
}

/** The usual dice that the keys fit, if any. With `anySize`, a die is made to measure. */
export function inferDie(written: readonly Key[], anySize = false): Agreement | undefined {
  const { low, high } = extentOf(withZeroHighest(written));
  const candidates: Dice[] = [
    ...[2, 3].flatMap((count) => [6, 8].map((sides): Dice => ({ type: "digits", count, sides }))),
    ...USUAL_SIDES.map((sides) => die(sides)),
    ...USUAL_SIDES.filter(() => low > 1 && low <= 5).map((sides) => ({ ...die(sides), count: low })),
  ];
  const fits = (each: Agreement): boolean => {
    const [lowest, highest] = boundsOf(each.die);
    return lowest === low && highest === high && (anySize || likeness(each) === 1);
  };
  const found = candidates.map((each) => onDie(written, each)).find(fits);
  if (found || !anySize || high <= low) return found;
  return { die: shifted(die(high - low + 1), low - 1), keys: withZeroHighest(written) };
}

/** A key for each total of `dice`, if there are just `count` of them. */
export function keysOfFaces(dice: Dice, count: number): Key[] | undefined {
  const [lowest, highest] = boundsOf(dice);
  if (highest - lowest > count * 20) return undefined;
  const isFace = dice.type === "digits" ? new RegExp(`^[1-${dice.sides}]+$`) : /./;
  const totals = Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
  const faces = totals.filter((total) => isFace.test(String(total)));
  return faces.length === count ? faces.map((face) => keyFor(face)) : undefined;
}

/** Settles what `0` and `00` mean on this die. */
function onDie(written: readonly Key[], stated: Dice): Agreement {
  const digits = asDigits(stated);
  if (digits && written.every(isOfDigits) && likeness({ die: digits, keys: written }) === 1)
    return { die: digits, keys: written };
  const sides = stated.type === "pool" && stated.count === 1 ? stated.sides : undefined;
  if (sides !== 10 && sides !== 100 && sides !== 1000) return { die: stated, keys: written };
  const keys = withZeroHighest(written);
  const { low, high, openAbove, openBelow } = extentOf(keys);
  if (low === 0 && high < sides && !openAbove && !openBelow) return { die: shifted(stated, -1), keys };
  return { die: stated, keys: extentOf(written).high >= sides ? written : keys };
}

/** Over keys from 11 to 66, “2d6” means a die for each digit. */
function asDigits(dice: Dice): Dice | undefined {
  if (dice.type !== "pool" || dice.count < 2 || dice.count > 3 || dice.sides === "fate" || dice.sides > 9)
    return undefined;
  return { type: "digits", count: dice.count, sides: dice.sides };
}

function isOfDigits({ ranges }: Key): boolean {
  return ranges.flat().every((end) => end !== null && end > 10);
}

function shifted(dice: Dice, by: number): Dice {
  return by === 0
    ? dice
    : { type: "arithmetic", operator: by < 0 ? "-" : "+", left: dice, right: constant(Math.abs(by)) };
}

/** From 0 to 1: how far the keys and the die run over the same numbers. */
function likeness({ die: dice, keys, modifiedBy }: Agreement): number {
  const [lowest, highest] = boundsOf(dice);
  const extent = extentOf(keys);
  const low = extent.openBelow || (modifiedBy && extent.low < lowest) ? lowest : extent.low;
  const high = extent.openAbove || (modifiedBy && extent.high > highest) ? highest : extent.high;
  // “1+”, “11+” and “16+” are thresholds, which no one roll decides between.
  if (keys.filter(({ ranges }) => ranges.at(-1)?.[1] === null).length > 1) return 0;
  if (extent.low > highest || extent.high < lowest) return 0;
  const shared = Math.min(high, highest) - Math.max(low, lowest) + 1;
  const share = Math.max(0, shared) / (Math.max(high, highest) - Math.min(low, lowest) + 1);
  // A few numbers that happen to include both ends, such as levels 1, 4 and 10, do not make a table.
  const faces = dice.type === "digits" ? dice.sides * dice.sides : highest - lowest + 1;
  return extent.count * 2 < faces && !extent.openAbove && !extent.openBelow ? share / 2 : share;
}
