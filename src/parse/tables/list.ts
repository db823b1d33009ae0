import type { List, ListItem } from "mdast";
import type { Block } from "../../model/block.ts";
import type { Place } from "../context.ts";
import { withKeyAsLabel } from "../markdown/keyed-lines.ts";
import { lineOf } from "../markdown/nodes.ts";
import { shownText } from "../markdown/phrasing.ts";
import { buildTable } from "./build.ts";
import { type Agreement, type Clue, findDie, inferDie, keysOfFaces } from "./die.ts";
import { hasSpans, isRising, isUnbroken, type Key, keyFor, readKey } from "./keys.ts";
import { cluesAround, FEWEST_ANNOUNCED, isForced, type LeadIn, LOOKED_UP } from "./lead-in.ts";

const STEP =
  /^(?:roll|choose|pick|select|determine|decide|declare|describe|add|compare|check|resolve|apply|repeat|record|write|calculate|assign|if|when|then|first|next|finally)\b/i;
const PROPERTY = /^(?:cost|price|damage|weight|range|slots?|hands|type|tags|properties|uses|recharge) ?:/i;
/** “Omen table”, but not “At the table” or “Table of contents”. */
const CALLED_A_TABLE = /\S(?<!\b(?:the|your|our|my)) table(?:$|[,:]| [-–—(])/i;
/** So many bullets seldom match by chance the die of a heading further up. */
const FEWEST_FOR_DISTANT_DIE = 8;

/** A list as a rollable table, if it is one. */
export function readListTable(list: List, leadIn: LeadIn, place: Place): Block[] | undefined {
  if (list.data?.rolling?.forbidden || list.children.length < 2) return undefined;
  const openings = list.children.map((item) => shownText(item.children.slice(0, 1)));
  const isSteps = openings.filter((words) => STEP.test(words)).length * 3 >= openings.length;
  const stated = cluesAround(list, leadIn, place, list.children.length);
  // A die that happens to fit is no reason to roll a procedure, and the die over a weapon's properties is its damage.
  const clues = stated.filter(
    ({ weight }) =>
      weight === "certain" ||
      !((isSteps && weight === "possible") || (!list.ordered && openings.some((words) => PROPERTY.test(words)))),
  );
  const forced = isForced(list, place) || clues.some((clue) => clue.statement.pickOne && clue.weight !== "possible");
  const ranged = list.ordered ? undefined : withRanges(list.children);
  const items = ranged ?? list.children;
  const keys = list.ordered || ranged ? keysOf(items) : undefined;
  const isLookedUp = LOOKED_UP.test(`${leadIn.name} ${place.name}`);
  const title = leadIn.name || (leadIn.isFirst && !place.nested ? place.name : "");
  const isAnnounced =
    (place.announced || showsItself(title, openings)) && !leadIn.isProcedure && items.length >= FEWEST_ANNOUNCED;
  const isExpected = place.context.shared || (!isSteps && (leadIn.saysRoll || isAnnounced));
  const agreed = keys
    ? (findDie(keys, clues) ?? inferFor(keys, forced, (hasSpans(keys) || isExpected) && !isLookedUp))
    : dieForBullets(items.length, leadIn.isFirst ? withDistantDice(clues, items.length, place) : clues, forced);
  if (!agreed) return undefined;
  const draft = {
    ...agreed,
    form: "list" as const,
    node: list,
    clues,
    names: [leadIn.name, place.name],
    caption: leadIn.caption?.children,
  };
  const rows = items.map((item) => ({ line: lineOf(item), cells: [item.children] }));
  return [buildTable(draft, rows, place)];
}

/** The die for rows that have no keys: one that is stated nearby and has a face for each. */
export function dieForBullets(count: number, clues: readonly Clue[], forced: boolean): Agreement | undefined {
  const counted = (): Key[] => Array.from({ length: count }, (_, index) => keyFor(index + 1));
  for (const { statement, weight } of clues) {
    for (const die of weight === "possible" ? [] : statement.dice) {
      const keys = keysOfFaces(die, count) ?? (weight === "certain" ? counted() : undefined);
      if (keys) return { die, keys };
    }
  }
  return forced ? inferDie(counted(), true) : undefined;
}

/** Whether a list's own title or items give it away as a table. */
function showsItself(title: string, openings: readonly string[]): boolean {
  const isOfEncounters = /\bencounters\b/i.test(title) && openings.some((words) => /^\d*d\d+ /i.test(words));
  return CALLED_A_TABLE.test(title) || isOfEncounters || /^roll (?:again|twice)\b/i.test(openings.at(-1) ?? "");
}

function withDistantDice(clues: readonly Clue[], count: number, place: Place): readonly Clue[] {
  if (count < FEWEST_FOR_DISTANT_DIE || place.nested) return clues;
  return clues.map((clue) =>
    clue.weight === "possible" && place.clues.includes(clue) ? { ...clue, weight: "likely" } : clue,
  );
}

function inferFor(keys: readonly Key[], forced: boolean, isSuggested: boolean): Agreement | undefined {
  const isLikely = isSuggested && isUnbroken(keys) && (keys.length > 3 || hasSpans(keys));
  return forced || isLikely ? inferDie(keys, forced) : undefined;
}

/** Bullets such as `- 1-2 Rats`, whose numbers are keys only because they count up. */
function withRanges(items: readonly ListItem[]): ListItem[] | undefined {
  const keyed = items.map(withKeyAsLabel);
  if (!keyed.every((item) => item !== undefined)) return undefined;
  const keys = keysOf(keyed);
  return keys && (isUnbroken(keys) || (hasSpans(keys) && isRising(keys))) ? keyed : undefined;
}

function keysOf(items: readonly ListItem[]): Key[] | undefined {
  const keys = labelsOf(items).map(readKey);
  return keys.every((key) => key !== undefined) ? keys : undefined;
}

/** The author's numbers. Numbering every item alike is Markdown's way of asking for them to be counted. */
export function labelsOf(items: readonly ListItem[]): string[] {
  const labels = items.map((item) => item.data?.label ?? "");
  const isCounted = labels.every((label) => label === labels[0] && /^\d+$/.test(label));
  return isCounted ? labels.map((label, index) => String(Number(label) + index)) : labels;
}
