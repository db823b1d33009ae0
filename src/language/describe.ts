import { type Span, startOf } from "../diagnostics/diagnostic.ts";
import type { Pool } from "../dice/dice.ts";
import { formatDice, needsBrackets } from "../dice/format.ts";
import type { Catalogue } from "../model/catalogue.ts";
import type { Assignment, Branch, Chance, Choice, Draw, Expression, Field, Name } from "../model/expression.ts";
import { isDice } from "../model/expression-kinds.ts";
import type { Id } from "../model/id.ts";
import { type Inline, text } from "../model/inline.ts";
import { inlineText } from "../model/plain-text.ts";

type Part = string | readonly Inline[];

interface Wording {
  readonly span: Span;
  readonly catalogue: Catalogue;
}

const REAL_DICE = [2, 3, 4, 6, 8, 10, 12, 20, 100];
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];
const labels = new WeakMap<Expression, string>();

/** Words an unrolled expression as an instruction that a person with dice can follow. */
export function describe(expression: Expression, span: Span, catalogue: Catalogue): Inline[] {
  return instruction(expression, { span, catalogue });
}

/** A short plain name for an expression, for trails and messages. */
export function labelOf(expression: Expression, catalogue: Catalogue): string {
  let label = labels.get(expression);
  if (label === undefined) {
    label = inlineText(noun(expression, { span: startOf(""), catalogue }));
    labels.set(expression, label);
  }
  return label;
}

/** As `labelOf`, but dice are in their short spelling. */
export function diceLabelOf(expression: Expression, catalogue: Catalogue): string {
  return isDice(expression) ? formatDice(expression) : labelOf(expression, catalogue);
}

/** Whether its instruction reads as part of the author's sentence (“1d4”, “3 in 6”) rather than as an aside. */
export function readsAsNoun(expression: Expression, catalogue: Catalogue): boolean {
  switch (expression.type) {
    case "arithmetic":
      return readsAsNoun(expression.left, catalogue) && readsAsNoun(expression.right, catalogue);
    case "field":
      return expression.of.type === "name" && typeof expression.field === "string";
    case "name":
      return catalogue.get(expression.target ?? "")?.type !== "section";
    case "assignment":
      return expression.verb === "set" && catalogue.get(expression.target ?? "")?.type !== "tracker";
    default:
      return isDice(expression) || ["chance", "supplied", "words"].includes(expression.type);
  }
}

function instruction(expression: Expression, wording: Wording): Inline[] {
  switch (expression.type) {
    case "draw":
      return drawInstruction(expression, wording);
    case "branch":
      return branchInstruction(expression, wording);
    case "choice":
      return choiceInstruction(expression);
    case "assignment":
      return assignmentInstruction(expression, wording);
    case "field":
      return expression.of.type === "draw"
        ? phrase(instruction(expression.of, wording), " for its ", fieldName(expression, wording))
        : noun(expression, wording);
    case "name": {
      const entry = wording.catalogue.get(expression.target ?? "");
      if (entry?.type !== "section") return noun(expression, wording);
      return phrase(entry.procedure ? "follow " : "pick from ", noun(expression, wording));
    }
    case "keep": {
      const { value, duration, unit = "rolls" } = expression;
      const how = duration
        ? phrase(", and keep it for ", noun(duration, wording), ` ${unit}`)
        : ", once per playthrough";
      return phrase(isDice(value) ? "roll " : "", instruction(value, wording), how);
    }
    default:
      return noun(expression, wording);
  }
}

/** The expression as a thing, to stand inside another's instruction. */
function noun(expression: Expression, wording: Wording): Inline[] {
  switch (expression.type) {
    case "number":
    case "digits":
      return phrase(formatDice(expression));
    case "best":
      return phrase(`the highest of ${expression.options.map(formatDice).join(", ")}`);
    case "pool":
      return phrase(poolInWords(expression));
    case "arithmetic": {
      const side = (which: "left" | "right"): Inline[] =>
        needsBrackets(expression, which)
          ? phrase("(", noun(expression[which], wording), ")")
          : noun(expression[which], wording);
      const sign = { "+": "+", "-": "−", x: "×", "/": "÷" }[expression.operator];
      const tight = isDice(expression) && expression.right.type === "number" && "+−".includes(sign);
      return phrase(side("left"), tight ? sign : ` ${sign} `, side("right"), sign === "÷" ? ", rounded down" : "");
    }
    case "name":
      return nameInWords(expression, wording);
    case "draw":
      return phrase("a ", instruction(expression, wording));
    case "tagTest":
      return [{ type: "tag", name: expression.name }];
    case "field":
      return expression.of.type === "draw"
        ? phrase("the ", fieldName(expression, wording), " of ", noun(expression.of, wording))
        : phrase(noun(expression.of, wording), "’s ", fieldName(expression, wording));
    case "chance":
      return chanceInWords(expression, wording);
    case "comparison": {
      const relation = expression.relation.startsWith("is") ? expression.relation : `is ${expression.relation}`;
      return phrase(noun(expression.left, wording), ` ${relation} `, noun(expression.right, wording));
    }
    case "branch":
      return expression.no || expression.test.type === "chance"
        ? phrase("(", instruction(expression, wording), ")")
        : phrase(noun(expression.yes, wording), " if ", noun(expression.test, wording));
    case "words":
      return [...expression.children];
    case "supplied":
      return [{ type: "styled", style: "emphasis", children: [text(expression.prompt)] }];
    case "once":
      return phrase(
        "once only; after that, ",
        expression.otherwise === undefined ? "roll again" : `read as ${expression.otherwise}`,
      );
    case "again":
      return phrase(
        expression.times === 1 ? "roll again" : `roll ${timesInWords(expression.times)}, ignoring this result`,
      );
    case "choice":
    case "assignment":
    case "keep":
      return phrase("(", instruction(expression, wording), ")");
  }
}

function drawInstruction({ name, target, count, modifier, die, each }: Draw, wording: Wording): Inline[] {
  const times = count?.type === "number" ? timesInWords(count.value) : count && phrase(noun(count, wording), " times");
  return phrase(
    "roll ",
    die ? phrase(noun(die, wording), " ") : "",
    times ? phrase(times, " ") : "",
    each ? "for each column of " : "on ",
    reference(name, target, wording),
    modifier ? signed(modifier, wording, [" at +", " at −"], [", adding ", ", subtracting "]) : "",
  );
}

function branchInstruction({ test, yes, no }: Branch, wording: Wording): Inline[] {
  const isRule = test.type === "name" && wording.catalogue.get(test.target ?? "")?.type === "definition";
  return phrase(
    test.type === "chance" ? "" : isRule ? "on " : "if ",
    noun(test, wording),
    ": ",
    yes.type === "words" && yes.children.length === 0 ? "nothing" : instruction(yes, wording),
    no ? phrase("; otherwise ", instruction(no, wording)) : "",
  );
}

function choiceInstruction({ options }: Choice): Inline[] {
  const sides = REAL_DICE.find((each) => each >= options.length) ?? options.length;
  const spare =
    sides === options.length ? "" : `, rerolling ${options.length + 1}${sides > options.length + 1 ? "+" : ""}`;
  const numbered = options.map(({ children }, index) =>
    phrase(index > 0 ? "; " : "", `${index + 1}\u00a0`, children.length > 0 ? children : "nothing"),
  );
  return phrase(`1d${sides}${spare}: `, ...numbered);
}

function assignmentInstruction({ verb, name, target, value }: Assignment, wording: Wording): Inline[] {
  const subject = reference(name, target, wording);
  switch (verb) {
    case "let":
      return phrase(isDice(value) ? "roll " : "", instruction(value, wording), `, and call it the ${name}`);
    case "next":
      return phrase("the next roll on ", subject, " is ", noun(value, wording));
    case "add": {
      const isTaking = negated(value) !== undefined;
      return phrase(
        signed(value, wording, ["add ", "take "], ["add ", "take "]),
        isTaking ? " from " : " to ",
        subject,
      );
    }
    case "set":
      return wording.catalogue.get(target ?? "")?.type === "tracker"
        ? phrase("set ", subject, " to ", noun(value, wording))
        : noun(value, wording);
  }
}

function nameInWords({ name, target }: Name, wording: Wording): Inline[] {
  const entry = wording.catalogue.get(target ?? "");
  if (entry?.type !== "definition") return reference(name, target, wording);
  if (entry.kind === "result") return phrase(`the ${name}`);
  const rule = entry.value;
  // Only a rule with no names in it is spelled out, so that rules which name each other cannot loop.
  const isPlain =
    rule && (rule.type === "chance" ? [rule.roll, rule.low, rule.high] : [rule]).every((part) => !part || isDice(part));
  return isPlain ? phrase(`${name} (usually `, noun(rule, wording), ")") : phrase(name);
}

function fieldName({ field }: Field, wording: Wording): Inline[] {
  if (typeof field !== "string") return phrase("entry for ", noun(field, wording));
  return phrase(/^\d+$/.test(field) ? `${ORDINALS[Number(field) - 1] ?? `number ${field}`} die` : field);
}

function chanceInWords({ roll, low, high }: Chance, wording: Wording): Inline[] {
  const rolled = noun(roll, wording);
  if (low && high) {
    const [from, to] = [noun(low, wording), noun(high, wording)];
    return phrase(from, inlineText(from) === inlineText(to) ? "" : phrase("–", to), " on ", rolled);
  }
  if (low) return phrase(noun(low, wording), "+ on ", rolled);
  if (!high) return rolled;
  const target = high.type === "arithmetic" ? phrase("(", noun(high, wording), ")") : noun(high, wording);
  if (roll.type !== "pool" || formatDice(roll) !== `1d${roll.sides}`) return phrase(target, " or less on ", rolled);
  return phrase(target, roll.sides === 100 ? "%" : ` in ${roll.sides}`);
}

function poolInWords({ keep, explodes, ...plain }: Pool): string {
  const notes = [
    explodes && `roll each ${plain.sides} again and add it`,
    keep && `keep the ${keep.end}${keep.count > 1 ? ` ${keep.count}` : ""}`,
  ].filter(Boolean);
  return formatDice(plain) + (notes.length > 0 ? ` (${notes.join("; ")})` : "");
}

/** An amount after the words for its sign, with one pair of words for a plain number and one for anything else. */
function signed(
  amount: Expression,
  wording: Wording,
  forNumber: [string, string],
  forOther: [string, string],
): Inline[] {
  const opposite = negated(amount);
  const size = opposite ?? amount;
  return phrase((size.type === "number" ? forNumber : forOther)[opposite ? 1 : 0], noun(size, wording));
}

function negated(amount: Expression): Expression | undefined {
  if (amount.type === "number") return amount.value < 0 ? { type: "number", value: -amount.value } : undefined;
  const isFromZero =
    amount.type === "arithmetic" && amount.operator === "-" && amount.left.type === "number" && amount.left.value === 0;
  return isFromZero ? amount.right : undefined;
}

function timesInWords(times: number): string {
  return times === 1 ? "once" : times === 2 ? "twice" : `${times} times`;
}

function reference(name: string, target: Id | undefined, { span }: Wording): Inline[] {
  return [
    { type: "reference", span, form: "wiki", destination: name, children: [text(name)], ...(target && { target }) },
  ];
}

function phrase(...parts: Part[]): Inline[] {
  const inlines: Inline[] = [];
  for (const inline of parts.flatMap((part) => (typeof part === "string" ? [text(part)] : part))) {
    const last = inlines.at(-1);
    if (inline.type === "text" && last?.type === "text") inlines[inlines.length - 1] = text(last.value + inline.value);
    else if (inline.type !== "text" || inline.value !== "") inlines.push(inline);
  }
  return inlines;
}
