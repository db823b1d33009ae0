import { counted } from "../../diagnostics/wording.ts";
import { describe } from "../../language/describe.ts";
import type { Block } from "../../model/block.ts";
import type { Catalogue } from "../../model/catalogue.ts";
import type { Expression } from "../../model/expression.ts";
import type { Generator } from "../generator.ts";
import { linkTo, sentences, steps, type Words } from "../wording.ts";
import type { Rooms } from "./settings.ts";

export function recipe({ rooms, each, wandering, span, settings }: Generator<Rooms>, catalogue: Catalogue): Block[] {
  const { start, square, entrance, trap, exits, shape, size, zone, zoneLength, details, names, ends, loops } = settings;
  const rolling = (before: string, expression: Expression | undefined, after = ""): Words[] =>
    expression ? [`${before} (`, describe(expression, span, catalogue), `)${after}`] : [];
  const procedure = catalogue.get(each ?? "");
  const all: Words[][] = [
    [
      `Take squared paper, at ${square} to a square. Near the top, mark the way in${start.title ? ` (${start.title})` : ""}.`,
    ],
    [
      "When the party takes an exit, draw a few squares of passage.",
      ...rolling(" Find what stands at its end", entrance, "."),
      ...rolling(" Check that for a trap", trap, "."),
    ],
    [
      "Draw the room beyond, from 5 squares long for the smallest to 13 for the largest.",
      ...rolling(" Find its size", size, "."),
      ...rolling(" Find its shape", shape, ", and run two shapes together as one floor."),
    ],
    rolling("Give it exits", exits, ", not counting the way in. Spread them round the walls."),
    zone
      ? [
          "It is in the zone of the room before it, unless that zone is full.",
          ...rolling(" If so, start another", zone),
          ...rolling(" and note how many rooms it has", zoneLength, "."),
        ]
      : [],
    [
      ...details.flatMap((detail, index) => [index === 0 ? "Dress it (" : "; ", describe(detail, span, catalogue)]),
      details.length > 0 ? "). " : "",
      ...rolling("Name it", names, ". "),
      ...(procedure && "name" in procedure
        ? ["Then go through ", linkTo(procedure.id, procedure.name, span), ". "]
        : []),
      ...rolling("Check for wanderers", wandering, "."),
    ],
    [
      `Stop at ${counted(rooms, "room")}. `,
      loops > 0 ? "Join spare exits that lie near each other, without crossing anything. The rest" : "Spare exits",
      ...(ends ? rolling(" lead out", ends, ".") : [" run off the map."]),
    ],
  ];
  return [steps(all.filter((step) => step.some((words) => words !== "")).map((step) => sentences(...step)))];
}
