import type { Dice } from "../dice/dice.ts";
import type { Expression } from "./expression.ts";

/** Whether `expression` is dice and numbers alone, with no name in it. */
export function isDice(expression: Expression): expression is Dice {
  if (expression.type === "arithmetic") return isDice(expression.left) && isDice(expression.right);
  return ["number", "pool", "digits", "best"].includes(expression.type);
}
