import type { Id } from "./id.ts";

/** Notes are numbered in the order in which they are first called. `called` holds the numbers given so far. */
export function numberNote(note: Id, called: Map<Id, number>): number {
  const number = called.get(note) ?? called.size + 1;
  called.set(note, number);
  return number;
}
