import type { Drawing, Mark } from "../../drawing/drawing.ts";
import { clamp, direction, type Point } from "../../drawing/geometry.ts";
import { lettered } from "../../drawing/lettering.ts";
import { doorSymbol } from "../../drawing/masonry/doors.ts";
import { planSurround } from "../../drawing/masonry/legend.ts";
import { boundsOf, type Outline, passageFloor } from "../../drawing/masonry/outline.ts";
import { floorGrid, rockHatching, walledFloors } from "../../drawing/masonry/walls.ts";
import { circle } from "../../drawing/pen.ts";
import { addTo } from "../../model/groups.ts";
import type { Stream } from "../../random/stream.ts";
import type { Generator } from "../generator.ts";
import type { DrawOptions } from "../kind.ts";
import type { Plan, PlanNode } from "../plan.ts";
import { furnish } from "./furnish.ts";
import type { FloorPlan, Passage } from "./lay-out.ts";
import { moved } from "./rock.ts";
import type { Rooms } from "./settings.ts";
import { DOORS, ENDS, Inker, OTHERS, symbolFor, underpass } from "./symbols.ts";
import { channelInto, channels } from "./water.ts";

interface Way extends Passage {
  readonly from: PlanNode;
  readonly to: PlanNode;
}

export function draw(
  { settings }: Generator<Rooms>,
  plan: Plan<FloorPlan>,
  options: DrawOptions,
  stream: Stream,
): Drawing {
  const { width, height, detail } = plan;
  const { square, origin } = detail;
  const { rooms, ways } = shownOf(plan, options.blank ?? false);
  const inker = new Inker();
  const floors = [...rooms.map(({ outline = [] }) => outline), ...ways.flatMap((way) => floorsOf(way, plan))];

  const waysOf = new Map<PlanNode, Way[]>();
  for (const way of ways) for (const end of [way.from, way.to]) addTo(waysOf, end, way);
  const wet = new Set(options.blank ? [] : rooms.flatMap((room) => wetWays(room, waysOf.get(room) ?? [])));
  const inside = (room: PlanNode, way: Way): Point[] => {
    const [inner, door] = (way.from === room ? way.course : way.course.toReversed()) as [Point, Point];
    return wet.has(way) && isChannel(room)
      ? channelInto(room.outline ?? [], door, inner, [room.x, room.y])
      : [door, inner];
  };
  const gutters = [...wet].flatMap((way) => [
    ...stretchesOf(way).map((course, index, all) =>
      course.slice(
        index === 0 && way.from.outline ? 1 : 0,
        index === all.length - 1 && way.to.outline ? -1 : undefined,
      ),
    ),
    ...[way.from, way.to].filter(isChannel).map((room) => inside(room, way)),
  ]);
  const furnished = (options.blank ? [] : rooms).map((room) =>
    furnish(
      room,
      (waysOf.get(room) ?? []).map((way) => inside(room, way)),
      detail,
      inker,
      stream.fork(room.id),
    ),
  );

  const marks = [
    ...rockHatching(floors, stream.fork("rock")),
    ...walledFloors(floors),
    ...furnished.flatMap(({ water }) => water),
    ...floorGrid(floors, square, origin),
    ...inker.note(OTHERS.channel, channels(gutters, square)),
    ...furnished.flatMap(({ fittings }) => fittings),
    ...ways.flatMap((way) => wayMarks(way, waysOf, options.blank ?? false, inker)),
    ...planSurround({ width, title: options.title, entries: inker.legend(), square, squareInWords: settings.square }),
    ...(options.blank ? [] : rooms.flatMap((room) => keyMarks(room, options))),
  ];
  return { width, height, marks };
}

/** A blank map has only what can be reached without finding a secret door. */
function shownOf({ nodes, paths, detail }: Plan<FloorPlan>, blank: boolean): { rooms: PlanNode[]; ways: Way[] } {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const ways = paths.flatMap(({ from, to, barred }, index) =>
    blank && barred === "hidden" && index > 0
      ? []
      : ({ ...detail.passages[index], from: byId.get(from), to: byId.get(to) } as Way),
  );
  const neighbours = new Map<PlanNode, PlanNode[]>();
  for (const { from, to } of ways) {
    addTo(neighbours, from, to);
    addTo(neighbours, to, from);
  }
  const reached = new Set(nodes.slice(0, 1));
  for (const node of reached) for (const next of neighbours.get(node) ?? []) reached.add(next);
  return {
    rooms: nodes.filter((node) => node.outline && reached.has(node)),
    ways: ways.filter(({ from }) => reached.has(from)),
  };
}

/** The parts of a passage that are level with the rooms. */
function stretchesOf({ course, divesAt }: Way): (readonly Point[])[] {
  return divesAt === undefined
    ? [course]
    : [course.slice(0, divesAt + 1), course.slice(divesAt + 1)].filter((each) => each.length > 1);
}

function floorsOf(way: Way, { width, height, detail: { square } }: Plan<FloorPlan>): Outline[] {
  return stretchesOf(way).map((course, index, all) => {
    // An end that is not in a room takes in the whole of its last square.
    const capped = (end: number, before: number, isInRoom: boolean): Point => {
      const [tip, behind] = [course.at(end), course.at(before)] as [Point, Point];
      const [x, y] = moved(tip, direction(behind, tip), isInRoom ? 0 : square / 2);
      return [clamp(x, 0, width), clamp(y, 0, height)];
    };
    const first = capped(0, 1, index === 0 && way.from.outline !== undefined);
    const last = capped(-1, -2, index === all.length - 1 && way.to.outline !== undefined);
    return passageFloor([first, ...course.slice(1, -1), last], square);
  });
}

function isChannel({ tags = [], outline }: PlanNode): boolean {
  return outline !== undefined && tags.includes("channel");
}

/** Water runs to every neighbour that has a channel too, and always has a way in and a way out if it can. */
function wetWays(room: PlanNode, ways: readonly Way[]): Way[] {
  if (!isChannel(room)) return [];
  const merit = ({ from, to, tags }: Way): number =>
    isChannel(from) && isChannel(to)
      ? 2
      : Number(!tags.some((tag) => ["door", "stone", "secret", "up", "stairs"].includes(tag)));
  return ways.toSorted((a, b) => merit(b) - merit(a)).filter((way, index) => index < 2 || merit(way) === 2);
}

function wayMarks(way: Way, waysOf: ReadonlyMap<PlanNode, readonly Way[]>, blank: boolean, inker: Inker): Mark[] {
  const { from, to, course, divesAt, threshold, tags } = way;
  const marks =
    divesAt === undefined
      ? []
      : inker.note(OTHERS.beneath, [underpass(course.slice(divesAt, divesAt + 2), threshold.width)]);
  if (!to.outline) return [...marks, ...inker.draw(symbolFor(ENDS, tags), threshold)];
  if (!from.outline)
    marks.push(...inker.draw(ENDS.up, { ...threshold, at: [from.x, from.y] }), ...startMark(from, threshold.width));
  if (blank && tags.includes("secret")) return marks;
  const isLocked = tags.includes("locked");
  marks.push(...inker.draw(symbolFor(DOORS, tags) ?? (isLocked ? DOORS.door : undefined), threshold));
  if (blank) return marks;
  if (isLocked) marks.push(...inker.note(OTHERS.locked, doorSymbol("lock", threshold)));
  const isWayIn = waysOf.get(to)?.find((each) => each.to === to) === way;
  if (isWayIn && to.tags?.includes("trapped")) {
    marks.push(
      ...inker.draw(OTHERS.trapped, {
        ...threshold,
        at: moved(threshold.at, threshold.facing, -0.85 * threshold.width),
      }),
    );
  }
  return marks;
}

function startMark({ x, y }: PlanNode, square: number): Mark[] {
  return [{ type: "path", data: circle([x, y], square * 0.62 + 1.2), stroke: "accent", width: 1.8 }];
}

function keyMarks(room: PlanNode, { linkOf }: DrawOptions): Mark[] {
  const { x, y, key, outline = [] } = room;
  const { left, top, right, bottom } = boundsOf(outline);
  const link = linkOf?.(room);
  return [
    { type: "path", data: circle([x, y], 6.6), fill: 0, stroke: "accent", width: 0.8 },
    lettered(String(key), [x, y], [10, 9, 7][String(key).length - 1] ?? 7, "bold"),
    ...(link ? [{ type: "link", ...link, x: left, y: top, width: right - left, height: bottom - top } as const] : []),
  ];
}
