import type { Mark } from "../drawing/drawing.ts";
import { lettered } from "../drawing/lettering.ts";
import { boundsOf } from "../drawing/masonry/outline.ts";
import { circle } from "../drawing/pen.ts";
import type { DrawOptions } from "./kind.ts";
import type { PlanNode } from "./plan.ts";

/** A room's number on a floor plan, with its whole floor as the link to its entry. */
export function roomNumber(room: PlanNode, { linkOf }: DrawOptions, radius: number): Mark[] {
  const { x, y, key, outline = [] } = room;
  const { left, top, right, bottom } = boundsOf(outline);
  const link = linkOf?.(room);
  return [
    { type: "path", data: circle([x, y], radius), fill: 0, stroke: "accent", width: 0.8 },
    lettered(String(key), [x, y], Math.round(radius * ([1.6, 1.4][String(key).length - 1] ?? 1.1)), "bold"),
    ...(link ? [{ type: "link", ...link, x: left, y: top, width: right - left, height: bottom - top } as const] : []),
  ];
}

/** The first of `symbols` that one of `tags` calls for. */
export function symbolFor<Each>(symbols: Readonly<Record<string, Each>>, tags: readonly string[]): Each | undefined {
  return Object.entries(symbols).find(([tag]) => tags.includes(tag))?.[1];
}
