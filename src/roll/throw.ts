import { boundsOf } from "../dice/bounds.ts";
import type { Dice } from "../dice/dice.ts";
import { type Face, rollDice } from "../dice/roll.ts";
import type { Expression } from "../model/expression.ts";
import { isDice } from "../model/expression-kinds.ts";
import type { Session } from "./session.ts";
import { numberOf } from "./value.ts";

/** Throws dice, unless the reader has thrown their own. Each die that falls is added to `faces`. */
export function throwDice(dice: Dice, session: Session, faces: Face[]): number {
  const { thrown } = session;
  if (thrown === undefined || dice.type === "number") {
    const before = faces.length;
    const total = rollDice(dice, session.stream, faces);
    session.spend((faces.length - before) >> 4);
    return total;
  }
  session.thrown = undefined;
  // A real d10 or d100 shows its highest face as 0 or 00.
  const [lowest, highest] = boundsOf(dice);
  return thrown === 0 && lowest === 1 && /^10+$/.test(String(highest)) ? highest : thrown;
}

/** What `expression` comes to as a number, with the dice in it added to `faces`. Words with no number count as 0. */
export function totalOf(expression: Expression, session: Session, faces: Face[]): number {
  if (isDice(expression)) return throwDice(expression, session, faces);
  const outer = session.faces;
  session.faces = faces;
  const total = numberOf(session.evaluate(expression), session) ?? 0;
  session.faces = outer;
  return total;
}

/** As `totalOf`, for a count or a modifier: its dice are a step of their own, and never the reader's. */
export function amountOf(expression: Expression, session: Session): number {
  if (expression.type === "number") return expression.value;
  const { thrown, faces } = session;
  session.thrown = undefined;
  session.faces = undefined;
  const amount = numberOf(session.evaluate(expression), session) ?? 0;
  session.thrown = thrown;
  session.faces = faces;
  return amount;
}
