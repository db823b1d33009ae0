import type { Mark } from "../drawing/drawing.ts";
import type { DrawOptions } from "./kind.ts";
import type { PlanNode } from "./plan.ts";

/** A square of `size` over a place, which leads to its entry if it has one. */
export function linkOver(node: PlanNode, size: number, { linkOf }: DrawOptions): Mark[] {
  const link = linkOf?.(node);
  return link ? [{ type: "link", ...link, x: node.x - size / 2, y: node.y - size / 2, width: size, height: size }] : [];
}
