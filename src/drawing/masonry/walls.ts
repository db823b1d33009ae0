import type { Stream } from "../../random/stream.ts";
import type { Mark } from "../drawing.ts";
import { along, boundsOf, distance, heading, type Point } from "../geometry.ts";
import { line, polygon } from "../pen.ts";
import { clockwise, type Outline, sidesOf, spansAcross } from "./outline.ts";

// A plan is painted in this order: rock, walls, whatever lies on the floor such as water, the grid, then doors.

/** The width of one patch of hatching, in points. */
const PATCH = 5.2;

/** Patches of strokes, each at its own slant, that hug the outside of every wall. */
export function rockHatching(floors: readonly Outline[], stream: Stream): Mark[] {
  const patches = new Map<string, Point>();
  for (const [from, to] of floors.flatMap((floor) => sidesOf(clockwise(floor)))) {
    const length = distance(from, to) || 1;
    const outward = [(to[1] - from[1]) / length, (from[0] - to[0]) / length] as const;
    for (let gone = 0; gone < length; gone += PATCH / 2) {
      const [x, y] = along(from, to, gone / length);
      for (const depth of [2, stream.between(3, 7)]) {
        const row = Math.round((y + outward[1] * depth) / (PATCH * 0.87));
        const column = Math.round((x + outward[0] * depth) / PATCH - (row & 1) / 2);
        patches.set(`${column} ${row}`, [(column + (row & 1) / 2) * PATCH, row * PATCH * 0.87]);
      }
    }
  }
  const strokes = [...patches.values()].map((centre) => hatchedPatch(centre, stream));
  return [{ type: "path", data: strokes.join(""), stroke: 1, width: 0.4 }];
}

/** Bare floors inside a thick wall. Where floors overlap, they open into one another. */
export function walledFloors(floors: readonly Outline[], thickness = 1.7): Mark[] {
  const data = floors.map((floor) => polygon(clockwise(floor))).join("");
  return [
    { type: "path", data, stroke: 1, width: thickness * 2 },
    { type: "path", data, fill: 0 },
  ];
}

/** Faint squares over the floors, one of whose corners is at `origin`. */
export function floorGrid(floors: readonly Outline[], square: number, origin: Point): Mark[] {
  const rules = floors.flatMap((floor) => {
    const { left, top, right, bottom } = boundsOf(floor);
    return ([0, 1] as const).flatMap((axis) => {
      const [least, most, start] = axis === 0 ? [top, bottom, origin[1]] : [left, right, origin[0]];
      const strokes: string[] = [];
      for (let at = start + Math.ceil((least + 0.5 - start) / square) * square; at < most - 0.5; at += square) {
        for (const span of spansAcross(floor, axis, at)) {
          strokes.push(line(span.map((end) => (axis === 0 ? [end, at] : [at, end]))));
        }
      }
      return strokes;
    });
  });
  return [{ type: "path", data: rules.join(""), stroke: 0.42, width: 0.25 }];
}

/** An outline as water or a pick would leave it: no corner strays further than `roughness`. */
export function roughened(outline: Outline, roughness: number, stream: Stream): Point[] {
  const points: Point[] = [];
  let gone = 0;
  for (const [from, to] of sidesOf(outline)) {
    const length = distance(from, to);
    for (; gone < length; gone += roughness * stream.between(1.4, 3)) {
      const [x, y] = along(from, to, gone / length);
      const [east, south] = heading(stream.fraction());
      const stray = roughness * stream.between(0.4, 1);
      points.push([x + east * stray, y + south * stray]);
    }
    gone -= length;
  }
  return points;
}

export function hatchedPatch([x, y]: Point, stream: Stream): string {
  const [east, south] = heading(stream.fraction());
  return [-1, 0, 1]
    .map((stroke) => {
      const aside = stroke * PATCH * 0.3;
      const half = PATCH * (stroke === 0 ? 0.52 : 0.42);
      const end = (reach: number): Point => [x + east * reach - south * aside, y + south * reach + east * aside];
      return line([end(-half * stream.between(0.85, 1.1)), end(half * stream.between(0.85, 1.1))]);
    })
    .join("");
}
