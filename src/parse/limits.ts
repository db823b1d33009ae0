export const LONGEST_FILE = 2_000_000;
export const DEEPEST_NESTING = 60;
export const MOST_CELLS = 200_000;
/** In one paragraph or cell. Pairing them takes time that grows with the square of their number. */
export const MOST_MARKS = 3000;

/** Ends the reading of a file that is past a limit. */
export class PastLimit extends Error {
  constructor(
    readonly line: number,
    message: string,
    readonly hint: string,
  ) {
    super(message);
  }
}

export function nestedTooDeeply(line: number): PastLimit {
  const hint = "Use fewer lists, quotes, braces or tags within each other.";
  return new PastLimit(line, `This is nested more than ${DEEPEST_NESTING} deep.`, hint);
}

export function tooManyCells(line: number): PastLimit {
  return new PastLimit(line, `This table has more than ${MOST_CELLS} cells.`, "Split it into several tables.");
}
