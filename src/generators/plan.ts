import type { Point } from "../drawing/geometry.ts";
import type { Filling } from "./generator.ts";

/** One seed's places and paths. Lengths are those of its drawing: points, from the top left, with north up. */
export interface Plan {
  readonly seed: string;
  readonly width: number;
  readonly height: number;
  /** Rooms stand in the order of their keys. */
  readonly nodes: readonly PlanNode[];
  readonly paths: readonly PlanPath[];
}

export interface PlanNode extends Filling {
  /** Such as "entrance", "room-3" or "intersection-1". */
  readonly id: string;
  /** Each kind of generator has its own beside "room": an open-air map has "landmark", "entrance" and "intersection". */
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  /** A room's number, from 1. Other places have none. */
  readonly key: number | null;
}

export interface PlanPath {
  readonly from: string;
  readonly to: string;
  /** The line as it is drawn, from the centre of one place to that of the other. */
  readonly points: readonly Point[];
  /** 0 means that its ends are adjacent. */
  readonly cost: number;
}
