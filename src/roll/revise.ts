import type { Expression } from "../model/expression.ts";
import type { Revision, Step } from "../model/trail.ts";
import type { RollContext, RollResult } from "./result.ts";
import { roll } from "./roll.ts";

/**
 * Makes an earlier roll again with one of its steps changed: rerolled if `revision` is empty, or else given the
 * reader's dice, modifier or row. All other dice stay as they fell, and what hangs on the step follows it.
 * `context.state` is the state from before the earlier roll.
 */
export function revise(
  expression: Expression,
  trail: readonly Step[],
  step: Step,
  revision: Revision,
  context: RollContext,
): RollResult {
  const replaced = (steps: readonly Step[]): Step[] =>
    steps.map((each) => (each === step ? revised(step, revision) : { ...each, steps: replaced(each.steps) }));
  return roll(expression, { ...context, thrown: undefined, earlier: replaced(trail) });
}

/** A procedure, and a result that was kept or fixed earlier, have no dice of their own. */
export function canRevise({ dice, given }: Step): boolean {
  return dice !== "" || given?.row !== undefined;
}

function revised(step: Step, revision: Revision): Step {
  const { thrown, row, modifier = step.given?.modifier } = revision;
  const keepsDice = revision.modifier !== undefined && thrown === undefined && row === undefined;
  if (keepsDice) return { ...step, given: { thrown: step.given?.thrown, modifier } };
  const isReroll = thrown === undefined && row === undefined;
  const given = isReroll && modifier === undefined ? undefined : { thrown, row, modifier };
  return { ...step, faces: [], given, steps: isReroll ? [] : step.steps };
}
