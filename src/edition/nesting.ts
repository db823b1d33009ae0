import type { Room } from "../model/block.ts";
import type { Id } from "../model/id.ts";
import { type Inline, text } from "../model/inline.ts";
import { mapInlineRuns } from "../model/walk.ts";

/** An edition of another generator that one room leads to. */
export interface Onward {
  readonly generator: Id;
  readonly seed: string;
  /** The name of the room. */
  readonly from: string;
}

/** Gives each of a room's links to another generator the seed that it leads to, and says so for those with no device. */
export function withOnwardSeeds(room: Room, seed: string, own: Id, found: Onward[]): Room {
  const seen = new Set<Id>();
  const inRun = (inlines: readonly Inline[]): Inline[] =>
    inlines.flatMap((inline): Inline[] => {
      if (inline.type !== "reference" || inline.generator === undefined || inline.generator === own)
        return ["children" in inline ? { ...inline, children: inRun(inline.children) } : inline];
      if (seen.has(inline.generator)) return [{ ...inline, seed }];
      seen.add(inline.generator);
      found.push({ generator: inline.generator, seed, from: room.name });
      return [{ ...inline, seed }, text(` (seed “${seed}”)`)];
    });
  return { ...room, blocks: mapInlineRuns(room.blocks, inRun) };
}
