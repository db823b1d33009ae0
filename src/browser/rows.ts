import type { Surroundings } from "../html/scope.ts";
import { rowsIn, type Step } from "../model/trail.ts";
import { all, dataAround, on } from "./dom.ts";
import { editing, stateOf } from "./game/memory.ts";
import type { Play } from "./game/play.ts";
import { elementOf } from "./surroundings.ts";

export function markRows(trail: readonly Step[], page: Surroundings): void {
  moveClass("drawn", rowsIn(trail), page);
}

/** Shows which rows cannot come up again, and lets the reader have them back. */
export function showSpentRows(play: Play, page: Surroundings): void {
  play.watch(() => {
    const { spent } = stateOf(play.game, play.setting);
    moveClass("spent", Object.values(spent).flat(), page);
    for (const button of all(document, "[data-start-over]"))
      button.hidden = !spent[dataAround(button, "table") ?? ""]?.length;
  });
  on("click", "[data-start-over]", (button) => {
    // This button is about to go.
    button.parentElement?.querySelector("button")?.focus();
    const table = dataAround(button, "table") ?? "";
    play.act("Start over", (game, setting) =>
      editing(game, setting, ({ spent }) => ({ spent: { ...spent, [table]: [] } })),
    );
    markRows([], page);
  });
}

function moveClass(name: string, rows: readonly string[], page: Surroundings): void {
  for (const element of all(document, `.${name}`)) element.classList.remove(name);
  for (const row of rows) elementOf(row, page)?.classList.add(name);
}
