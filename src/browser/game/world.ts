import type { Edition } from "../../edition/edition.ts";
import { keyOf } from "../../edition/key.ts";
import { gazetteerOf, roomId } from "../../edition/rooms.ts";
import { type Exit, exitsOf } from "../../generators/exits.ts";
import type { Generator } from "../../generators/generator.ts";
import type { Plan, PlanNode } from "../../generators/plan.ts";
import type { Block, Section, Tracker } from "../../model/block.ts";
import { type Catalogue, contentOf } from "../../model/catalogue.ts";
import { documentOf, type Id } from "../../model/id.ts";
import { inlineText, withCapital } from "../../model/plain-text.ts";
import { rowsIn } from "../../model/trail.ts";
import { visit } from "../../model/walk.ts";
import { paragraph, ROLLED } from "../../roll/value.ts";
import type { Keyed, KeyedStage } from "./keyed.ts";
import { ruledPlace } from "./rules.ts";
import type { Game, Party } from "./save.ts";

/** An edition as a party moves through it. */
export interface World extends Keyed {
  readonly generator: Generator;
  readonly plan: Plan;
  /** By the ids of their nodes. */
  readonly stops: ReadonlyMap<string, Stop>;
  readonly trackers: readonly Tracker[];
  /** The clock that travel moves. */
  readonly clock: Tracker | undefined;
}

/** Anywhere that the party can be. */
export interface Stop {
  readonly node: PlanNode;
  /** Without its number, and as it stands in a sentence. */
  readonly name: string;
  readonly blocks: readonly Block[];
  readonly exits: readonly Exit[];
  /** What rolls there are made under: the author's text as it was before keying, with its tags and overrides. */
  readonly place: Section;
}

interface WorldStage extends KeyedStage {
  settingOf(game: Game): World;
}

export function worldStage(stage: KeyedStage, generator: Generator, sources: Catalogue): WorldStage {
  let latest: { keyed: Keyed; bare: World; rules?: Party["rules"]; world: World } | undefined;
  const settingOf = (game: Game): World => {
    const keyed = stage.settingOf(game);
    const rules = game.party?.rules;
    if (latest?.keyed !== keyed || latest.rules !== rules) {
      const bare = latest?.keyed === keyed ? latest.bare : worldOf(keyed, generator, sources);
      const places = [...bare.stops.values()].map((stop) => ruledPlace(stop, rules ?? {}, bare.catalogue));
      const catalogue = new Map([...bare.catalogue, ...places.map((place) => [place.id, place] as const)]);
      latest = { keyed, bare, rules, world: { ...bare, catalogue } };
    }
    return latest.world;
  };
  return { ...stage, settingOf };
}

/** Where the party is. If an edit has taken that place off the map, it is back at the start. */
export function stopOf({ party }: Game, { stops }: World): Stop {
  return stops.get(party?.at ?? "") ?? (stops.values().next().value as Stop);
}

/** “3 Hollow”. */
export function titleOf({ node, name }: Stop): string {
  return node.key === null ? withCapital(name) : `${node.key} ${name}`;
}

function worldOf(keyed: Keyed, given: Generator, sources: Catalogue): World {
  const { edition, catalogue } = keyed;
  const key = keyOf(given, edition.seed, sources, edition.choices);
  const { generator, plan } = key;
  const exits = exitsOf(plan);
  const { nameOf } = gazetteerOf(key);
  const stops = key.entries.map(({ node, place, title, blocks }): [string, Stop] => {
    const room = node.key === null ? undefined : catalogue.get(roomId(generator, node.key));
    const source = place ?? (room && sources.get(generator.each ?? ""));
    const stop = {
      node,
      name: title || inlineText(nameOf(node)),
      blocks: room?.type === "room" ? room.blocks : blocks,
      exits: exits.get(node.id) ?? [],
      place: placeOf(node, generator, [...(source ? contentOf(source) : []), ...rowsBehind(blocks, sources)]),
    };
    return [node.id, stop];
  });
  const trackers = trackersFor(edition, catalogue);
  const clock = trackers.find(({ kind }) => kind === "clock");
  return { ...keyed, generator, plan, stops: new Map(stops), trackers, clock };
}

function placeOf({ id, tags = [] }: PlanNode, generator: Generator, written: readonly Block[]): Section {
  const blocks = [paragraph(tags.map((name) => ({ type: "tag", name }))), ...written];
  const nameless = { name: "", aliases: [], title: [], span: ROLLED };
  return { type: "section", id: `${generator.id}--at-${id}`, ...nameless, depth: 2, procedure: false, blocks };
}

/** The text of every row that was drawn for a place, since any of them may have a tag or an override. */
function rowsBehind(blocks: readonly Block[], sources: Catalogue): Block[] {
  const rows = new Set<Id>();
  visit(blocks, {
    inline(inline) {
      if (inline.type === "settled") for (const row of rowsIn(inline.trail)) rows.add(row);
    },
  });
  return [...rows].flatMap((id) => sources.get(id) ?? []).flatMap(contentOf);
}

/** Those beside the generator come first. */
function trackersFor({ source }: Edition, catalogue: Catalogue): Tracker[] {
  const isNear = ({ id }: Tracker): number => Number(documentOf(id) === source);
  return [...catalogue.values()].filter((entry) => entry.type === "tracker").sort((a, b) => isNear(b) - isNear(a));
}
