import type { Face } from "../dice/roll.ts";
import type { Step } from "../model/trail.ts";
import { type Child, classes, h } from "./element.ts";

const MOST_FACES_DRAWN = 30;

/** Each die's outline, in a box 32 wide, as it looks from above. Any other die is round. */
const OUTLINES: Readonly<Record<string, string>> = {
  4: "M16 1.5 31 28H1Z",
  6: "M7 3H25Q29 3 29 7V25Q29 29 25 29H7Q3 29 3 25V7Q3 3 7 3Z",
  8: "M16 1 31 16 16 31 1 16Z",
  10: "M16 1 30 13V20L16 31 2 20V13Z",
  12: "M16 1 31 12 25 30H7L1 12Z",
  20: "M16 1 29 8.5V23.5L16 31 3 23.5V8.5Z",
};
const ROUND = "M16 2A14 14 0 1 0 16.01 2Z";

/** Which cells of a three-by-three grid hold the pips of each face. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** The rolls behind a result, each with its dice and the rolls that it led to. */
export function renderTrail(trail: readonly Step[]): Child {
  // A lone roll's outcome is the result itself, which stands just above.
  return stepsOf(trail, trail.length > 1);
}

function stepsOf(steps: readonly Step[], saysOutcomes: boolean): Child {
  const items = steps.map((step) => h("li", {}, lineOf(step, saysOutcomes), stepsOf(step.steps, true)));
  return steps.length > 0 && h("ol", { class: "trail" }, items);
}

function lineOf({ label, dice, faces, total, outcome, note }: Step, saysOutcome: boolean): Child {
  const unseen = faces.length - MOST_FACES_DRAWN;
  const thrown = total === undefined ? "" : label === dice ? `= ${total}` : `${dice} = ${total}`;
  return h(
    "div",
    {},
    faces.length > 0 &&
      h("span", { class: "faces" }, faces.slice(0, MOST_FACES_DRAWN).map(die), unseen > 0 && `and ${unseen} more`),
    h(
      "span",
      {},
      h("b", {}, label),
      thrown && [" ", h("span", { class: "thrown" }, thrown)],
      saysOutcome && outcome !== String(total) && [" ", h("span", { class: "outcome" }, outcome)],
      note && [" ", h("i", {}, `(${note})`)],
    ),
  );
}

function die({ sides, value, dropped }: Face): Child {
  const shown = sides === "fate" ? (["−", "", "+"][value + 1] ?? "") : String(value);
  const label = `${sides === "fate" ? "Fate die" : `d${sides}`}: ${value}${dropped ? ", dropped" : ""}`;
  const pips = sides === 6 ? PIPS[value - 1] : undefined;
  const pip = (cell: string): Child =>
    h("circle", { cx: 9.5 + (Number(cell) % 3) * 6.5, cy: 9.5 + Math.floor(Number(cell) / 3) * 6.5, r: 2.4 });
  const size = Math.min(sides === 4 ? 13 : 16, 42 / Math.max(1, shown.length));
  return h(
    "svg",
    { class: classes("die", dropped && "dropped"), viewBox: "0 0 32 32", role: "img", "aria-label": label },
    h("path", { d: OUTLINES[sides === "fate" ? 6 : sides] ?? ROUND }),
    pips ? [...pips].map(pip) : h("text", { x: 16, y: (sides === 4 ? 20 : 16) + size * 0.3, "font-size": size }, shown),
  );
}
