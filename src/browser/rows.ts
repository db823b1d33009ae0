import type { Surroundings } from "../html/scope.ts";
import type { Step } from "../model/trail.ts";
import { all, dataAround, on } from "./dom.ts";
import type { Play } from "./play.ts";
import { elementOf } from "./surroundings.ts";

/** Marks the rows of this page that a roll drew, however deep in its trail, and no others. */
export function markRows(trail: readonly Step[], page: Surroundings): void {
  const rowsOf = ({ row, steps }: Step): string[] => [...(row ? [row] : []), ...steps.flatMap(rowsOf)];
  moveClass("drawn", trail.flatMap(rowsOf), page);
}

/** Shows which rows cannot come up again, and lets the reader have them back. */
export function showSpentRows(play: Play, page: Surroundings): void {
  play.watch(({ spent }) => {
    moveClass("spent", Object.values(spent).flat(), page);
    for (const button of all(document, "[data-start-over]"))
      button.hidden = !spent[dataAround(button, "table") ?? ""]?.length;
  });
  on("click", "[data-start-over]", (button) => {
    // This button is about to go.
    button.parentElement?.querySelector("button")?.focus();
    play.update({ spent: { ...play.state.spent, [dataAround(button, "table") ?? ""]: [] } });
    markRows([], page);
  });
}

function moveClass(name: string, rows: readonly string[], page: Surroundings): void {
  for (const element of all(document, `.${name}`)) element.classList.remove(name);
  for (const row of rows) elementOf(row, page)?.classList.add(name);
}
