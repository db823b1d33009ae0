import { type Point, rounded } from "./geometry.ts";

/** Path data for straight strokes through `points`. */
export function line(points: readonly Point[]): string {
  return `M${points.map(at).join("L")}`;
}

function at(point: Point): string {
  return `${rounded(point[0])} ${rounded(point[1])}`;
}
