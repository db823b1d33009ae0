import { type Span, warning } from "../diagnostics/diagnostic.ts";
import type { Dice } from "../dice/dice.ts";
import { parseDice } from "../dice/parse.ts";
import { parseExpression } from "../language/parse.ts";
import type { Expression } from "../model/expression.ts";
import { type Inline, text } from "../model/inline.ts";
import type { Context } from "./context.ts";
import type { Origin } from "./markdown/nodes.ts";
import { advance } from "./markdown/phrasing.ts";
import { matchesIn } from "./patterns.ts";

const POOL = String.raw`(?:\d{0,4}[dD](?:\d+|%)|\d{1,2}dF|\d{0,3}[Wz]\d+|\d{1,3}[wkкКд]\d+|[kкд](?:4|6|8|10|12|20|100))(?:!(?=k))?(?:[kd][hl]\d*)?`;
const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3})+|\d+)(?![\d%]|[.,]\d)`;
// A dash with spaces round it is punctuation unless the number stands alone, as in "7 (2d6 - 1)".
const MORE = String.raw`(?: ?[+×x*] ?|[-−–]| [-−–] (?=\d+(?:[).,;]|$)))(?:${POOL}|${NUMBER}(?!-in-| in \d))`;
const DICE = String.raw`(?:\d+ ?[×x*] ?)?${POOL}(?:${MORE}){0,20}`;
const CHANCE = [
  String.raw`\d{1,3}(?: in |[-‑–]in[-‑–]| (?:times?|chances?) (?:in|out of) )(?:${POOL}|\d{1,4}(?![.,]\d))`,
  String.raw`\d{1,3}(?:\+|[-–]\d{1,3}| or (?:more|higher|less|lower))? on (?:an? )?${POOL}`,
  String.raw`\d{1,3}(?:\.\d{1,3})? ?(?:%|percent|per cent)(?= (?:chance|probability|likely))`,
  String.raw`(?<=chance (?:of |is )?)\d{1,3} ?%`,
].join("|");
// Not within a word, a file's name or an anchor. Looking first at its opening spares most places the rest.
const ROLL = new RegExp(
  String.raw`(?=[\ddDWzkкд])(?<![\p{L}\d#^_\\]|\p{L}-|\d[.,])(?:(${CHANCE})|${DICE})(?![\d_]|(?!(?:[gscep]p|hp|ft|m)\b)\p{L}|[\w-]{0,40}\.[a-z]{2,4}\b)`.replaceAll(
    " ",
    "[ \u00a0\u202f]",
  ),
  "gu",
);

/** Text, with its dice and chances made tappable. `start` is where it stands. */
export function readProse(written: string, start: Span, context: Context): Inline[] {
  const inlines: Inline[] = [];
  const addText = (value: string): void => {
    if (value !== "") inlines.push(text(value.includes("\n") ? value.replaceAll("\n", " ") : value));
  };
  let done = 0;
  let at: Origin = start;
  let passed = 0;
  for (const match of /[\d%]/.test(written) ? matchesIn(written, ROLL) : []) {
    const { index } = match;
    at = advance(at, written.slice(passed, index));
    passed = index;
    const span = { file: start.file, line: at.line, column: at.column, length: match[0].length };
    const expression = match[1] ? readChance(match[0]) : readDice(match[0], span, context);
    if (!expression) continue;
    addText(written.slice(done, index));
    inlines.push({ type: "bareRoll", span, written: match[0], expression });
    done = index + match[0].length;
  }
  addText(written.slice(done));
  return inlines;
}

/** Dice that are written outside braces. Any that are malformed are reported. */
export function readDice(written: string, span: Span, context: Context): Dice | undefined {
  const reading = parseDice(written);
  if (reading.ok) return context.diceSums === "keep-highest" ? asBest(reading.value) : reading.value;
  // Without a count, "D01" or "z0" is more likely the label of a room.
  if (/\dd[\d%]/i.test(written))
    context.report(warning("bad-dice", span, reading.problem.message, reading.problem.hint));
  return undefined;
}

function readChance(written: string): Expression | undefined {
  const reading = parseExpression(written);
  if (!reading.ok || reading.value.type !== "chance") return undefined;
  const { roll, high } = reading.value;
  // "Room 7 in 3 days" and "1 in 1850" are no chances.
  const isPlain = roll.type === "pool" && roll.count === 1 && high?.type === "number" && !written.includes(" on ");
  const isOdd =
    isPlain && (high.value > Number(roll.sides) || (Number(roll.sides) > 100 && Number(roll.sides) % 100 > 0));
  return isOdd ? undefined : reading.value;
}

function asBest(dice: Dice): Dice {
  const terms = (each: Dice): Dice[] =>
    each.type === "arithmetic" && each.operator === "+" ? [...terms(each.left), ...terms(each.right)] : [each];
  const options = terms(dice);
  const allSingle = options.every((each) => each.type === "pool" && each.count === 1);
  return options.length > 1 && allSingle ? { type: "best", options } : dice;
}
