import { distance } from "fastest-levenshtein";

/** The candidate that `written` is most likely a slip for, if any is close enough. */
export function nearest(written: string, candidates: Iterable<string>): string | undefined {
  const wanted = written.toLowerCase();
  let best: string | undefined;
  let fewestEdits = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - wanted.length) >= fewestEdits) continue;
    const edits = distance(wanted, candidate.toLowerCase());
    if (edits < fewestEdits && edits < wanted.length) {
      best = candidate;
      fewestEdits = edits;
    }
  }
  return best;
}

/** A hint that names the nearest candidate, or `otherwise` when none is near. */
export function didYouMean(written: string, candidates: Iterable<string>, otherwise: string): string {
  const suggestion = nearest(written, candidates);
  return suggestion === undefined ? otherwise : `Did you mean “${suggestion}”?`;
}

/** "a", "a or b", "a, b or c". */
export function listed(items: readonly string[], conjunction: "and" | "or"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "1 row", "2 rows". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
