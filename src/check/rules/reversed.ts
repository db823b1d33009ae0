import { type Report, warning } from "../../diagnostics/diagnostic.ts";
import type { RollTable } from "../../model/block.ts";
import { endsOf } from "../bands.ts";

export function checkReversed(table: RollTable, report: Report): void {
  for (const row of table.rows) {
    for (const [low, high] of row.ranges.map(endsOf)) {
      if (low <= high) continue;
      report(warning("reversed-range", row.span, `${low}-${high} runs backwards.`, `Did you mean ${high}-${low}?`));
    }
  }
}
