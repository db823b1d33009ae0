import type { Id } from "../model/id.ts";
import type { Stream } from "../random/stream.ts";
import type { Filling, NamedSeed, Stock } from "./generator.ts";

interface Entrant {
  readonly source: Id;
  readonly stream: Stream;
}

/**
 * What fills each room, in order. Every row draws from a stream of its own, first for its turn and then for its room,
 * so that adding, removing or moving a row leaves most of a key as it was.
 */
export function stockRooms(
  stock: Stock,
  rooms: number,
  pins: NamedSeed["pins"],
  stream: Stream,
): (Filling | undefined)[] {
  const fillings = Array.from({ length: rooms }, (_, room) => pins[room] ?? undefined);
  const present = new Set(pins.map((pin) => pin?.source));
  let empty = fillings.filter((filling) => filling === undefined).length;
  const place = (entrant: Entrant | undefined): void => {
    if (entrant === undefined || empty === 0 || present.has(entrant.source)) return;
    let room: number;
    do room = entrant.stream.integer(0, rooms - 1);
    while (fillings[room]);
    fillings[room] = { source: entrant.source };
    present.add(entrant.source);
    empty--;
  };

  for (const source of stock.required) place({ source, stream: streamFor(source, stream) });
  const drawn = inOrderOfDrawing(stock.pool, stream);
  for (const { holders } of stock.requiredTags) {
    if (!holders.some((holder) => present.has(holder))) place(drawn.find(({ source }) => holders.includes(source)));
  }
  drawn.forEach(place);
  return fillings;
}

/** Rows race with exponential waits, which orders them exactly as rolling and rerolling repeats would. */
function inOrderOfDrawing(pool: Stock["pool"], stream: Stream): Entrant[] {
  return pool
    .map(({ row, weight }) => {
      const own = streamFor(row, stream);
      return { source: row, stream: own, wait: -logarithm(1 - own.fraction()) / weight };
    })
    .sort((a, b) => a.wait - b.wait);
}

/** Leaves out the name of the file, which may change. */
function streamFor(source: Id, stream: Stream): Stream {
  return stream.fork(source.slice(source.indexOf("#") + 1));
}

/** The natural logarithm of a number from 0 to 1. Engines differ in the last digits of `Math.log`. */
function logarithm(fraction: number): number {
  let halvings = 0;
  let scaled = fraction;
  for (; scaled < 0.5; halvings++) scaled *= 2;
  const ratio = (scaled - 1) / (scaled + 1);
  let sum = 0;
  for (let power = 1, term = ratio; power < 20; power += 2, term *= ratio * ratio) sum += term / power;
  return 2 * sum - halvings * Math.LN2;
}
