import type { Catalogue } from "../model/catalogue.ts";
import type { Expression } from "../model/expression.ts";
import type { Id } from "../model/id.ts";
import { Stream } from "../random/stream.ts";
import type { RollResult } from "../roll/result.ts";
import { roll } from "../roll/roll.ts";
import type { PlayState } from "../roll/state.ts";

/** One playthrough. Every change of its state goes through `update`, and all that shows the state watches it. */
export class Play {
  readonly catalogue: Catalogue;
  readonly #stream = Stream.fromSeed(randomSeed());
  readonly #watchers: ((state: PlayState) => void)[] = [];
  #state: PlayState;

  constructor(catalogue: Catalogue, state: PlayState) {
    this.#state = state;
    this.catalogue = catalogue;
  }

  get state(): PlayState {
    return this.#state;
  }

  roll(expression: Expression, here: Id | undefined): RollResult {
    const result = roll(expression, {
      catalogue: this.catalogue,
      stream: this.#stream,
      state: this.#state,
      live: true,
      here,
    });
    this.update(result.state);
    return result;
  }

  update(changes: Partial<PlayState>): void {
    this.#state = { ...this.#state, ...changes };
    for (const watcher of this.#watchers) watcher(this.#state);
  }

  /** Calls `watcher` now, and after every change. */
  watch(watcher: (state: PlayState) => void): void {
    this.#watchers.push(watcher);
    watcher(this.#state);
  }
}

export function randomSeed(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join();
}
