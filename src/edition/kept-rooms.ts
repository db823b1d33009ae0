import { nearest } from "../diagnostics/suggest.ts";
import { editionOf } from "../generators/generate.ts";
import type { Filling, Generator } from "../generators/generator.ts";
import { roomsOwed } from "../generators/stock.ts";
import { type Catalogue, tableOf } from "../model/catalogue.ts";
import type { Choices, RoomChoice } from "../model/choices.ts";
import { anchorOf, documentOf, idWithin } from "../model/id.ts";
import { findMarked, markOf, wordsIn } from "./marks.ts";
import { type Place, placeFor, stockOf } from "./places.ts";

export interface KeptRooms {
  /** The generator, with the seed's rooms pinned as they were kept. */
  readonly generator: Generator;
  /** By number, the records that still hold. The author's own pins overrule the rest. */
  readonly held: ReadonlyMap<number, RoomChoice>;
  /** By number, the records whose places have gone. The dice fill those rooms. */
  readonly lost: ReadonlyMap<number, RoomChoice>;
}

/** Finds the places of an earlier key in today's sources. */
export function keptRooms(
  generator: Generator,
  seed: string,
  kept: Choices | undefined,
  catalogue: Catalogue,
): KeptRooms {
  const [held, lost] = [new Map<number, RoomChoice>(), new Map<number, RoomChoice>()];
  if (!kept) return { generator, held, lost };
  const named = editionOf(generator, seed);
  const pins = [...(named?.pins ?? [])];
  const present = new Set(pins.map((pin) => pin?.source));
  const taken = new Set(Object.values(kept.rooms).map(({ place }) => wordsIn(place ?? "")));
  const unpinned: number[] = [];
  for (const [number, room] of Object.entries(kept.rooms)) {
    const index = Number(number) - 1;
    const own = pins[index];
    const isPinned = own?.source !== undefined;
    const pinnedPlace = isPinned ? catalogue.get(own.source ?? "") : undefined;
    const source =
      room.place === undefined ? undefined : findKept(room, pinnedPlace as Place, generator, taken, catalogue)?.id;
    if (isPinned ? own.source !== source : source !== undefined && present.has(source)) continue;
    if (room.place !== undefined && source === undefined) {
      lost.set(index + 1, room);
      continue;
    }
    if ((own?.reroll ?? 0) === (room.reroll ?? 0)) held.set(index + 1, room);
    if (source === undefined) continue;
    pins[index] = { ...own, source, seededAs: room.id };
    present.add(source);
    if (!isPinned && !generator.stock.required.includes(source)) unpinned.push(index);
  }
  // What the author has come to require takes the last of the rooms that the dice chose.
  const isFull = (): boolean =>
    roomsOwed(generator.stock, present) > generator.rooms - pins.filter((pin) => pin?.source).length;
  for (
    let index = unpinned.pop();
    index !== undefined && roomsOwed(generator.stock, present) > 0 && isFull();
    index = unpinned.pop()
  ) {
    const { source, seededAs: _, ...rest } = pins[index] as Filling;
    present.delete(source);
    held.delete(index + 1);
    pins[index] = rest;
  }
  const editions = [
    { seed: seed.normalize("NFC"), span: generator.span, ...named, pins: Array.from(pins, (pin) => pin ?? null) },
  ];
  return { generator: { ...generator, seededAs: kept.seededAs, editions }, held, lost };
}

/** How a record knows `source` again. */
export function markOfPlace(source: Place, catalogue: Catalogue): string {
  const table = source.type === "row" ? tableOf(catalogue.get(source.table)) : undefined;
  return table && source.type === "row" ? markOf(source, table) : source.name;
}

function findKept(
  { id = "", place = "" }: RoomChoice,
  pinned: Place | undefined,
  generator: Generator,
  taken: ReadonlySet<string>,
  catalogue: Catalogue,
): Place | undefined {
  const table = stockOf(generator, catalogue);
  const others = [...generator.stock.required, idWithin(documentOf(generator.id), id)].map((each) =>
    catalogue.get(each),
  );
  const places = [pinned, ...(table?.rows ?? []), ...others].filter(
    (entry) => entry?.type === "row" || entry?.type === "section",
  );
  // The id of a row with no title is only its position.
  const hasId = (source: Place): boolean => {
    const written = placeFor(source.id, generator, catalogue) ?? source;
    return written.name !== "" && [anchorOf(written.id, documentOf(written.id)), ...written.aliases].includes(id);
  };
  const sections = places.filter((each) => each.type === "section" && (each.name === place || !taken.has(each.name)));
  const name = nearest(
    place,
    sections.map((each) => each.name),
  );
  return (
    (pinned && markOfPlace(pinned, catalogue) === place ? pinned : undefined) ??
    places.find(hasId) ??
    (table && findMarked(place, table, taken)) ??
    sections.find((each) => each.name === name)
  );
}
