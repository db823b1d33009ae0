import type { Element } from "hast";
import type { RollTable } from "../model/block.ts";
import type { Draw, Expression } from "../model/expression.ts";
import { toData } from "./data.ts";
import { type Child, h } from "./element.ts";

// Whatever has the class "live" is shown only once scripts run.

/** A button that rolls `expression`. `title` heads the result. */
export function rollButton(expression: Expression, title: string, words: string, className = "button"): Element {
  return h("button", { ...rolling(expression, title), class: `live roll ${className}` }, words);
}

/** A small die that stands after the words that it rolls. */
export function rollIcon(expression: Expression, title: string): Child {
  const label = /^roll\b/i.test(title) ? title : `Roll ${title}`;
  // The word joiner keeps the die on the line of the word before it.
  return h(
    "span",
    { class: "live after" },
    "\u2060",
    h("button", { ...rolling(expression, title), class: "roll icon", "aria-label": label }),
  );
}

/** Dice in a sentence. They are plain words until the page's script makes a button of them. */
export function tappableDice(expression: Expression, words: string): Element {
  return h("span", { class: "dice", "data-roll": toData(expression) }, words);
}

export function drawOn({ id, name }: RollTable): Draw {
  return { type: "draw", name, target: id };
}

function rolling(expression: Expression, title: string): Record<string, string> {
  return { type: "button", "data-roll": toData(expression), "data-title": title };
}
