import type { StatBlock } from "../model/block.ts";
import type { Id } from "../model/id.ts";
import { blockText } from "../model/plain-text.ts";
import type { RollResult } from "../roll/result.ts";
import { scopeFor } from "./blocks.ts";
import { type Child, classes, h } from "./element.ts";
import { renderNotes } from "./notes.ts";
import type { Surroundings } from "./scope.ts";
import { renderTrail } from "./trail.ts";

/** A result of no more characters than this is set large. */
const LONGEST_BRIEF = 24;

/** What a roll gave, and the dice behind it. Rolls made from within it are made where it was: `here`. */
export function renderResult(result: RollResult, title: string, here: Id | undefined, page: Surroundings): Child {
  const scope = scopeFor(page, "copy");
  const isBrief = blockText(result.blocks).length <= LONGEST_BRIEF;
  return h(
    "section",
    { class: "result", "data-here": here },
    h("p", { class: "title" }, title),
    h("div", { class: classes("answer", isBrief && "brief") }, scope.blocks(result.blocks), renderNotes(scope)),
    h(
      "footer",
      {},
      renderTrail(result.trail),
      h("button", { type: "button", class: "button", "data-again": true }, "Roll again"),
    ),
  );
}

/** A stat block away from its home, with a link back there. */
export function renderOpenedStats(stats: StatBlock, href: string, page: Surroundings): Child {
  const scope = scopeFor(page, "copy");
  return h(
    "div",
    { class: "opened" },
    h("p", { class: "title" }, stats.name, " ", h("a", { href }, "Full entry")),
    scope.blocks([{ ...stats, showsName: false }]),
    renderNotes(scope),
  );
}
