import { addTo } from "../model/groups.ts";
import { nameKey } from "../model/id.ts";

/** Finds files by the paths that authors write: relative, from a site's root, or just a name from another folder. */
export class PathIndex<Item> {
  /** For files whose names differ only in capitals or punctuation. */
  readonly #exact = new Map<string, Item[]>();
  readonly #byPath = new Map<string, Item[]>();
  readonly #byEnding = new Map<string, Item[]>();

  add(path: string, item: Item): void {
    const parts = partsOf(path);
    addTo(this.#exact, path, item);
    addTo(this.#byPath, parts.join("/"), item);
    for (const index of parts.keys()) addTo(this.#byEnding, parts.slice(index).join("/"), item);
  }

  /** The best matches for `written`, as it is meant in the file `from`. */
  find(written: string, from: string): readonly Item[] {
    const exact = this.#exact.get(stepsOf(written.startsWith("/") ? written : `${from}/../${written}`).join("/"));
    if (exact) return exact;
    const parts = partsOf(written);
    const relative = written.startsWith("/") ? undefined : this.#byPath.get(partsOf(`${from}/../${written}`).join("/"));
    const found = relative ?? this.#byPath.get(parts.join("/")) ?? this.#byEnding.get(parts.join("/"));
    if (found || !written.startsWith("/")) return found ?? [];
    // A site's root may lie above the folder that we were given.
    const endings = parts.map((_, index) => parts.slice(index).join("/"));
    return (
      endings.map((ending) => this.#byPath.get(ending)).find(Boolean) ?? this.#byEnding.get(parts.at(-1) ?? "") ?? []
    );
  }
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
