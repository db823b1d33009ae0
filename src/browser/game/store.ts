import { LONGEST_NAME, type Subject } from "./save.ts";

const FIRST_GROUP = "My group";
/** A save names its subject within so many characters. */
const HEAD_OF_SAVE = 1000;

/** One zine's saves. The storages are fetched at each use, because even that throws where they are blocked. */
export class Store {
  readonly #prefix: string;

  constructor(
    root: string,
    readonly lasting: () => Storage,
    readonly ofTab: () => Storage,
  ) {
    this.#prefix = `dicepress ${root} `;
  }

  /** The group that this tab last chose, or else that any did. */
  get group(): string {
    const key = `${this.#prefix}group`;
    return attempt(() => this.ofTab().getItem(key)) || this.read(key) || FIRST_GROUP;
  }

  set group(name: string) {
    for (const storage of [this.ofTab, this.lasting]) attempt(() => storage().setItem(`${this.#prefix}group`, name));
  }

  keyOf({ adventure, generator, seed }: Subject, group: string): string {
    return this.#prefix + JSON.stringify([adventure, generator, seed, group]);
  }

  read(key: string): string | undefined {
    return attempt(() => this.lasting().getItem(key)) ?? undefined;
  }

  /** Says why, if it fails. What the key held is then as it was. */
  write(key: string, text: string): "full" | "blocked" | undefined {
    try {
      this.lasting().setItem(key, text);
      return undefined;
    } catch (thrown) {
      return (thrown as Error).name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  remove(key: string): void {
    attempt(() => this.lasting().removeItem(key));
  }

  keys(): string[] {
    const all = attempt(() => Array.from({ length: this.lasting().length }, (_, index) => this.lasting().key(index)));
    return (all ?? []).flatMap((key) => (key?.startsWith(`${this.#prefix}[`) ? key : [])).sort();
  }

  /** A game of this group and seed that is filed under another name, but has the same title or generator's name. */
  earlierKey(subject: Subject, group: string): string | undefined {
    const nameIn = (id: string | undefined): string | undefined => id?.split("#")[1];
    return this.keys().find((key) => {
      const [, generator, seed, its] = attempt(() => JSON.parse(key.slice(this.#prefix.length))) ?? [];
      if (its !== group || (seed ?? undefined) !== subject.seed) return false;
      const hasTitle = this.read(key)
        ?.slice(0, HEAD_OF_SAVE)
        .includes(`,"title":${JSON.stringify(subject.title)},`);
      return hasTitle || (generator && nameIn(generator) === nameIn(subject.generator));
    });
  }

  /** `wanted`, or else the first of “wanted 2”, “wanted 3”… whose text `suits`. By default, one that has no game yet. */
  groupLike(wanted: string, subject: Subject, suits: (text: string) => boolean = () => false): string {
    for (let number = 1; ; number++) {
      const group = number === 1 ? wanted : `${wanted.slice(0, LONGEST_NAME - 10)} ${number}`;
      const text = this.read(this.keyOf(subject, group));
      if (text === undefined || suits(text)) return group;
    }
  }
}

export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
