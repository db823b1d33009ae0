import { editionOf, planOf, streamOf } from "../generators/generate.ts";
import type { Generator } from "../generators/generator.ts";
import { gistOf, shortened, splitTitle } from "../generators/gist.ts";
import type { Plan, PlanNode } from "../generators/plan.ts";
import { untagged } from "../generators/reading.ts";
import { Roller } from "../generators/roller.ts";
import { type Block, isCallout } from "../model/block.ts";
import { type Catalogue, tableOf } from "../model/catalogue.ts";
import type { Choices, RoomChoice } from "../model/choices.ts";
import { anchorOf, documentOf, UniqueNames } from "../model/id.ts";
import { type Inline, strong, text } from "../model/inline.ts";
import { withCapital } from "../model/plain-text.ts";
import { blocksOf } from "../model/walk.ts";
import type { Effort, RollContext } from "../roll/result.ts";
import { drawRow, settle } from "../roll/roll.ts";
import { FRESH_STATE, type PlayState } from "../roll/state.ts";
import { paragraph } from "../roll/value.ts";
import { DrawLog } from "./draw-log.ts";
import { keptRooms, markOfPlace } from "./kept-rooms.ts";
import { wordsIn } from "./marks.ts";
import { type Place, placeFor } from "./places.ts";
import { rewriteBlocks } from "./rewrite.ts";

/** One seed's plan, and what is in each of its places. */
export interface Key {
  /** As it was keyed: with any kept rooms pinned. */
  readonly generator: Generator;
  readonly plan: Plan;
  /** One for each of the plan's nodes, in the same order. */
  readonly entries: readonly KeyEntry[];
  /** What the rooms' braces have used up and decided. */
  readonly state: PlayState;
  /** What the kept choices name that the sources no longer have. The dice stand in for each. */
  readonly missing: readonly Missing[];
  readonly effort: Effort;
  /** All that it takes to key the same again after the sources have been edited. */
  choices(): Choices;
}

export interface KeyEntry {
  readonly node: PlanNode;
  readonly place?: Place;
  /** What its dice are seeded from, which no edit changes once it is kept. */
  readonly seededAs: string;
  /** Empty for a nameless place, such as an intersection. */
  readonly title: string;
  /** With their braces settled. */
  readonly blocks: readonly Block[];
}

export interface Missing {
  /** None when it was drawn for the map. */
  readonly room?: number;
  readonly words: string;
}

/** Plans a map and settles its rooms in key order. It draws nothing, so it is quick enough to search seeds with. */
export function keyOf(
  given: Generator,
  seed: string,
  catalogue: Catalogue,
  kept: Choices | undefined = editionOf(given, seed)?.choices,
  start: PlayState = FRESH_STATE,
): Key {
  const { generator, held, lost } = keptRooms(given, seed, kept, catalogue);
  const mapLog = new DrawLog(kept?.map, catalogue);
  const roller = new Roller(catalogue, mapLog.steer);
  roller.state = start;
  const plan = planOf(generator, seed, roller);
  const streams = streamOf(generator, seed).fork("rooms");
  const uses = new UniqueNames();
  const each = placeFor(generator.each, generator, catalogue);
  const logs = new Map<PlanNode, DrawLog>();
  const { effort } = roller;
  let { state } = roller;

  const entries = plan.nodes.map((node): KeyEntry => {
    const place = placeFor(node.source, generator, catalogue);
    // The stream follows the place and not its number, so that moving a room or a file leaves its rolls alone.
    const seededAs = uses.claim(
      place && node.stocked ? (node.seededAs ?? anchorOf(place.id, documentOf(place.id))) : node.id,
    );
    const written = place ?? (node.key === null ? undefined : each);
    const around = (blocks: readonly Block[]): Block[] => [
      ...rolledFor(node),
      ...blocks,
      ...(node.after ?? []),
      ...noteFor(node),
    ];
    if (!written)
      return { node, seededAs, title: node.title ?? (node.key === null ? "" : "Empty"), blocks: around([]) };
    const log = node.key === null ? mapLog : new DrawLog(held.get(node.key)?.draws, catalogue);
    logs.set(node, log);
    const stream = streams.fork(node.reroll ? `${seededAs} ${node.reroll}` : seededAs);
    const settled = settlePlace(written, {
      catalogue,
      stream,
      state,
      effort,
      steer: log.steer,
      live: false,
      here: written.id,
    });
    state = settled.state;
    const blocks = rewriteBlocks(settled.blocks, (block) => (isCallout(block, "toolkit") ? [] : [block]));
    // The tags of a row that the kind drew speak to the map, and the node has them already.
    const plain = place?.type === "row" && !node.stocked ? untagged(blocks) : blocks;
    const named = place?.name === "" ? splitTitle(plain) : { title: written.name, blocks: plain };
    return { node, place, seededAs, title: node.title ?? named.title, blocks: around(named.blocks) };
  });

  const rooms = entries.flatMap((entry) => {
    const { key: room } = entry.node;
    return room === null ? [] : { ...entry, room, log: logs.get(entry.node) };
  });
  const missing = [
    ...[...mapLog.missing].map((words) => ({ words })),
    ...rooms.flatMap(({ room, log }) => {
      const gone = lost.has(room) ? [wordsIn(lost.get(room)?.place ?? "")] : [...(log?.missing ?? [])];
      return gone.map((words) => ({ room, words }));
    }),
  ];
  const choices = (): Choices => {
    const records = rooms.map(({ room, node, seededAs, log }): [number, RoomChoice] => {
      const source = catalogue.get(node.source ?? "") as Place | undefined;
      const place = node.stocked && source && { id: seededAs, place: markOfPlace(source, catalogue) };
      return [room, lost.get(room) ?? { ...place, reroll: node.reroll, draws: log?.draws }];
    });
    return { seededAs: generator.seededAs ?? generator.name, map: mapLog.draws, rooms: Object.fromEntries(records) };
  };
  return { generator, plan, entries, state: { ...state, here: undefined }, missing, effort, choices };
}

/** A place in one line: its own first sentence, or else the first thing that its kind rolled and what was put there. */
export function gistOfEntry({ node: { facts = [] }, place, blocks }: KeyEntry): string {
  const [first] = facts;
  if (!first) return gistOf(blocks);
  const written = gistOf(blocks.slice(1));
  if (place && written) return written;
  const values = facts.map(({ label, value }) => {
    const words = gistOf([paragraph(value)]).replace(/\.$/, "");
    return /^\P{L}+$/u.test(words) ? `${label} ${words}` : words;
  });
  const line = written ? `${values[0]}. ${written}` : `${values.join("; ")}.`;
  return shortened(withCapital(line));
}

function noteFor({ note }: PlanNode): Block[] {
  if (!note) return [];
  const blocks = note.split(/\n+/).map((line) => paragraph([text(line)]));
  return [{ type: "callout", kind: "note", title: [], folded: false, blocks }];
}

/** What the kind rolled for a place, with its facts run together in one paragraph. */
function rolledFor({ facts = [], blocks = [] }: PlanNode): readonly Block[] {
  const words = facts.flatMap(({ label, value }, index): Inline[] => [
    ...(index > 0 ? [text(" · ")] : []),
    strong([text(`${label}:`)]),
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
