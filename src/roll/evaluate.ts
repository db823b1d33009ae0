import { calculate } from "../dice/dice.ts";
import { formatDice } from "../dice/format.ts";
import type { Face } from "../dice/roll.ts";
import { labelOf } from "../language/describe.ts";
import type { Section } from "../model/block.ts";
import { contentOf, statsOf } from "../model/catalogue.ts";
import type { Chance, Choice, Comparison, Expression, Name, Words } from "../model/expression.ts";
import { isDice } from "../model/expression-kinds.ts";
import { nameKey } from "../model/id.ts";
import { text } from "../model/inline.ts";
import { blockText } from "../model/plain-text.ts";
import { tagsIn } from "../model/rows.ts";
import type { Step } from "../model/trail.ts";
import { blocksOf } from "../model/walk.ts";
import { drawAgain, drawFrom } from "./draw.ts";
import { pickItem, readField } from "./fields.ts";
import { assign, keep, readTracker, recall } from "./memory.ts";
import { type Session, Unrollable } from "./session.ts";
import { settleBlocks } from "./settle.ts";
import type { Value } from "./state.ts";
import { amountOf, totalOf } from "./throw.ts";
import { isSo, NOTHING, numberOf, ofAnswer, ofNumber, ofWords, outcomeOf, paragraph, ROLLED } from "./value.ts";

/** What an expression comes to. Call it through the session, which holds the limits. */
export function evaluate(expression: Expression, session: Session): Value {
  switch (expression.type) {
    case "number":
      return ofNumber(expression.value);
    case "pool":
    case "digits":
    case "best":
    case "arithmetic":
      return addUp(expression, session);
    case "draw":
      return drawFrom(expression, session);
    case "again":
      return drawAgain(expression, session);
    case "name":
      return lookUp(expression, session);
    case "field":
      return readField(expression, session);
    case "chance":
      return tryChance(expression, session);
    case "comparison":
      return ofAnswer(compare(expression, session));
    case "tagTest":
      return ofAnswer(hasTag(expression.name, session));
    case "branch": {
      const yes = isSo(session.evaluate(expression.test));
      const outcome = yes ? expression.yes : expression.no;
      return { ...(outcome ? session.evaluate(outcome) : NOTHING), yes };
    }
    case "choice":
      return choose(expression, session);
    case "words":
      return readWords(expression, session);
    case "assignment":
      return assign(expression, session);
    case "keep":
      return keep(expression, session);
    case "once":
      return NOTHING;
    case "supplied":
      return ofWords(expression.prompt);
  }
}

function addUp(expression: Expression, session: Session): Value {
  const faces: Face[] = session.faces ?? [];
  const before = faces.length;
  const total =
    expression.type === "arithmetic" && !isDice(expression)
      ? calculate(
          expression.operator,
          totalOf(expression.left, session, faces),
          totalOf(expression.right, session, faces),
        )
      : totalOf(expression, session, faces);
  if (!session.faces) {
    const dice = isDice(expression) ? formatDice(expression) : labelOf(expression, session.catalogue);
    session.steps.push({ label: dice, dice, faces, total, outcome: String(total), steps: [] });
  }
  return { ...ofNumber(total), faces: faces.slice(before).map((face) => face.value) };
}

function tryChance(chance: Chance, session: Session): Value {
  const low = chance.low ? amountOf(chance.low, session) : Number.NEGATIVE_INFINITY;
  const high = chance.high ? amountOf(chance.high, session) : Number.POSITIVE_INFINITY;
  const faces: Face[] = [];
  const total = totalOf(chance.roll, session, faces);
  const yes = low <= total && total <= high;
  const { catalogue } = session;
  const asRolled: Chance = {
    ...chance,
    ...(chance.low && { low: { type: "number", value: low } }),
    ...(chance.high && { high: { type: "number", value: high } }),
  };
  const dice = labelOf(chance.roll, catalogue);
  session.steps.push({
    label: labelOf(asRolled, catalogue),
    dice,
    faces,
    total,
    outcome: yes ? "yes" : "no",
    steps: [],
  });
  return ofAnswer(yes);
}

function compare({ left, relation, right }: Comparison, session: Session): boolean {
  const [a, b] = [session.evaluate(left), session.evaluate(right)];
  if (relation === "is" || relation === "is not") {
    const name = (value: Value): string => nameKey(blockText(value.blocks.slice(0, 1)));
    // A row is often a name and then more: “Friendly: it offers help” is “Friendly”.
    const isSame = b.number === undefined ? `${name(a)} `.startsWith(`${name(b)} `) : numberOf(a, session) === b.number;
    return isSame === (relation === "is");
  }
  const difference = (numberOf(a, session) ?? 0) - (numberOf(b, session) ?? 0);
  return { "at least": difference >= 0, "at most": difference <= 0, over: difference > 0, under: difference < 0 }[
    relation
  ];
}

function hasTag(tag: string, session: Session): boolean {
  const here = session.entry(session.here);
  return tagsIn([...(here ? contentOf(here) : []), ...session.drawn.flatMap(blocksOf)]).includes(tag);
}

function choose({ options }: Choice, session: Session): Value {
  const items = options.map(({ children }) => ({ blocks: children.length > 0 ? [paragraph(children)] : [] }));
  return pickItem({ type: "list", ordered: false, items }, `one of ${options.length}`, session);
}

function readWords({ children }: Words, session: Session): Value {
  return children.length > 0 ? { blocks: settleBlocks([paragraph(children)], session) } : NOTHING;
}

function lookUp({ name, target }: Name, session: Session): Value {
  const entry = session.entry(target);
  if (!entry || entry.type === "note") throw new Unrollable(`Nothing is called “${name}”.`);
  if (entry.type === "definition") return recall(entry, session);
  if (entry.type === "tracker") return readTracker(entry, session.state);
  if (entry.type === "section" && (entry.procedure || !statsOf(entry))) return rollSection(entry, session);
  const link = {
    type: "reference",
    span: ROLLED,
    form: "wiki",
    destination: name,
    children: [text(entry.name)],
    target: entry.id,
  } as const;
  return { blocks: [paragraph([link])], sources: [entry.id] };
}

/** A procedure gives all its lines, a plain list one of its items, and any other section its text. */
function rollSection({ id, name, procedure, blocks }: Section, session: Session): Value {
  const list = procedure ? undefined : blocks.find((block) => block.type === "list");
  if (list) return pickItem(list, name, session);
  const steps: Step[] = [];
  const own = blocks.filter((block) => block.type !== "section" && block.type !== "rollTable");
  const settled = session.recording(steps, () => settleBlocks(own, session));
  session.steps.push({ label: name, dice: "", faces: [], outcome: outcomeOf(settled), steps });
  return { blocks: settled, sources: [id] };
}
