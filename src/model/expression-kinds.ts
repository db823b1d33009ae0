import type { Constant, Dice } from "../dice/dice.ts";
import type { Expression } from "./expression.ts";

/** Whether `expression` is dice and numbers alone, with no name in it. */
export function isDice(expression: Expression): expression is Dice {
  const { type } = expression;
  if (type === "arithmetic") return isDice(expression.left) && isDice(expression.right);
  return type === "pool" || type === "number" || type === "digits" || type === "best";
}

/** Whether `expression` is dice to throw, and no bare number. */
export function isThrown(expression: Expression): expression is Exclude<Dice, Constant> {
  return expression.type !== "number" && isDice(expression);
}
