import type { List, ListItem } from "../../model/block.ts";
import { text } from "../../model/inline.ts";
import { HOLD, held, type Slice, spaced } from "../flow/slice.ts";
import { abreast } from "../flow/stack.ts";
import { inset, type Scope, styled, within } from "../scope.ts";
import { tickBox } from "../text/ornaments.ts";
import { setText, textWidth } from "../text/paragraph.ts";
import { type Phrase, restyled } from "../text/phrase.ts";
import { LINING } from "../text/style.ts";
import { hanging } from "./hanging.ts";

const BULLETS = ["•", "–", "·"] as const;

/** A list of this many short items, such as a kit, is set in two columns. */
const FOLDED = { fewest: 6, most: 24, narrowestInEms: 13 };

export function composeList(list: List, outer: Scope): Slice[] {
  const scope = within({ ...outer, listDepth: outer.listDepth + 1 }, "L");
  if (!isFoldable(list, outer)) return composeItems(list, scope);
  const half = Math.ceil(list.items.length / 2);
  const width = scope.width / 2;
  const left = composeItems({ ...list, items: list.items.slice(0, half) }, inset(scope, 0, width));
  const right = composeItems({ ...list, items: list.items.slice(half) }, inset(scope, width));
  return abreast([left, right], scope.job.design.textHeight / 3);
}

function isFoldable({ ordered, items }: List, scope: Scope): boolean {
  const room = scope.width / 2 - 2 * scope.style.size;
  if (ordered || scope.listDepth > 0 || items.length < FOLDED.fewest || items.length > FOLDED.most) return false;
  return (
    room >= FOLDED.narrowestInEms * scope.style.size &&
    items.every(
      ({ blocks: [only, ...more] }) =>
        only?.type === "paragraph" &&
        more.length === 0 &&
        textWidth(only.children, { ...scope, span: only.span }) <= room,
    )
  );
}

function composeItems(list: List, scope: Scope): Slice[] {
  const { size, leading } = scope.style;
  const markers = list.items.map((item, index) => markerOf(item, list.ordered ? index + 1 : undefined, scope));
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
  if (items[0]?.length === 1 && items.length > 1) held(items[0], HOLD.firmly);
  if (items.at(-1)?.length === 1) held(items.at(-2) ?? [], HOLD.firmly);
  return items.flatMap((item) => spaced(gap, item));
}

function markerOf(item: ListItem, number: number | undefined, scope: Scope): Phrase[] {
  const tick = item.checked === undefined ? undefined : tickBox(scope.style.size, item.checked);
  if (number === undefined) return [tick ?? text(BULLETS[(scope.listDepth - 1) % BULLETS.length] ?? "")];
  const label = restyled({ family: "heading", bold: true, features: LINING }, text(`${item.label ?? number}.`));
  return tick ? [label, text("\u00a0"), tick] : [label];
}
