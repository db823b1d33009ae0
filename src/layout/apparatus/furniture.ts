import { text } from "../../model/inline.ts";
import { QUIET } from "../design.ts";
import type { Sheet } from "../flow/slice.ts";
import { type Scope, styled } from "../scope.ts";
import { setText } from "../text/paragraph.ts";
import { labelStyle, titleStyle } from "../text/style.ts";

/** Paints the running head above the text area, and the folio below it, both at the outer edge. */
export function paintFurniture(head: string, page: Scope, sheet: Sheet, x: number): void {
  const { design } = page.job;
  const { margins, small, height } = design;
  const scope = styled({ ...page, structure: undefined }, {}, sheet.number % 2 === 0 ? "left" : "right");
  const folio = styled(scope, titleStyle(design, small));
  if (margins.bottom >= 2 * small) {
    setText(String(sheet.number), folio)[0]?.paint(
      sheet,
      x,
      height - margins.bottom + Math.min(14, margins.bottom / 4),
    );
  }
  if (margins.top < 26) return;
  const label = styled(scope, { ...labelStyle(design, Math.min(small, 9)), bold: false, colour: QUIET });
  setText([text(shortened(head, label))], label)[0]?.paint(sheet, x, margins.top - 23);
}

/** As many of a title's words as fit on one line. */
function shortened(title: string, scope: Scope): string {
  let words = title.slice(0, 200);
  while (setText(words, scope).length > 1) words = `${words.replace(/…$/, "").replace(/\s+\S*$|.$/u, "")}…`;
  return words;
}
