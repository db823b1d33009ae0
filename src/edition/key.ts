import { planOf, streamOf } from "../generators/generate.ts";
import type { Generator } from "../generators/generator.ts";
import type { Plan, PlanNode } from "../generators/plan.ts";
import { Roller } from "../generators/roller.ts";
import type { Block } from "../model/block.ts";
import { type Catalogue, tableOf } from "../model/catalogue.ts";
import { anchorOf, documentOf, UniqueNames } from "../model/id.ts";
import { type Inline, text } from "../model/inline.ts";
import { blocksOf } from "../model/walk.ts";
import type { RollContext } from "../roll/result.ts";
import { drawRow, settle } from "../roll/roll.ts";
import type { PlayState } from "../roll/state.ts";
import { paragraph } from "../roll/value.ts";
import { splitTitle } from "./gist.ts";
import { type Place, placeFor } from "./places.ts";
import { isCallout, rewriteBlocks } from "./rewrite.ts";

/** One seed's plan, and what is in each of its places. */
export interface Key {
  readonly plan: Plan;
  /** One for each of the plan's nodes, in the same order. */
  readonly entries: readonly KeyEntry[];
  /** What the rooms' braces have used up and decided. */
  readonly state: PlayState;
}

export interface KeyEntry {
  readonly node: PlanNode;
  readonly place?: Place;
  /** Empty for a nameless place, such as an intersection. */
  readonly title: string;
  /** With their braces settled. */
  readonly blocks: readonly Block[];
}

/** Plans a map and settles its rooms in key order. It draws nothing, so it is quick enough to search seeds with. */
export function keyOf(generator: Generator, seed: string, catalogue: Catalogue): Key {
  const roller = new Roller(catalogue);
  const plan = planOf(generator, seed, roller);
  const streams = streamOf(generator, seed).fork("rooms");
  const uses = new UniqueNames();
  const each = placeFor(generator.each, generator, catalogue);
  let { state } = roller;
  const entries = plan.nodes.map((node): KeyEntry => {
    const place = placeFor(node.source, generator, catalogue);
    const written = place ?? (node.key === null ? undefined : each);
    const rolled = rolledFor(node);
    if (!written) return { node, title: node.title ?? (node.key === null ? "" : "Empty"), blocks: rolled };
    // The stream follows the place and not its number, so that moving a room or a file leaves its rolls alone.
    const stream = streams.fork(place ? uses.claim(anchorOf(place.id, documentOf(place.id))) : `node ${node.id}`);
    const settled = settlePlace(written, { catalogue, stream, state, live: false, here: written.id });
    state = settled.state;
    const blocks = rewriteBlocks(settled.blocks, (block) => (isCallout(block, "toolkit") ? [] : [block]));
    const named = place?.name === "" ? splitTitle(blocks) : { title: written.name, blocks };
    return { node, place, title: node.title ?? named.title, blocks: [...rolled, ...named.blocks] };
  });
  return { plan, entries, state: { ...state, here: undefined } };
}

/** What the kind rolled for a place, with its facts run together in one paragraph. */
function rolledFor({ facts = [], blocks = [] }: PlanNode): readonly Block[] {
  const words = facts.flatMap(({ label, value }, index): Inline[] => [
    ...(index > 0 ? [text(" · ")] : []),
    { type: "styled", style: "strong", children: [text(`${label}:`)] },
    text(" "),
    ...value,
  ]);
  return words.length > 0 ? [paragraph(words), ...blocks] : blocks;
}

/** Braces that pass a limit are left as instructions, so that the room loses none of its text. */
function settlePlace(place: Place, context: RollContext): { blocks: readonly Block[]; state: PlayState } {
  const table = place.type === "row" ? tableOf(context.catalogue.get(place.table)) : undefined;
  const written = place.type === "row" ? blocksOf(place) : place.blocks;
  const { blocks, state, problem } = table ? drawRow(table, place.id, context) : settle(written, context);
  if (problem) return { blocks: written, state };
  return { blocks: table && place.title.length > 0 ? blocks.slice(1) : blocks, state };
}
