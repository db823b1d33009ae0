import { listed } from "../../diagnostics/suggest.ts";
import { describe } from "../../language/describe.ts";
import type { Block } from "../../model/block.ts";
import type { Catalogue } from "../../model/catalogue.ts";
import type { Expression } from "../../model/expression.ts";
import type { Generator } from "../generator.ts";
import { linkTo, sentences, steps, type Words } from "../wording.ts";
import { figures } from "./encounters.ts";
import type { Hexes, Source } from "./settings.ts";

export function recipe({ settings, span, costUnit }: Generator<Hexes>, catalogue: Catalogue): Block[] {
  const { hexes, sizes, terrain, climate, water, variety, groups, mustHave, dungeons, creatures, featuresAt } =
    settings;
  const told = (roll: Expression): Words => describe(roll, span, catalogue);
  const each = (sources: readonly Source[]): Words[] =>
    sources.flatMap((source, index) => [
      index > 0 ? ", then " : "",
      "stated" in source ? `take “${source.stated.name}”` : told(source.rolled),
    ]);
  const all: (Words[] | false | undefined)[] = [
    [
      `On hex paper, ring a hex with its six neighbours, and letter them a to g from the middle, then clockwise from north. Each is ${sizes[2]} across and takes ${costUnit} to cross. `,
      `The seven make a hex of ${sizes[1]}. Fit six more such round it, and number them likewise: that is a hex of ${sizes[0]}.`,
      hexes > 1 ? ` Draw ${hexes} of those.` : "",
    ],
    climate.length > 0 && [`For the climate of each hex of ${sizes[0]}, `, ...each(climate), "."],
    [
      "For the terrain of each numbered hex, ",
      ...each(terrain),
      ".",
      ...(variety ? [" A lettered hex may differ (", told(variety), "), and then rolls for itself."] : []),
    ],
    water.length > 0 && [
      "For water, ",
      ...each(water),
      ". A coast takes the outer hexes along one side. A river runs from the far side to one of those, round high ground, and any more rivers join it.",
    ],
    featuresAt && [
      "Go down ",
      linkTo(featuresAt.id, featuresAt.name, span),
      " a row at a time. Roll its chance in every lettered hex that suits it, and where it comes up, its food. ",
      mustHave.length > 0 ? `For ${listed(mustHave, "and")}, go round again until the map has one. ` : "",
      `Total each numbered hex’s food as ${listed(groups, "and")}. Its richest lettered hex takes its number in the key.`,
    ],
    dungeons && [
      "For each dungeon, ",
      told(dungeons),
      ". It keeps its own food, for ",
      told(settings.lairs),
      " species.",
    ],
    creatures && [
      "In each numbered hex, ",
      told(creatures),
      " until it has ",
      told(settings.spread),
      " species that eat, and an eater for each kind of food. Pass over any that it does not suit or cannot feed. ",
      `Share each kind evenly among its eaters. A species numbers its food × ${figures(settings.feeds)} ÷ its weight, rounded down. For one that eats nothing, roll its number.`,
    ],
    creatures && [
      "Give each species one face of a d12, and deal out the rest in proportion to what they eat. That is the hex’s table of encounters, which come on ",
      told(settings.encounters),
      " in each lettered hex.",
    ],
  ];
  return [steps(all.flatMap((step) => (step ? sentences(...step) : [])))];
}
