import { type Report, warning } from "../../diagnostics/diagnostic.ts";
import { diceFor } from "./fitting-dice.ts";
import type { Site, Survey } from "./survey.ts";

const RANGE = /(?<![\p{L}\d])(\d+) ?[-–−] ?(\d+)(?: ?\+ ?(\d+))?(?![\d%]|[dwkzt][\d%])/iu;

/** Old books write 2d4 as “2-8”, which in braces is a subtraction. */
export function checkYield({ part, braces }: Site, _: Survey, report: Report): void {
  if (part.type !== "arithmetic" || part.operator !== "-" || part.left.type !== "number") return;
  const [written, low, high, bonus = "0"] = RANGE.exec(braces.written) ?? [];
  if (Number(low) !== part.left.value || Number(low) >= Number(high)) return;
  const message = `In braces “${written}” is a subtraction, not a range, so nothing is rolled.`;
  const hint = `Did you mean ${diceFor(Number(low), Number(high), Number(bonus))}?`;
  report(warning("range-as-dice", braces.span, message, hint));
}
