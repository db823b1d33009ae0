import type { SearchPage } from "../../html/search.ts";

/** In characters, before the first match and in all. */
const [LEAD, EXCERPT] = [40, 150];
const MOST_WORDS = 8;

export interface Hit {
  readonly path: string;
  readonly anchor: string;
  readonly heading: string;
  /** The title of its page, if it is not the page itself. */
  readonly page: string;
  readonly text: string;
}

/** Finds the parts that have every word of a query, the best first. A scan of megabytes takes a few milliseconds. */
export function searcher(pages: readonly SearchPage[]): (query: string) => Hit[] {
  const parts = pages.flatMap(([path, all]) =>
    all.map(([anchor, heading, text]) => {
      const page = anchor && (all[0]?.[1] ?? "");
      return { hit: { path, anchor, heading, page, text }, heading: fold(heading), page: fold(page), text: fold(text) };
    }),
  );
  return (query) => {
    const words = wordsOf(query);
    const phrase = words.join(" ");
    const scored = parts.flatMap(({ hit, heading, page, text }) => {
      let score = 0;
      for (const word of words) {
        const points = 10 * strength(heading, word) + strength(text, word);
        if (points === 0 && !page.includes(word)) return [];
        score += points;
      }
      if (score === 0) return [];
      return { hit, score: score + (heading === phrase ? 100 : 0) + (text.includes(phrase) ? 2 * words.length : 0) };
    });
    return scored.sort((a, b) => b.score - a.score).map(({ hit }) => hit);
  };
}

/** The words round the first match. Every second piece is a match. */
export function excerpt(text: string, query: string): string[] {
  const words = wordsOf(query);
  const folded = fold(text);
  const places = words.map((word) => folded.indexOf(word)).filter((at) => at >= 0);
  const first = places.length > 0 ? Math.min(...places) : 0;
  const space = text.indexOf(" ", first - LEAD);
  const start = first <= LEAD ? 0 : space >= 0 && space < first ? space + 1 : first - LEAD;
  const end = Math.min(start + EXCERPT, text.length);
  const pieces: string[] = [];
  let from = start;
  for (let at = start; at < end; at++) {
    const word = at < from ? undefined : words.find((each) => folded.startsWith(each, at));
    if (word === undefined) continue;
    pieces.push(text.slice(from, at), text.slice(at, at + word.length));
    from = at + word.length;
  }
  pieces.push(text.slice(from, end) + (end < text.length ? "…" : ""));
  return pieces.map((piece, index) => (index === 0 && start > 0 ? `…${piece}` : piece));
}

function wordsOf(query: string): string[] {
  return fold(query.normalize())
    .split(/[\s"]+/)
    .filter(Boolean)
    .slice(0, MOST_WORDS);
}

/** Without capitals, accents or curled quotes, and of the same length, so that a match can be marked in the original. */
function fold(text: string): string {
  return text
    .replace(/[\u00c0-\u052f\u1e00-\u1fff]/g, (letter) => letter.normalize("NFD").charAt(0))
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .toLowerCase();
}

/** 3 for a whole word, 2 for the start of one, 1 for any other part. */
function strength(text: string, word: string): number {
  const isEdge = (at: number): boolean => !/[\p{L}\p{N}]/u.test(text.charAt(at));
  let best = 0;
  for (let at = text.indexOf(word); at >= 0 && best < 3; at = text.indexOf(word, at + 1)) {
    best = Math.max(best, !isEdge(at - 1) ? 1 : isEdge(at + word.length) ? 3 : 2);
  }
  return best;
}
