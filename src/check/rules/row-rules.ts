import { type Report, warning } from "../../diagnostics/diagnostic.ts";
import { rowAt } from "../../model/rows.ts";
import type { Site, Survey } from "./survey.ts";
import { titleOf } from "./wording.ts";

/** `{once}` and `{roll again}` speak of the row that they stand in. */
export function checkRowRule({ part, braces, row }: Site, { catalogue }: Survey, report: Report): void {
  if (part.type !== "once" && part.type !== "again") return;
  const table = catalogue.get(row?.table ?? "");
  if (table?.type !== "rollTable") {
    const message = `{${braces.written}} does nothing here, since it is not in a row of a rollable table.`;
    const hint = "Move it into a row, or give the table a die. For the plain words, take the braces away.";
    report(warning("outside-row", braces.span, message, hint));
  } else if (part.type === "once" && part.otherwise !== undefined) {
    const standIn = rowAt(table, part.otherwise);
    if (standIn && standIn.id !== row?.id) return;
    const message = standIn
      ? `${part.otherwise} is this same row, so it cannot stand in once the row is used.`
      : `${titleOf(table)} has no row for ${part.otherwise} to stand in once this one is used.`;
    report(warning("no-stand-in", braces.span, message, "Give another row’s number, or write {once} to roll again."));
  }
}
