import { trackerOf } from "../../model/catalogue.ts";
import type { Expression } from "../../model/expression.ts";
import type { Id } from "../../model/id.ts";
import type { Revision, Step } from "../../model/trail.ts";
import type { Stream } from "../../random/stream.ts";
import type { RollContext, RollResult } from "../../roll/result.ts";
import { revise } from "../../roll/revise.ts";
import { roll } from "../../roll/roll.ts";
import type { PlayState } from "../../roll/state.ts";
import { differences, remembering, type Setting, stateOf } from "./memory.ts";
import type { Game, LogEntry } from "./save.ts";
import { wordsOf } from "./words.ts";

/** What a tap asked for. */
export interface Request {
  readonly expression: Expression;
  readonly title: string;
  /** The place whose overrides apply. */
  readonly here?: Id;
}

/** What the game's logic takes from the world outside it. */
export interface Moment {
  readonly stream: Stream;
  /** As YYYY-MM-DD. */
  readonly today: string;
}

/** All that lies behind an entry of the log. It lasts no longer than the tab, since a save holds only plain words. */
export interface Made {
  readonly request: Request;
  readonly before: PlayState;
  readonly result: RollResult;
}

export const behind = new WeakMap<LogEntry, Made>();

export function madeFor(entry: LogEntry | undefined): Made | undefined {
  return entry && behind.get(entry);
}

/** Rolls, and adds the result to the log. `byHand` is the reader's say in a roll on a table. */
export function withRoll(game: Game, request: Request, setting: Setting, moment: Moment, byHand?: Revision): Game {
  const before = stateOf(game, setting);
  const context = contextFor(request, before, setting, moment);
  const rolled = roll(request.expression, context);
  const step = rolled.trail.at(-1);
  const result = byHand && step ? revise(request.expression, rolled.trail, step, byHand, context) : rolled;
  const log = [...game.log, entryFor({ request, before, result }, moment)];
  return { ...remembering(game, before, result.state, setting.catalogue), log };
}

/** Changes one step of the roll behind `entry`. What that roll had used up or decided is first given back. */
export function withRevision(
  game: Game,
  entry: LogEntry,
  step: Step,
  revision: Revision,
  setting: Setting,
  moment: Moment,
): Game {
  const made = madeFor(entry);
  if (!made || !game.log.includes(entry)) return game;
  const { request } = made;
  const now = stateOf(game, setting);
  const before = without(made, now, setting);
  const context = contextFor(request, before, setting, moment);
  const result = revise(request.expression, made.result.trail, step, revision, context);
  const log = game.log.map((each) => (each === entry ? entryFor({ request, before, result }, moment) : each));
  return { ...remembering(game, now, result.state, setting.catalogue), log };
}

function contextFor({ here }: Request, state: PlayState, { catalogue }: Setting, { stream }: Moment): RollContext {
  return { catalogue, stream, state, live: true, here };
}

function entryFor(made: Made, { today }: Moment): LogEntry {
  const { request, result } = made;
  const dice = diceIn(result.trail).join("; ");
  const entry: LogEntry = { kind: "roll", on: today, title: request.title, ...wordsOf(result.blocks), dice };
  behind.set(entry, made);
  return entry;
}

function diceIn(steps: readonly Step[]): string[] {
  return steps.flatMap(({ label, dice, total, note, steps: inner }) => {
    const thrown = total === undefined ? note : `${label === dice ? "" : `${dice} `}= ${total}`;
    return [...(thrown ? [`${label}${label === dice ? "" : ","} ${thrown}`] : []), ...diceIn(inner)];
  });
}

/** `now` as it would be had the roll not been made. What has been added to lists and counts since then stays. */
function without({ before, result: { state: after } }: Made, now: PlayState, { catalogue }: Setting): PlayState {
  const undone = <Part extends Exclude<keyof PlayState, "here">>(
    part: Part,
    undo: (key: string) => PlayState[Part][string] | undefined = (key) => before[part][key] as never,
  ): PlayState[Part] => {
    // After a reload, what the roll left alone is alike in both, but no longer the same object.
    const changes = differences<unknown>(before[part], after[part])
      .filter((key) => JSON.stringify(before[part][key]) !== JSON.stringify(after[part][key]))
      .map((key) => [key, undo(key)]);
    const entries = Object.entries({ ...now[part], ...Object.fromEntries(changes) });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as PlayState[Part];
  };
  return {
    spent: undone("spent", (id) => [
      ...(before.spent[id] ?? []),
      ...(now.spent[id] ?? []).filter((row) => !after.spent[id]?.includes(row) && !before.spent[id]?.includes(row)),
    ]),
    named: undone("named"),
    kept: undone("kept"),
    fixed: undone("fixed"),
    counts: undone("counts", (id) => {
      const was = before.counts[id] ?? trackerOf(catalogue.get(id))?.start ?? 0;
      return Math.max(0, (now.counts[id] ?? was) - (after.counts[id] ?? was) + was);
    }),
    lines: undone("lines", (id) => {
      const was = before.lines[id] ?? trackerOf(catalogue.get(id))?.entries ?? [];
      const added = after.lines[id]?.length ?? 0;
      const lines = now.lines[id] ?? [];
      // A roll that left no more lines than it found has replaced them.
      return [...(added > was.length ? lines.slice(0, was.length) : was), ...lines.slice(added)];
    }),
    here: before.here,
  };
}
