import type { Document } from "../model/document.ts";
import type { Id } from "../model/id.ts";

/** A generator's document as one seed makes it: a map, its key, and only the rooms in play. */
export interface Edition {
  /** The id of the generator's block. */
  readonly generator: Id;
  /** The document that it was keyed from. What it keeps of that has the same ids, so anchors are made against this. */
  readonly source: Id;
  readonly seed: string;
  /** The author's title for it, or else its seed. */
  readonly title: string;
  /** One line that tells it from the other editions. */
  readonly summary: string;
  /** Has an id of its own, such as `malculmus-forest/bitter`. References to a room's source already lead to the room. */
  readonly document: Document;
}
