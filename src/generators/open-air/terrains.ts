import {
  boulder,
  bush,
  cactus,
  fir,
  grass,
  oak,
  palm,
  poplar,
  reeds,
  snag,
  willow,
} from "../../drawing/scenery/plants.ts";
import { dune, hill, mesa, peak } from "../../drawing/scenery/relief.ts";
import type { Motif } from "../../drawing/scenery/sketch.ts";

/** A motif and how wide to draw it. */
export type Sized = readonly [motif: Motif, width: number];

/** What stands on the ground between the paths. */
export interface Landscape {
  /** Placed in this order, each wherever it fits. */
  readonly relief: readonly Sized[];
  /** The share of the ground that has no relief, roughly. */
  readonly lowland: number;
  /** Neighbours in this list grow side by side. */
  readonly trees: readonly Sized[];
  /** The share of the free ground that is wooded, roughly. */
  readonly wooded: number;
  /** Strewn over what is left. */
  readonly litter: readonly Sized[];
  readonly water?: "pools" | "sea";
}

export const LANDSCAPES = {
  forest: {
    relief: [
      [hill, 58],
      [hill, 46],
      [hill, 36],
      [hill, 27],
    ],
    lowland: 0.25,
    trees: [
      [fir, 7.5],
      [oak, 10.5],
      [oak, 9.5],
      [poplar, 6],
    ],
    wooded: 0.85,
    litter: [
      [grass, 4],
      [grass, 4],
      [bush, 5],
    ],
  },
  swamp: {
    relief: [],
    lowland: 1,
    trees: [
      [snag, 8],
      [willow, 13],
      [willow, 11],
      [oak, 10],
    ],
    wooded: 0.5,
    litter: [
      [reeds, 7],
      [reeds, 6],
      [reeds, 8],
      [bush, 5],
    ],
    water: "pools",
  },
  mountains: {
    relief: [
      [peak, 72],
      [peak, 56],
      [peak, 42],
      [peak, 30],
      [peak, 21],
    ],
    lowland: 0.05,
    trees: [
      [fir, 6.5],
      [fir, 5.5],
    ],
    wooded: 0.55,
    litter: [
      [boulder, 5],
      [grass, 4],
      [grass, 3.5],
    ],
  },
  canyon: {
    relief: [
      [mesa, 68],
      [mesa, 52],
      [mesa, 38],
      [mesa, 26],
      [mesa, 18],
    ],
    lowland: 0.05,
    trees: [
      [bush, 6],
      [cactus, 6],
      [boulder, 7],
    ],
    wooded: 0.25,
    litter: [
      [boulder, 4.5],
      [grass, 4],
      [grass, 3.5],
    ],
  },
  desert: {
    relief: [
      [dune, 66],
      [dune, 50],
      [dune, 38],
      [dune, 27],
    ],
    lowland: 0.05,
    trees: [
      [palm, 12],
      [palm, 10],
    ],
    wooded: 0.15,
    litter: [
      [boulder, 4.5],
      [grass, 3.5],
      [grass, 3],
    ],
  },
  coast: {
    relief: [
      [hill, 46],
      [hill, 35],
      [hill, 25],
    ],
    lowland: 0.3,
    trees: [
      [fir, 7],
      [oak, 9.5],
      [bush, 6.5],
    ],
    wooded: 0.55,
    litter: [
      [grass, 4],
      [grass, 4],
      [boulder, 5],
    ],
    water: "sea",
  },
} as const satisfies Record<string, Landscape>;

export type Terrain = keyof typeof LANDSCAPES;

export const TERRAINS = Object.keys(LANDSCAPES) as Terrain[];
