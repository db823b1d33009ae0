import type { Drawing, Mark } from "../../drawing/drawing.ts";
import { line } from "../../drawing/pen.ts";
import type { Generator } from "../generator.ts";
import type { DrawOptions } from "../kind.ts";
import type { Plan } from "../plan.ts";
import type { OpenAir } from "./settings.ts";
import { ROOM_RADIUS } from "./sheet.ts";

export function draw(_generator: Generator<OpenAir>, plan: Plan, options: DrawOptions): Drawing {
  const marks: Mark[] = [
    { type: "path", data: plan.paths.map((path) => line(path.points)).join(""), stroke: 1, width: 1 },
  ];
  for (const node of plan.nodes) {
    const { x, y, key } = node;
    if (key && !options.blank)
      marks.push({ type: "text", text: String(key), x, y, size: 11, font: "bold", align: "middle", ink: 1 });
    const link = options.linkOf?.(node);
    if (link)
      marks.push({
        type: "link",
        ...link,
        x: x - ROOM_RADIUS,
        y: y - ROOM_RADIUS,
        width: 2 * ROOM_RADIUS,
        height: 2 * ROOM_RADIUS,
      });
  }
  return { width: plan.width, height: plan.height, marks };
}
