import { text } from "../../model/inline.ts";
import { HAIRLINE } from "../design.ts";
import { anchored, HOLD, held, rule, type Slice, spaced, sticky, whole } from "../flow/slice.ts";
import { line, type Part, type Scope, within } from "../scope.ts";
import { restyled } from "../text/phrase.ts";
import type { Grid, GridColumn } from "./measure.ts";

/** A table with too many columns for the page: each row becomes a paragraph of labelled values. */
export function composeRecords(grid: Grid, outer: Scope): Slice[] {
  const { design, compose } = outer.job;
  const gap = design.leading * 0.25;
  const rows = grid.rows.length > 0 ? grid.rows : [{ cells: [] }];
  const records = rows.flatMap(({ cells, id, span = outer.span }, index) => {
    const scope = within({ ...outer, span, maySpread: false }, "Div");
    const top = sticky(spaced(gap, [index === 0 ? rule(scope, 1.2, design.accent) : rule(scope, 0.4, HAIRLINE)]));
    const record = [...top, ...spaced(gap, compose(partsOf(grid.columns, cells), scope))];
    return whole(id ? anchored(id, record) : record, design.textHeight / 3);
  });
  return [...held(records, HOLD.always), ...spaced(gap, [rule(outer, 0.8, design.accent)])];
}

function partsOf(columns: readonly GridColumn[], cells: readonly (readonly Part[])[]): Part[] {
  const parts: Part[] = [];
  for (const [index, { title }] of columns.entries()) {
    const [first, ...rest] = cells[index] ?? [];
    if (!first && title.length === 0) continue;
    const inline = first?.type === "paragraph" || first?.type === "line";
    const label = title.length > 0 ? [restyled({ bold: true }, ...title, text(":")), text(" ")] : [];
    const value = inline ? first.children : first ? [] : [text("–")];
    const last = parts.at(-1);
    const lead = last?.type === "line" ? [...last.children, text("\u00a0· ")] : [];
    if (lead.length > 0) parts.pop();
    parts.push(line(...lead, ...label, ...value), ...(first && !inline ? [first] : []), ...rest);
  }
  return parts;
}
