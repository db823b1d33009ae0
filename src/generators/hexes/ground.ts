import type { Mark } from "../../drawing/drawing.ts";
import { Field } from "../../drawing/field.ts";
import { type Figure, paintFigures } from "../../drawing/figure.ts";
import { along, direction, type Point } from "../../drawing/geometry.ts";
import { brushEdges, loop, polygon, rectangle } from "../../drawing/pen.ts";
import { boulder, bush, cactus, field, fir, grass, oak, palm, reeds, snag } from "../../drawing/scenery/plants.ts";
import { dune, hill, mesa, peak } from "../../drawing/scenery/relief.ts";
import { type Motif, Sketch } from "../../drawing/scenery/sketch.ts";
import { ripples } from "../../drawing/scenery/water.ts";
import type { Stream } from "../../random/stream.ts";
import { cornersOf, RADIUS } from "./grid.ts";
import { offshoreBy } from "./land.ts";
import type { Country } from "./lay-out.ts";
import { WATER } from "./symbols.ts";

/** By tag: a motif, its width, and where its feet go, from the centre of a hex: east, south, east, south and so on. */
type Look = readonly [tag: string, motif: Motif, width: number, feet: readonly number[]];

const WOOD = [-7, -3, 2, -4, 10, -2, -14, 3, -4, 5, 6, 6, 15, 5];
const SPARSE = [-11, 0, 1, -3, 12, 2, -2, 6];
/** Where trees stand in a hex that also has hills. */
const FLANKS = [-15, 5, 15, 5, 1, 8, -7, 8];
const RELIEF: readonly Look[] = [
  ["mountains", peak, 21, [-4, 3, 8, 7, -11, 8]],
  ["hills", hill, 15, [-7, 1, 7, 2, 0, 7]],
  ["canyon", mesa, 22, [-5, -1, 6, 6]],
  ["desert", dune, 22, [-5, -2, 6, 5]],
];
const COVER: readonly Look[] = [
  ["pines", fir, 5.8, WOOD],
  ["jungle", palm, 9.5, WOOD],
  ["forest", oak, 8, WOOD],
  ["swamp", reeds, 7.5, SPARSE],
  ["settled", field, 13, [-8, -1, 7, -1, -5, 6, 10, 6]],
  ["dead", snag, 5.5, SPARSE],
  ["scrub", bush, 6, SPARSE],
  ["cactus", cactus, 5, SPARSE],
  ["rocks", boulder, 5.5, SPARSE],
];
const OPEN: Look = ["", grass, 4.2, SPARSE];
const BANK = 5.5;

/** The sea, the rivers and the scenery of every hex, on the grey of the country beyond them. */
export function paintGround(country: Country, stream: Stream): Mark[] {
  const { grid, land } = country;
  const { width, height } = grid;
  const courses = land.rivers.map((course) => meandering(course, stream.fork("rivers")));
  const dryness = new Field(width, height, 3, () => BANK);
  for (const point of courses.flat()) dryness.dig(point, 0, BANK);
  const sea = land.seaward && seaOf(country, land.seaward, stream.fork("sea"));
  const isDry = (point: Point): boolean => dryness.at(point) > BANK - 1.5 && (sea?.at(point) ?? -9) < -3;
  const figures = grid.cells.flatMap(({ point, label }, index) =>
    sceneryIn(point, land.tags[index] ?? [], isDry, stream.fork(label)),
  );
  const sheet = rectangle(0, 0, width, height);
  return [
    { type: "path", data: sheet, fill: 0.1 },
    { type: "path", data: grid.cells.map(({ point }) => polygon(cornersOf(point))).join(""), fill: 0 },
    ...paintFigures(figures, width, height),
    ...paintRivers(courses),
    ...(sea ? paintSea(sea, country, stream.fork("ripples")) : []),
  ];
}

function sceneryIn([x, y]: Point, tags: readonly string[], isDry: (point: Point) => boolean, stream: Stream): Figure[] {
  const [relief, cover] = [RELIEF, COVER].map((looks) => looks.find(([tag]) => tags.includes(tag)));
  const looks: Look[] = relief ? [relief] : [cover ?? OPEN];
  if (relief && cover) looks.push([cover[0], cover[1], cover[2] * 0.85, FLANKS]);
  const mirror = stream.pick([-1, 1]);
  return looks.flatMap(([, motif, usual, feet]) =>
    feet.flatMap((east, index) => {
      if (index % 2) return [];
      const foot: Point = [x + mirror * east + stream.between(-1.4, 1.4), y + (feet[index + 1] ?? 0) + stream.between(-1, 1)];
      const width = usual * stream.between(0.88, 1.12);
      const sketch = new Sketch(foot, width, width * stream.between(...motif.tallness), stream);
      return isDry(foot) && isDry(sketch.at(0, 0.6)) ? sketch.figureOf(motif) : [];
    }),
  );
}

/** Points a few apart along a river, which keeps to its hexes and ends where its course does. */
function meandering(course: readonly Point[], stream: Stream): Point[] {
  let points = course.flatMap((point, index): Point[] => {
    const next = course[index + 1];
    if (!next) return [point];
    const [east, south] = direction(point, next);
    const bends = [0.3, 0.7].map((share, turn): Point => {
      const [[x, y], aside] = [along(point, next, share), (turn ? 1 : -1) * stream.between(0, 7)];
      return [x + south * aside, y - east * aside];
    });
    return [point, ...bends];
  });
  // Chaikin's corner cutting.
  for (let pass = 0; pass < 2; pass++) {
    const cut = points.flatMap((point, index) => [0.25, 0.75].map((share) => along(point, points[index + 1] ?? point, share)));
    points = [points[0] as Point, ...cut.slice(0, -1)];
  }
  return points;
}

function paintRivers(courses: readonly (readonly Point[])[]): Mark[] {
  const banks = courses.map((course, order) => brushEdges(course, (share) => 0.3 + share * (order === 0 ? 4.2 : 2.2)));
  const data = banks.map(([left, right]) => polygon([...left, ...right.toReversed()])).join("");
  return data === "" ? [] : [{ type: "path", data, stroke: 1, width: 1.2 }, { type: "path", data, fill: WATER }];
}

/** Over 0 in the sea, which fills the side of the sheet beyond the coast and bites a little way into its hexes. */
function seaOf({ grid }: Country, seaward: Point, stream: Stream): Field {
  const { width, height, cells } = grid;
  const reach = RADIUS + 9;
  const shore = new Field(width, height, 3, () => reach);
  for (const { point } of cells) shore.dig(point, 0, reach);
  const [broad, fine] = [17, 7].map((size) => Field.noise(width, height, size, stream)) as [Field, Field];
  return new Field(width, height, 3, (point) =>
    Math.min(shore.at(point) - RADIUS + 3.5, offshoreBy(point, seaward, grid)) + 3.5 * broad.at(point) + 1.6 * fine.at(point),
  );
}

function paintSea(sea: Field, { grid }: Country, stream: Stream): Mark[] {
  const shape = (level: number): string => sea.outlines(level, 2).map(loop).join("");
  return [
    { type: "path", data: shape(0), fill: WATER, stroke: 1, width: 1 },
    { type: "path", data: shape(2.8), stroke: 0, width: 0.7 },
    { type: "path", data: ripples(sea, grid.land, stream), stroke: 1, width: 0.4 },
  ];
}
