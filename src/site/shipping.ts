import { SHIPMENTS, type Shipment, toData } from "../html/data.ts";
import type { OutputFile } from "../model/book.ts";
import { type Catalogue, catalogueOf, contentOf, type Entry, entriesNeededBy } from "../model/catalogue.ts";
import type { Document } from "../model/document.ts";
import type { Expression } from "../model/expression.ts";
import { addTo } from "../model/groups.ts";
import { documentOf, type Id } from "../model/id.ts";
import { visit } from "../model/walk.ts";
import { filesNamedIn, type PublishedFiles } from "./files.ts";

/**
 * Gets to each page the entries that its rolls need. A page carries its own. What it borrows is in a script for each
 * adventure and one for the shared tables, so that a table is shipped twice at most, however many pages call on it.
 */
export class Shipping {
  readonly #catalogue: Catalogue;
  readonly #files: PublishedFiles;
  readonly #borrowed = new Set<Entry>();
  /** For each script, the others that its entries call on. */
  readonly #callsOn = new Map<string, Set<string>>();

  constructor(catalogue: Catalogue, files: PublishedFiles) {
    this.#catalogue = catalogue;
    this.#files = files;
  }

  /** What the page of `document` carries, and the scripts that it borrows from. `also` is rolled there too. */
  forPage(document: Document, also: readonly Expression[]): { own: Shipment; borrowsFrom: string[] } {
    const isOwn = (entry: Entry): boolean => documentOf(entry.id) === document.id || !this.#catalogue.has(entry.id);
    // Keying makes entries that no source has, such as the table in a room that came up twice.
    const made = catalogueOf([document]);
    const lookup = { get: (id: Id): Entry | undefined => this.#catalogue.get(id) ?? made.get(id) };
    const blocks = contentOf(document);
    const rolled = [...also];
    visit(blocks, {
      block(block) {
        const isLive =
          block.type === "section" ? block.procedure : block.type === "rollTable" || block.type === "tracker";
        if (isLive && "id" in block) rolled.push(naming(block.id));
        if (block.type === "room" && block.source) rolled.push(naming(block.source));
      },
    });
    const needed = entriesNeededBy(blocks, rolled, lookup, isOwn);
    const borrowed = needed.filter((entry) => !isOwn(entry));
    this.#borrow(borrowed);
    return { own: this.#pack(needed.filter(isOwn)), borrowsFrom: borrowed.map((entry) => this.#scriptOf(entry)) };
  }

  /** `entries` and all that they need, but for what `carried` holds. */
  complete(entries: readonly Entry[], carried: Document, also: readonly Expression[]): Shipment {
    const rolled = [...also, ...entries.map(({ id }) => naming(id))];
    const needed = entriesNeededBy(contentOf(carried), rolled, this.#catalogue);
    const borrowed = this.#pack(needed.filter(({ id }) => documentOf(id) !== carried.id));
    return { entries: borrowed.entries, files: [...this.#pack([carried]).files, ...borrowed.files] };
  }

  /** `scripts` and those that they call on. It is right only once every page has been through `forPage`. */
  withThoseCalled(scripts: readonly string[]): string[] {
    const all = new Set(scripts);
    for (const script of all) for (const called of this.#callsOn.get(script) ?? []) all.add(called);
    return [...all];
  }

  scripts(): OutputFile[] {
    const scripts = new Map<string, Entry[]>();
    for (const entry of this.#borrowed) addTo(scripts, this.#scriptOf(entry), entry);
    return [...scripts].map(([path, entries]) => ({
      path,
      content: `(self.${SHIPMENTS}??=[]).push(${toData(this.#pack(entries))});\n`,
    }));
  }

  #borrow(entries: readonly Entry[]): void {
    const waiting = [...entries];
    for (const entry of waiting) {
      if (this.#borrowed.has(entry)) continue;
      this.#borrowed.add(entry);
      const script = this.#scriptOf(entry);
      const called = this.#callsOn.get(script) ?? new Set();
      this.#callsOn.set(script, called);
      for (const need of entriesNeededBy([], [naming(entry.id)], this.#catalogue, (each) => each === entry)) {
        called.add(this.#scriptOf(need));
        waiting.push(need);
      }
    }
  }

  #scriptOf(entry: Entry): string {
    const home = this.#catalogue.get(documentOf(entry.id));
    return home?.type === "document" && home.adventure ? `data/adventures/${home.adventure}.js` : "data/shared.js";
  }

  /** An entry that stands inside another travels with that one. */
  #pack(entries: readonly Entry[]): Shipment {
    const inner = new Set(entries.flatMap((entry) => [...catalogueOf([entry]).keys()].slice(1)));
    const outer = entries.filter(({ id }) => !inner.has(id));
    const files = [...filesNamedIn(outer)].flatMap((source) => {
      const file = this.#files.get(source);
      return file ? [[source, file] as const] : [];
    });
    return { entries: outer, files };
  }
}

function naming(target: Id): Expression {
  return { type: "name", name: "", target };
}
