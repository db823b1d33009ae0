import { type Catalogue, catalogueOf } from "../model/catalogue.ts";
import type { Document } from "../model/document.ts";
import { addTo } from "../model/groups.ts";
import { anchorOf, documentOf, nameKey } from "../model/id.ts";
import type { Project } from "../model/project.ts";
import { remembered } from "../model/remembered.ts";
import { bestOf, isResult, isRollable, type NamedEntry, type Purpose } from "./namesakes.ts";
import { PathIndex } from "./paths.ts";
import { Spellings } from "./spellings.ts";

const PAGE_ENDING = /(\.(md|markdown|html?|csv|tsv))?\/*$/i;
const MOST_CONTAINERS = 100;
const contentsOf = remembered((container: NamedEntry): Catalogue => catalogueOf([container]));

const listingsOf = remembered((document: Document): Listing[] =>
  [...catalogueOf([document]).values()].flatMap((entry) => (entry.type === "note" ? [] : listingOf(entry, document))),
);

/** An entry, and each scope and name under which it is found. */
interface Listing {
  readonly entry: NamedEntry;
  readonly keys: readonly string[];
}

/** Finds things by name: in the same file, then the same adventure, then the shared tables, then anywhere. */
export class Names {
  readonly spellings = new Spellings();
  readonly #byScope = new Map<string, NamedEntry[]>();
  readonly #pages = new PathIndex<Document>();
  readonly #isVault: boolean;

  constructor({ documents, isVault }: Project) {
    this.#isVault = isVault;
    for (const document of documents) {
      const path = document.span.file.replace(PAGE_ENDING, "");
      this.#pages.add(path, document);
      if (/\/(index|readme)$/i.test(path)) this.#pages.add(`${path}/..`, document);
      for (const listing of listingsOf(document)) this.#list(listing);
    }
  }

  add(entry: NamedEntry, document: Document): void {
    this.#list(listingOf(entry, document));
  }

  #list({ entry, keys }: Listing): void {
    if (entry.name !== "") this.spellings.add(entry.name);
    for (const key of keys) addTo(this.#byScope, key, entry);
  }

  /** The equally good matches for `Name`, `Note#Heading` or `Note^block`: none, one, or too many. */
  find(written: string, from: Document | undefined, purpose: Purpose): readonly NamedEntry[] {
    const whole = /^[#^]/.test(written) ? [] : this.#findWhole(written, from, purpose);
    if (isResult(whole[0]) && whole[0]?.name !== written) {
      // After {let mood = Mood}, the capital tells the table from the result.
      const spelledSo = this.#findWhole(written, from, "draw").filter(({ name }) => name === written);
      if (spelledSo.length > 0 && purpose === "roll") return spelledSo;
    }
    const [, outer = "", inner] = /^([^#^]*)[#^](.*)$/s.exec(written) ?? [];
    if (whole.length > 0 || inner === undefined) return whole;
    const containers = outer.trim() === "" ? (from ? [from] : []) : this.#findWhole(outer.trim(), from, "link", true);
    return containers
      .slice(0, MOST_CONTAINERS)
      .flatMap((container) => this.within(container, inner.split("#").at(-1) ?? "", purpose));
  }

  pages(path: string, from: Document | undefined): readonly Document[] {
    return this.#pages.find(path.replace(PAGE_ENDING, ""), from?.span.file ?? "");
  }

  /** What a heading's name, an anchor or a block's id means inside `container`. */
  within(container: NamedEntry, fragment: string, purpose: Purpose): readonly NamedEntry[] {
    const document = documentOf(container.id);
    const matches = (scope: string): readonly NamedEntry[] => {
      const all = this.#byScope.get(`${scope} ${document}\n${nameKey(fragment)}`) ?? [];
      return container.type === "document" ? all : all.filter((each) => contentsOf(container).has(each.id));
    };
    // Like GitHub and Obsidian, an anchor that several headings share means the first.
    const anchored = matches("anchor");
    return bestOf(anchored.length > 0 ? anchored : matches("file"), purpose).slice(0, 1);
  }

  #findWhole(
    name: string,
    from: Document | undefined,
    purpose: Purpose,
    pagesFirst = this.#isVault,
  ): readonly NamedEntry[] {
    const scopes = from ? [`file ${from.id}`, adventureScope(from), adventureScope({}), "all"] : ["all"];
    const tiers = scopes.map(
      (scope) => (): readonly NamedEntry[] => this.#byScope.get(`${scope}\n${nameKey(name)}`) ?? [],
    );
    tiers.splice(pagesFirst ? 0 : Math.max(1, tiers.length - 1), 0, () => this.pages(name, from));
    let unrollable: readonly NamedEntry[] = [];
    for (const tier of tiers) {
      const found = bestOf(tier(), purpose);
      // A table far away is likelier meant than a plain heading nearby.
      if (found[0] && (purpose === "link" || isRollable(found[0]))) return found;
      if (unrollable.length === 0) unrollable = found;
    }
    return unrollable;
  }
}

function listingOf(entry: NamedEntry, document: Document): Listing {
  const anchors = entry.type === "document" ? [] : [anchorOf(entry.id, document.id), ...entry.aliases];
  const keys = Array.from(new Set(anchors.map(nameKey)), (anchor) => `anchor ${document.id}\n${anchor}`);
  if (entry.name === "") return { entry, keys };
  const name = nameKey(entry.name);
  const scopes = [`file ${document.id}`, adventureScope(document), "all"];
  return { entry, keys: [...keys, ...scopes.map((scope) => `${scope}\n${name}`)] };
}

function adventureScope({ adventure }: Pick<Document, "adventure">): string {
  return adventure === undefined ? "shared" : `adventure ${adventure}`;
}
