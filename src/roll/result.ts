import type { Block, RollTable, Row } from "../model/block.ts";
import type { Catalogue } from "../model/catalogue.ts";
import type { Id } from "../model/id.ts";
import type { Step } from "../model/trail.ts";
import type { Stream } from "../random/stream.ts";
import type { PlayState } from "./state.ts";

/** A table, or a list that is drawn from like one. */
export type NamedRows = Pick<RollTable, "name" | "rows">;

/** What the rolls of one key have taken between them. Each adds to it. */
export interface Effort {
  rolls: number;
  letters: number;
}

export interface RollContext {
  readonly effort?: Effort;
  readonly catalogue: Catalogue;
  readonly stream: Stream;
  readonly state: PlayState;
  /** A live roll shows a value beside bare dice and links to tables. Keying an edition leaves them for the table. */
  readonly live: boolean;
  /** The row or section in which the roll is made, whose `set` overrides and tags apply. By default, the state's. */
  readonly here?: Id;
  /** The tags of a place that a generator has made, which tests such as `#lake` also see. */
  readonly tags?: readonly string[];
  /** The reader's own dice: the total of the first throw, before any modifier. */
  readonly thrown?: number;
  /** Lets a recorded key overrule the dice. It is asked of each row that they pick. */
  readonly steer?: (table: NamedRows, thrown: Row) => Row;
  /** The trail of an earlier roll of the same thing, whose dice fall again as they did. */
  readonly earlier?: readonly Step[];
}

export interface RollResult {
  readonly blocks: readonly Block[];
  /** The rows that the expression itself drew, without those of nested rolls. */
  readonly rows: readonly Id[];
  /** Its worth as a number: a total, or the number that its text opens with. */
  readonly number?: number;
  /** Whether a chance or a test came off. */
  readonly yes?: boolean;
  readonly trail: readonly Step[];
  readonly state: PlayState;
  /** Why it could not be rolled to the end, such as tables that call each other without limit. `blocks` say so too. */
  readonly problem?: string;
}
