import { describe } from "../../language/describe.ts";
import type { Block, Column } from "../../model/block.ts";
import { text } from "../../model/inline.ts";
import type { Generator } from "../generator.ts";
import type { AnnexOptions } from "../kind.ts";
import type { Plan } from "../plan.ts";
import { sentences } from "../wording.ts";
import { encounterTable, figures } from "./encounters.ts";
import { type Find, findsInWords, foodOf, sum, totalOf } from "./features.ts";
import { NEST } from "./grid.ts";
import type { Country } from "./lay-out.ts";
import type { Hexes } from "./settings.ts";

/** The food of every middle hex in one table, and then for each its small hexes and its encounters. */
export function ledger(generator: Generator<Hexes>, { detail }: Plan<Country>, options: AnnexOptions): Block[] {
  const { id, span, settings } = generator;
  const { hexes, land, populations, dungeons } = detail;
  const { groups, sizes, feeds, encounters } = settings;
  const depth = Math.min(6, options.depth + 1);
  const section = (slot: string, name: string, level: number, blocks: Block[]): Block => ({
    ...{ type: "section", id: `${id}--${slot}`, name, aliases: [], span },
    ...{ depth: level, title: [text(name)], procedure: false, blocks },
  });
  const table = (words: string[], numbers: readonly string[], rows: string[][]): Block => ({
    type: "table",
    span,
    columns: [
      ...words.map((title) => ({ title: [text(title)] })),
      ...numbers.map((title): Column => ({ title: [text(title)], align: "right" })),
    ],
    rows: rows.map((row) => row.map((cell) => [sentences(cell)])),
  });
  const smallHexes = (middle: number): Country["hexes"] => hexes.slice(middle * NEST, (middle + 1) * NEST);
  const heads = populations.map((living, middle) => {
    const below = dungeons.flatMap(({ hex, lairs }) => (hex.middle === middle ? lairs : []));
    return sum([...living, ...below].map((population) => population.heads));
  });
  const totals = (label: string, finds: readonly Find[], creatures: number): string[] => [
    label,
    ...[...foodOf(finds, groups), totalOf(finds), ...(settings.creatures ? [creatures] : [])].map(figures),
  ];
  const summary = table(
    ["Hex"],
    [...groups, "All food", ...(settings.creatures ? ["Creatures"] : [])],
    [
      ...heads.map((count, middle) => totals(`${middle + 1}`, smallHexes(middle).flatMap(findsOf), count)),
      totals("All", hexes.flatMap(findsOf), sum(heads)),
    ],
  );
  const middles = populations.map((living, middle) => {
    const rows = smallHexes(middle).map(({ label, finds }, index) => [
      label,
      land.terrain[middle * NEST + index]?.name ?? "",
      findsInWords(finds) || "–",
      String(totalOf(finds)),
    ]);
    const climate = settings.hexes > 1 ? land.climate[Math.floor(middle / NEST)] : undefined;
    return section(`ledger-${middle + 1}`, `Hex ${middle + 1}${climate ? ` (${climate.name})` : ""}`, depth, [
      table(["Hex", "Terrain", "Features and yields"], ["Food"], rows),
      ...(living.length > 0 ? [encounterTable(living, middle, depth, generator, options.catalogue)] : []),
    ]);
  });
  const aspects = [...(settings.hexes > 1 ? [] : land.climate), ...land.water].map(({ name }) => `${name}. `);
  const opening = sentences(
    ...aspects,
    `Each numbered hex is ${sizes[1]} across, and holds seven lettered hexes of ${sizes[2]}.`,
    ...(settings.creatures
      ? [
          ` One food keeps a weight of ${figures(feeds)} alive for a year. In each lettered hex, the chance of an encounter is `,
          describe(encounters, span, options.catalogue),
          dungeons.length > 0 ? ". What grows in a dungeon feeds only its lairs." : ".",
        ]
      : []),
  );
  return [section("ledger", "The ledger", options.depth, [opening, summary, ...middles])];
}

function findsOf({ finds }: Country["hexes"][number]): readonly Find[] {
  return finds;
}
