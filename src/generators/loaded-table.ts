import type { Block, Cell } from "../model/block.ts";
import { type Catalogue, tableOf } from "../model/catalogue.ts";
import { text } from "../model/inline.ts";
import type { Generator } from "./generator.ts";
import { nameOfPlace } from "./read-stock.ts";
import { linkTo, sentences, type Words } from "./wording.ts";

const REAL_DICE = [4, 6, 8, 10, 12, 20, 100, 1000];

/**
 * A table for stocking rooms as they are entered. It has one number to each room and numbers are crossed off, so every
 * required room turns up exactly once, and is as likely to be the first as the last.
 */
export function loadedTableOf({ stock, rooms, span }: Generator, catalogue: Catalogue): Block[] {
  const table = tableOf(catalogue.get(stock.table ?? ""));
  const onTable: Words = table ? linkTo(table.id, table.name, span) : "";
  const required = stock.required.flatMap((id) => {
    const place = catalogue.get(id);
    return place?.type === "row" || place?.type === "section" ? [linkTo(id, nameOfPlace(place), span)] : [];
  });
  const tags = stock.requiredTags.filter(({ holders }) => !holders.some((id) => stock.required.includes(id)));
  const loaded = [
    ...required.map((link) => sentences(link)),
    ...tags.map(({ tag }) =>
      sentences(
        "Roll on ",
        onTable,
        " until you get a new place with ",
        [{ type: "tag", name: tag }],
        " (any new place, if none is left)",
      ),
    ),
  ];
  const fresh = ", rerolling any place that is already on the map";
  if (loaded.length === 0) {
    return table ? [sentences("When the party first enters a room, roll on ", onTable, `${fresh}.`)] : [];
  }

  const sides = REAL_DICE.find((each) => each >= rooms) ?? rooms;
  const line = (low: number, high: number, words: Block): Cell[] => [
    [sentences(low === high ? String(low) : `${low}–${high}`)],
    [words],
  ];
  const rows = loaded.map((words, index) => line(index + 1, index + 1, words));
  if (rooms > loaded.length) {
    const listedAbove = required.length > 0 && table?.rows.some((row) => stock.required.includes(row.id));
    const rest = table
      ? sentences("Roll on ", onTable, fresh, listedAbove ? " or listed above" : "")
      : sentences("A place of your own");
    rows.push(line(loaded.length + 1, rooms, rest));
  }
  if (sides > rooms) rows.push(line(rooms + 1, sides, sentences("Roll again")));
  return [
    sentences(
      `When the party first enters a room, roll 1d${sides} and cross that number off. `,
      "If it is crossed off already, roll again. Each number is used once, so nothing that the adventure needs is missed.",
    ),
    {
      type: "table",
      span,
      columns: [{ title: [text(`d${sides}`)], align: "center" }, { title: [text("Room")] }],
      rows,
    },
  ];
}
