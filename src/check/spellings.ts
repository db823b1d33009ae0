import { didYouMean } from "../diagnostics/suggest.ts";

/** Each suggestion looks at every spelling, so past this many looks in all, hints go without. */
const MOST_LOOKS = 3_000_000;

/** The right spellings of some names, for “Did you mean…?” */
export class Spellings {
  readonly #known = new Set<string>();
  #looks = 0;

  add(spelling: string): void {
    this.#known.add(spelling);
  }

  has(spelling: string): boolean {
    return this.#known.has(spelling);
  }

  suggest(written: string, otherwise: string): string {
    this.#looks += this.#known.size;
    return this.#looks > MOST_LOOKS ? otherwise : didYouMean(written, this.#known, otherwise);
  }
}
