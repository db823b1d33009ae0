import { depthIn, type Point, rounded } from "../../drawing/geometry.ts";
import type { Threshold } from "../../drawing/masonry/doors.ts";
import { roughened } from "../../drawing/masonry/walls.ts";
import { addTo } from "../../model/groups.ts";
import type { Stream } from "../../random/stream.ts";
import type { Generator } from "../generator.ts";
import type { Layout, PlanNode, PlanPath } from "../plan.ts";
import type { Roller } from "../roller.ts";
import { type Diggings, dig, type Opening, type Tunnel } from "./dig.ts";
import { type Cell, middleOfCell, moved, type Rock } from "./rock.ts";
import { type Finding, find, labelOfDetail, type RolledRoom, rollRoom, wordsOf } from "./rolls.ts";
import type { Rooms } from "./settings.ts";
import { LAND_ASPECT, type Sheet, sheetAround } from "./sheet.ts";

export interface FloorPlan {
  readonly square: number;
  /** A corner of one of the squares. */
  readonly origin: Point;
  /** One for each of the plan's paths, in the same order. */
  readonly passages: readonly Passage[];
}

export interface Passage {
  /** Its middle line, from inside one room to inside the next or to its own end. */
  readonly course: readonly Point[];
  /** The stretch that starts at this point of the course lies beneath the rest of the map. */
  readonly divesAt?: number;
  /** Where its door hangs, or where it ends. */
  readonly threshold: Threshold;
  /** Those of its door or its end. */
  readonly tags: readonly string[];
}

interface Way {
  readonly path: PlanPath;
  readonly passage: Passage;
}

interface Survey {
  readonly settings: Rooms;
  readonly roller: Roller;
  readonly stream: Stream;
  readonly sheet: Sheet;
  /** By the order of digging. */
  readonly nodes: PlanNode[];
}

export function layOut({ rooms, settings }: Generator<Rooms>, stream: Stream, roller: Roller): Layout<FloorPlan> {
  const rolled = Array.from({ length: rooms }, (_, room) => rollRoom(settings, stream.fork(`room ${room}`), roller));
  const diggings = dig(rolled, settings.loops, LAND_ASPECT, stream.fork("digging"));
  const sheet = sheetAround(diggings.rock.bounds);
  const survey: Survey = { settings, roller, stream, sheet, nodes: [] };

  const zones: { finding?: Finding; left: number }[] = [];
  const doors: Finding[][] = [];
  const order = walkOrder(diggings.tunnels);
  for (const [index, room] of order.entries()) {
    const dice = stream.fork(`room ${room}`);
    const inherited = zones[diggings.tunnels[room - 1]?.from.room ?? -1];
    const zone = inherited?.left ? inherited : newZone(settings, dice, roller);
    zone.left--;
    zones[room] = zone;
    const [door, trap] = [
      find(settings.entrance, "Entrance", dice, roller),
      find(settings.trap, "Trapped entrance", dice, roller),
    ];
    doors[room] = door ? [door] : [];
    survey.nodes[room] = roomNode(
      rolled[room] as RolledRoom,
      diggings.origins[room] as Cell,
      index + 1,
      { zone: zone.finding, trap },
      dice,
      survey,
    );
  }

  const start = startOf(diggings, doors[0]?.[0], survey);
  const ends = diggings.ends
    .toSorted((a, b) => (survey.nodes[a.room]?.key ?? 0) - (survey.nodes[b.room]?.key ?? 0))
    .map((exit, index) => endOf(exit, index + 1, diggings.rock, survey));
  const ways = [
    start,
    ...diggings.tunnels.map((tunnel) => wayThrough(tunnel, doors[tunnel.to.room]?.[0], survey)),
    ...diggings.loops.map((loop, index) =>
      wayThrough(loop, find(settings.entrance, "Entrance", stream.fork(`loop ${index}`), roller), survey),
    ),
    ...ends,
  ];
  const { width, height, square, origin } = sheet;
  return {
    width,
    height,
    nodes: [start.node, ...order.map((room) => survey.nodes[room] as PlanNode), ...ends.map(({ node }) => node)],
    paths: ways.map(({ path }) => path),
    detail: { square, origin, passages: ways.map(({ passage }) => passage) },
  };
}

/** Depth first, as a party would walk it, so that rooms along one branch have numbers in a run. */
function walkOrder(tunnels: readonly Tunnel[]): number[] {
  const behind = new Map<number, number[]>();
  for (const { from, to } of tunnels) addTo(behind, from.room, to.room);
  const order: number[] = [];
  for (const waiting = [0]; waiting.length > 0; ) {
    const room = waiting.pop() as number;
    order.push(room);
    waiting.push(...(behind.get(room) ?? []));
  }
  return order;
}

function newZone({ zone, zoneLength }: Rooms, stream: Stream, roller: Roller): { finding?: Finding; left: number } {
  return {
    finding: zone && find(zone, labelOfDetail(zone), stream, roller),
    left: Math.max(1, roller.number(zoneLength, stream.fork("zone length"))),
  };
}

function roomNode(
  { floor, findings }: RolledRoom,
  origin: Cell,
  key: number,
  { zone, trap }: { zone?: Finding; trap?: Finding },
  stream: Stream,
  { settings, roller, sheet }: Survey,
): PlanNode {
  const details = settings.details.map((detail, index) => {
    const finding = find(detail, `detail ${index}`, stream, roller);
    return finding && { ...finding, label: labelOfDetail(detail) };
  });
  const all = [zone, ...findings, ...details, trap && { ...trap, tags: ["trapped"] }].filter(
    (each) => each !== undefined,
  );
  const tags = [...new Set(all.flatMap((finding) => finding.tags))];
  const walls = tags.includes("cave") ? roughened(floor.outline, 0.24, stream.fork("walls")) : floor.outline;
  const place = (point: Point): Point => onSheet(moved(point, origin, 2), sheet);
  const [x, y] = place(floor.centre);
  return {
    id: `room-${key}`,
    kind: "room",
    x,
    y,
    key,
    title: wordsOf(find(settings.names, "name", stream, roller)) ?? "Room",
    facts: all.filter(({ value }) => value.length > 0).map(({ label, value }) => ({ label, value })),
    blocks: all.flatMap(({ blocks }) => blocks),
    tags,
    outline: walls.map(place),
  };
}

function startOf({ wayIn }: Diggings, door: Finding | undefined, survey: Survey): Way & { node: PlanNode } {
  const [x, y] = onSheet(middleOfCell(wayIn.cell), survey.sheet);
  const node = { id: "entrance", kind: "entrance", x, y, key: null, title: survey.settings.start };
  const course = [middleOfCell(wayIn.cell), wayIn.door, wayIn.inner];
  return { node, ...wayOf(node, survey.nodes[0] as PlanNode, course, wayIn, door, survey.sheet) };
}

function wayThrough({ from, to, cells, dives }: Tunnel, door: Finding | undefined, { nodes, sheet }: Survey): Way {
  const course = [from.inner, from.door, ...cells.map(middleOfCell), to.door, to.inner];
  const { path, passage } = wayOf(nodes[from.room] as PlanNode, nodes[to.room] as PlanNode, course, to, door, sheet);
  return { path, passage: { ...passage, ...(dives && { divesAt: 2 }) } };
}

/** An exit that leads to no room. One that goes onward runs off the map, or dives if something is in its way. */
function endOf(exit: Opening, count: number, rock: Rock, survey: Survey): Way & { node: PlanNode } {
  const { settings, roller, stream, sheet, nodes } = survey;
  const finding = find(settings.ends, "end", stream.fork(`exit ${count}`), roller);
  const tags = finding?.tags ?? [];
  const goesOn = !["up", "down", "stairs", "blocked"].some((tag) => tags.includes(tag));
  const run = goesOn ? runToEdge(exit, rock) : undefined;
  rock.digCells(run ?? []);
  const end = middleOfCell(run?.at(-1) ?? exit.cell);
  const [x, y] = onSheet(end, sheet);
  const node = { id: `exit-${count}`, kind: "exit", x, y, key: null, title: wordsOf(finding) ?? "off the map", tags };
  const { path, passage } = wayOf(
    nodes[exit.room] as PlanNode,
    node,
    [exit.inner, exit.door, end],
    exit,
    undefined,
    sheet,
  );
  const beyond = moved([x, y], exit.outward, run ? sheet.width + sheet.height : sheet.square * 0.9);
  return {
    node,
    path: { ...path, ...(tags.includes("blocked") && { barred: "blocked" }) },
    passage: {
      course: goesOn ? [...passage.course, beyond] : passage.course,
      ...(goesOn && !run && { divesAt: 2 }),
      threshold: { at: [x, y], facing: exit.outward, width: sheet.square },
      tags,
    },
  };
}

function runToEdge({ cell, outward }: Opening, rock: Rock): Cell[] | undefined {
  const run: Cell[] = [];
  for (let next = moved(cell, outward); depthIn(rock.bounds, next) >= 0; next = moved(next, outward)) {
    if (!rock.isSolid(next)) return undefined;
    run.push(next);
  }
  return run;
}

/** `squares` is the whole course, with a point inside each room that it enters. */
function wayOf(
  from: PlanNode,
  to: PlanNode,
  squares: readonly Point[],
  opening: Opening,
  door: Finding | undefined,
  sheet: Sheet,
): Way {
  const course = squares.map((point) => onSheet(point, sheet));
  const tags = door?.tags ?? [];
  return {
    path: {
      from: from.id,
      to: to.id,
      points: [[from.x, from.y], ...course.slice(1, -1), [to.x, to.y]],
      cost: 0,
      ...(door && door.value.length > 0 && { words: door.value }),
      ...(tags.includes("secret") && { barred: "hidden" }),
    },
    passage: {
      course,
      threshold: { at: onSheet(opening.door, sheet), facing: moved([0, 0], opening.outward, -1), width: sheet.square },
      tags,
    },
  };
}

function onSheet(point: Point, { origin, square }: Sheet): Point {
  const [x, y] = moved(origin, point, square);
  return [rounded(x), rounded(y)];
}
