import { addTo } from "../model/groups.ts";
import { nameKey } from "../model/id.ts";
import { once } from "../model/remembered.ts";

/** Finds files by the paths that authors write: relative, from a site's root, or just a name from another folder. */
export class PathIndex<Item> {
  /** For files whose names differ only in capitals or punctuation. */
  readonly #exact = new Map<string, Item[]>();
  readonly #loose: () => { byPath: Map<string, Item[]>; byEnding: Map<string, Item[]> };

  constructor(items: readonly (readonly [path: string, item: Item])[]) {
    for (const [path, item] of items) addTo(this.#exact, path, item);
    this.#loose = once(() => {
      const [byPath, byEnding] = [new Map<string, Item[]>(), new Map<string, Item[]>()];
      for (const [path, item] of items) {
        const parts = partsOf(path);
        addTo(byPath, parts.join("/"), item);
        for (const ending of endingsOf(parts)) addTo(byEnding, ending, item);
      }
      return { byPath, byEnding };
    });
  }

  /** The best matches for `written`, as it is meant in the file `from`. */
  find(written: string, from: string): readonly Item[] {
    if (this.#exact.size === 0) return [];
    const exact = this.#exact.get(stepsOf(written.startsWith("/") ? written : `${from}/../${written}`).join("/"));
    if (exact) return exact;
    const { byPath, byEnding } = this.#loose();
    const parts = partsOf(written);
    const relative = written.startsWith("/") ? undefined : byPath.get(partsOf(`${from}/../${written}`).join("/"));
    const found = relative ?? byPath.get(parts.join("/")) ?? byEnding.get(parts.join("/"));
    if (found || !written.startsWith("/")) return found ?? [];
    // A site's root may lie above the folder that we were given.
    const fromRoot = endingsOf(parts).map((ending) => byPath.get(ending));
    return fromRoot.find(Boolean) ?? byEnding.get(parts.at(-1) ?? "") ?? [];
  }
}

function endingsOf(parts: readonly string[]): string[] {
  return parts.map((_, index) => parts.slice(index).join("/"));
}

function partsOf(path: string): string[] {
  return stepsOf(path).map(nameKey);
}

function stepsOf(path: string): string[] {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts;
}

export function nameOfFile(path: string): string {
  return path.replace(/^.*[\\/]/, "");
}
