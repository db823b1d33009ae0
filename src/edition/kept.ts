import { type Report, type Span, warning } from "../diagnostics/diagnostic.ts";
import { editionOf } from "../generators/generate.ts";
import type { Generator } from "../generators/generator.ts";
import type { Choices } from "../model/choices.ts";
import { addTo } from "../model/groups.ts";
import type { Edition } from "./edition.ts";

/** One edition's record in the lock file. */
export interface KeptEdition {
  /** The name of its generator, and the file that holds that. */
  readonly generator: string;
  readonly file: string;
  readonly seed: string;
  readonly choices: Choices;
}

/** The records of earlier builds, brought up to date by this one. None is dropped, since its seed may come back. */
export class KeptEditions {
  readonly #records: KeptEdition[];
  /** Indexes of `#records`. */
  readonly #bySeed = new Map<string, number[]>();
  readonly #present: ReadonlySet<string>;

  /** `generators` are all that the project has now. */
  constructor(records: readonly KeptEdition[], generators: readonly Generator[]) {
    this.#records = [...records];
    for (const [index, { seed }] of records.entries()) addTo(this.#bySeed, seed, index);
    this.#present = new Set(generators.map(({ name, span }) => `${name}\n${span.file}`));
  }

  get records(): readonly KeptEdition[] {
    return this.#records;
  }

  choicesFor(generator: Generator, seed: string): Choices | undefined {
    return this.#records[this.#indexOf(generator, seed) ?? -1]?.choices;
  }

  /** `generator` with an edition for every seed that has a record. */
  withChoices(generator: Generator): Generator {
    const seeds = new Set([...generator.editions.map(({ seed }) => seed), ...this.#bySeed.keys()]);
    const editions = [...seeds].flatMap((seed) => {
      const [named, choices] = [editionOf(generator, seed), this.choicesFor(generator, seed)];
      return (named ?? choices) ? { seed, span: generator.span, pins: [], ...named, choices } : [];
    });
    return { ...generator, editions };
  }

  /** Records `edition`, and says what it has lost since it was last recorded. */
  record(generator: Generator, { seed, choices, missing }: Edition, span: Span, report: Report): void {
    const index = this.#indexOf(generator, seed) ?? this.#records.length;
    if (index === this.#records.length) addTo(this.#bySeed, seed, index);
    this.#records[index] = { generator: generator.name, file: generator.span.file, seed, choices };
    for (const { room, words } of missing) {
      const where = room === undefined ? "The map" : `Room ${room}`;
      const message = `${where} of the “${seed}” edition was keyed with “${words}”, which is no longer in your text. The dice have chosen a stand-in.`;
      const id = room !== undefined && choices.rooms[room]?.place?.endsWith(words) && choices.rooms[room].id;
      const hint = `Put it back${id ? `, or if you renamed it, end its heading with {#${id}}` : ""}. To keep the stand-in, delete that line of dicepress.lock.`;
      report(warning("kept-entry-removed", span, message, hint));
    }
  }

  /** A record whose generator has gone passes to one of the same name, or failing that in the same file. */
  #indexOf({ name, span }: Generator, seed: string): number | undefined {
    const find = (fits: (record: KeptEdition) => boolean): number | undefined =>
      this.#bySeed.get(seed)?.find((index) => fits(this.#records[index] as KeptEdition));
    const isOrphan = ({ generator, file }: KeptEdition): boolean => !this.#present.has(`${generator}\n${file}`);
    return (
      find(({ generator, file }) => generator === name && file === span.file) ??
      find((record) => isOrphan(record) && record.generator === name) ??
      find((record) => isOrphan(record) && record.file === span.file)
    );
  }
}
