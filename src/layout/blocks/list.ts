import type { List, ListItem } from "../../model/block.ts";
import { text } from "../../model/inline.ts";
import { HOLD, held, type Slice, spaced } from "../flow/slice.ts";
import { type Scope, styled, within } from "../scope.ts";
import { tickBox } from "../text/ornaments.ts";
import { setText, textWidth } from "../text/paragraph.ts";
import { type Phrase, restyled } from "../text/phrase.ts";
import { LINING } from "../text/style.ts";
import { hanging } from "./hanging.ts";

const BULLETS = ["•", "–", "·"] as const;

export function composeList(list: List, outer: Scope): Slice[] {
  const scope = within({ ...outer, listDepth: outer.listDepth + 1 }, "L");
  const { size, leading } = scope.style;
  const markers = list.items.map((item, index) => markerOf(item, list.ordered ? index + 1 : undefined, outer));
  const widest = markers.reduce((most, marker) => Math.max(most, textWidth(marker, scope)), size * 0.6);
  const items = list.items.map((item, index) => {
    const own = within(scope, "LI");
    const label = { ...styled(within(own, "Lbl"), {}, "right"), width: Math.min(widest, own.width) };
    return hanging(setText(markers[index] ?? [], label), widest + size * 0.5, own, (body) => {
      const content = scope.job.compose(item.blocks, within(body, "LBody"));
      // An item's own paragraphs and lists keep closer to each other than items do to the text.
      for (const slice of content) if (slice.frames.length === 0) slice.gap = Math.min(slice.gap, leading * 0.2);
      return content;
    });
  });
  const gap = leading * (items.every((item) => item.length === 1) ? 0.05 : 0.2);
  // One short item alone in a column reads as a widow or an orphan.
  if (items.length > 1) for (const item of [items[0], items.at(-2)]) held(item ?? [], HOLD.firmly);
  return items.flatMap((item) => spaced(gap, item));
}

function markerOf(item: ListItem, number: number | undefined, scope: Scope): Phrase[] {
  const tick = item.checked === undefined ? undefined : tickBox(scope.style.size, item.checked);
  if (number === undefined) return [tick ?? text(BULLETS[scope.listDepth % BULLETS.length] ?? "")];
  const label = restyled({ family: "heading", bold: true, features: LINING }, text(`${item.label ?? number}.`));
  return tick ? [label, text("\u00a0"), tick] : [label];
}
