import type { Id } from "../../model/id.ts";
import type { Design } from "../design.ts";
import { type Body, fillBody, type Region } from "./body.ts";
import { Footnotes } from "./footnotes.ts";
import type { Insert, Mark, Slice } from "./slice.ts";

/** What one page's text area holds. */
export type Leaf = readonly Region[];

/** The cover is page 1. */
export const FIRST_LEAF = 2;

/** The text goes on under a map's key if that leaves at least this share of the page. */
const WORTH_FILLING = 0.4;

/** Cuts the book's slices into pages, with footnotes below them and inserts between them. */
export function paginate(slices: readonly Slice[], notes: ReadonlyMap<Id, readonly Slice[]>, design: Design): Leaf[] {
  const footnotes = new Footnotes(notes, design);
  const leaves: Leaf[] = [];
  const inserts: Insert[] = [];
  const end = slices.findLastIndex((slice) => slice.height > 0 || slice.marks.length > 0) + 1;
  let next = 0;

  const addLeaf = (fill: (bottom: number, bare: boolean) => Body): Body => {
    const body = footnotes.share((bottom) => fill(bottom, !footnotes.spilling));
    const leaf = [...body.regions, ...footnotes.setBelow(body)];
    leaves.push(leaf);
    for (const mark of marksOn(leaf)) if (mark.type === "insert") inserts.push(mark);
    return body;
  };
  const fillText = (top: number, bottom: number, bare: boolean): Body =>
    fillBody({ slices, start: next, end }, { top, bottom, bare }, design);

  const addInsert = ({ slices: own, spread }: Insert): void => {
    for (let start = 0; start < own.length; ) {
      const fillOwn = (bottom: number, bare: boolean): Body =>
        fillBody({ slices: own, start, end: own.length }, { top: 0, bottom, bare }, design);
      const alone = fillOwn(design.textHeight, true);
      const top = alone.bottom + 2 * design.leading;
      const shares = spread && alone.next === own.length && top < design.textHeight * (1 - WORTH_FILLING);
      if (shares && !footnotes.spilling) {
        next = addLeaf((bottom) => {
          const text = fillText(top, bottom, false);
          const { regions } = alone;
          return {
            ...text,
            regions: [...regions, ...text.regions],
            bottom: text.next > next ? text.bottom : alone.bottom,
          };
        }).next;
        return;
      }
      start = addLeaf(fillOwn).next;
    }
  };

  let lastText: Leaf | undefined;
  while (next < end || inserts.length > 0 || footnotes.spilling) {
    const leftHand = (leaves.length + FIRST_LEAF) % 2 === 0;
    const ready = footnotes.spilling ? -1 : inserts.findIndex((insert) => leftHand || !insert.spread);
    if (ready !== -1) inserts.splice(ready, 1).forEach(addInsert);
    else if (next >= end && !footnotes.spilling && lastText && lastText === leaves.at(-1)) {
      // No text is left to fill the page before the spread, so it goes ahead of the last page instead.
      leaves.pop();
      inserts.splice(0, 1).forEach(addInsert);
      leaves.push(lastText);
    } else {
      next = addLeaf((bottom, bare) => fillText(0, bottom, bare)).next;
      lastText = leaves.at(-1);
    }
  }
  return leaves;
}

export function marksOn(leaf: Leaf): Mark[] {
  return leaf.flatMap((region) => region.placed.flatMap((each) => each.slice.marks));
}
