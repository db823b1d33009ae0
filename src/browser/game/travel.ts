import { counted } from "../../diagnostics/wording.ts";
import { costInWords } from "../../edition/exits.ts";
import type { Exit } from "../../generators/exits.ts";
import { clockReading } from "../../html/tracker.ts";
import type { Expression } from "../../model/expression.ts";
import type { Id } from "../../model/id.ts";
import { inlineText, withCapital } from "../../model/plain-text.ts";
import { areaPast } from "./beyond.ts";
import { editing } from "./memory.ts";
import { type Moment, type Request, withRoll } from "./rolls.ts";
import { type Game, MOST_GROWN, type Party } from "./save.ts";
import { type Stop, stopOf, titleOf, type World } from "./world.ts";

/** Between places no overrides apply, whatever was last drawn. */
const NOWHERE = "";

export function partyOf(game: Game, world: World): Party {
  const at = stopOf(game, world).node.id;
  return game.party ?? { at, visited: [at], opened: [], time: 0, reveal: false, rules: {} };
}

export function withParty(game: Game, world: World, edit: (party: Party) => Partial<Party>): Game {
  const party = partyOf(game, world);
  return { ...game, party: { ...party, ...edit(party) } };
}

/** Puts the party at `stop`, with no time and no checks. */
export function placed(game: Game, world: World, stop: Stop, how: string, { today }: Moment): Game {
  const { id } = stop.node;
  const keeping = editing(game, world, ({ kept }) => ({ kept: { ...kept, ...stop.node.kept } }));
  const moved = withParty(keeping, world, ({ visited }) => ({ at: id, visited: [...new Set([...visited, id])] }));
  return { ...moved, log: [...game.log, { kind: "move", on: today, title: titleOf(stop), text: how }] };
}

/**
 * Takes an exit. Each point of its cost moves the clock a step and makes one check, the last of them under the rules
 * of the place that is reached. Where the clock comes to steps of rest, the party camps through them and goes on.
 */
export function travelled(before: Game, known: World, exit: Exit, moment: Moment): Game {
  const game = withRoomPast(exit, before, known);
  const world = known.after(game);
  const from = stopOf(game, world);
  const to = world.stops.get(exit.to.id) as Stop;
  const words = wordsFor(exit, from, world);
  const way = [words && inlineText(words), costOf(exit, world)].filter(Boolean).join(", ");
  let next = placed(game, world, to, `${withCapital(exit.bearing)} from ${from.name}${way && `: ${way}`}.`, moment);
  const between = { check: world.generator.wandering ?? checkAt(to, world), here: NOWHERE };
  // Where costs have no unit, as indoors, every move counts for something.
  const cost = world.generator.costUnit === undefined ? Math.max(1, exit.cost) : exit.cost;
  for (let covered = 1; covered <= cost; covered++) {
    next = camped(next, world, covered === 1 ? spotAt(from, world) : between, moment);
    const progress = cost > 1 ? `on the way, ${covered} of ${cost}` : "on the way";
    next = stepped(next, world, covered === cost ? spotAt(to, world) : between, progress, moment);
  }
  return next;
}

/** Stays in one place for a step of the clock, or for all of a rest. */
export function waited(game: Game, world: World, moment: Moment): Game {
  const spot = spotAt(stopOf(game, world), world);
  return isResting(game, world) ? camped(game, world, spot, moment) : stepped(game, world, spot, "waiting", moment);
}

/** A check for wandering encounters where the party is, which takes no time. */
export function checkHere(game: Game, world: World): Request | undefined {
  const { check, here } = spotAt(stopOf(game, world), world);
  return check && { expression: check, title: "Encounter check", here };
}

export function isResting(game: Game, { clock }: World): boolean {
  const label = clock?.labels[(game.counts[clock.id] ?? clock.start) % clock.labels.length];
  return clock?.rest?.includes(label ?? "") ?? false;
}

/** By the clock, or with none, how long the party has been under way. */
export function timeInWords(game: Game, world: World): string {
  const { clock, generator } = world;
  if (clock) return clockReading(clock, game.counts[clock.id] ?? clock.start);
  const { time } = partyOf(game, world);
  if (time === 0) return "Setting out";
  return `After ${generator.costUnit === undefined ? counted(time, "step") : costInWords(time, generator.costUnit)}`;
}

export function costOf({ cost }: Exit, { generator: { costUnit } }: World): string | undefined {
  return costUnit === undefined ? undefined : costInWords(cost, costUnit);
}

/** What the way is. The door of a grown room was rolled with that room. */
export function wordsFor({ words, to }: Exit, from: Stop, { stops }: World): Exit["words"] {
  return words ?? stops.get(to.id)?.exits.find((back) => back.to.id === from.node.id)?.words;
}

/** The name of a path in a save, which is the same from both its ends. */
export function pathName(from: string, to: string): string {
  return [from, to].sort().join(" ");
}

export function isBarred({ barred, to }: Exit, { at, opened }: Party): boolean {
  return barred !== undefined && !opened.includes(pathName(at, to.id));
}

function withRoomPast({ to: { id: at } }: Exit, game: Game, { areas, sources }: World): Game {
  const choices = game.grown.length < MOST_GROWN && areaPast(at, areas, sources)?.own.choices();
  return choices ? { ...game, grown: [...game.grown, { at, choices }] } : game;
}

interface Spot {
  readonly check: Expression | undefined;
  readonly here: Id;
}

function spotAt(stop: Stop, world: World): Spot {
  return { check: checkAt(stop, world), here: stop.place.id };
}

function checkAt({ node }: Stop, { generator }: World): Expression | undefined {
  return node.wandering ?? generator.wandering;
}

function camped(game: Game, world: World, spot: Spot, moment: Moment): Game {
  let next = game;
  // A check may itself move the clock, so this cannot count on reaching the morning.
  for (let left = world.clock?.labels.length ?? 0; left > 0 && isResting(next, world); left--)
    next = stepped(next, world, spot, "in camp", moment);
  return next;
}

function stepped(game: Game, world: World, { check, here }: Spot, doing: string, moment: Moment): Game {
  const { clock } = world;
  const title = `${clock ? timeInWords(game, world) : "Check"}, ${doing}`;
  const checked = check ? withRoll(game, { expression: check, title, here }, world, moment) : game;
  const { counts } = checked;
  const later = clock ? { ...counts, [clock.id]: (counts[clock.id] ?? clock.start) + 1 } : counts;
  return withParty({ ...checked, counts: later }, world, ({ time }) => ({ time: time + 1 }));
}
