import { type Catalogue, catalogueOf, contentOf, type Entry, statsOf, tableOf, trackerOf } from "../model/catalogue.ts";
import type { Document, Note } from "../model/document.ts";
import { addTo } from "../model/groups.ts";
import { anchorOf, documentOf, nameKey } from "../model/id.ts";
import type { Project } from "../model/project.ts";
import { visit } from "../model/walk.ts";
import { PathIndex } from "./paths.ts";

export type NamedEntry = Exclude<Entry, Note>;

/** A link wants the heading that a reader turns to. A roll wants the table under it, or a named result. A draw is a roll that passes over results. */
export type Purpose = "link" | "roll" | "draw";

const PAGE_ENDING = /(\.(md|markdown|html?|csv|tsv))?\/*$/i;
const NOT_ROLLABLE = 4;

/** Finds things by name: in the same file, then the same adventure, then the shared tables, then anywhere. */
export class Names {
  readonly #byScope = new Map<string, NamedEntry[]>();
  readonly #pages = new PathIndex<Document>();
  readonly #spellings = new Set<string>();
  readonly #isVault: boolean;

  constructor({ documents, isVault }: Project) {
    this.#isVault = isVault;
    for (const document of documents) {
      const path = document.span.file.replace(PAGE_ENDING, "");
      this.#pages.add(path, document);
      if (/\/(index|readme)$/i.test(path)) this.#pages.add(`${path}/..`, document);
      for (const entry of catalogueOf([document]).values()) if (entry.type !== "note") this.add(entry, document);
    }
  }

  add(entry: NamedEntry, document: Document): void {
    const anchors = entry.type === "document" ? [] : [anchorOf(entry.id, document.id), ...entry.aliases];
    for (const anchor of new Set(anchors.map(nameKey))) addTo(this.#byScope, `anchor ${document.id}\n${anchor}`, entry);
    if (entry.name === "") return;
    this.#spellings.add(entry.name);
    for (const scope of [`file ${document.id}`, adventureScope(document), "all"]) {
      addTo(this.#byScope, `${scope}\n${nameKey(entry.name)}`, entry);
    }
  }

  /** Every name, for suggestions. */
  get spellings(): Iterable<string> {
    return this.#spellings;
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
    return containers.flatMap((container) => this.within(container, inner.split("#").at(-1) ?? "", purpose));
  }

  pages(path: string, from: Document | undefined): readonly Document[] {
    return this.#pages.find(path.replace(PAGE_ENDING, ""), from?.span.file ?? "");
  }

  /** What a heading's name, an anchor or a block's id means inside `container`. */
  within(container: NamedEntry, fragment: string, purpose: Purpose): readonly NamedEntry[] {
    const document = documentOf(container.id);
    const inside: Catalogue | undefined = container.type === "document" ? undefined : catalogueOf([container]);
    const matches = (scope: string): NamedEntry[] =>
      (this.#byScope.get(`${scope} ${document}\n${nameKey(fragment)}`) ?? []).filter(
        (each) => inside?.has(each.id) ?? true,
      );
    // Like GitHub and Obsidian, an anchor that several headings share means the first.
    const anchored = matches("anchor");
    return best(anchored.length > 0 ? anchored : matches("file"), purpose).slice(0, 1);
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
      const found = best(tier(), purpose);
      // A table far away is likelier meant than a plain heading nearby.
      if (found[0] && (purpose === "link" || rollRank(found[0]) < NOT_ROLLABLE)) return found;
      if (unrollable.length === 0) unrollable = found;
    }
    return unrollable;
  }
}

function adventureScope({ adventure }: Pick<Document, "adventure">): string {
  return adventure === undefined ? "shared" : `adventure ${adventure}`;
}

function best(candidates: readonly NamedEntry[], purpose: Purpose): readonly NamedEntry[] {
  const wanted = purpose === "draw" ? candidates.filter((each) => !isResult(each)) : candidates;
  const meant = purpose === "link" ? wanted : [...new Set(wanted.map(rollableIn))];
  const rank = purpose === "link" ? linkRank : rollRank;
  const lowest = meant.reduce((least, each) => Math.min(least, rank(each)), Number.POSITIVE_INFINITY);
  return meant.filter((each) => rank(each) === lowest);
}

function isResult(entry: NamedEntry | undefined): boolean {
  return entry?.type === "definition" && entry.kind === "result";
}

/** The table or tracker that a heading or a file stands for. */
function rollableIn(entry: NamedEntry): NamedEntry {
  const namesake = tableOf(entry) ?? trackerOf(entry);
  if (namesake || (entry.type !== "document" && (entry.type !== "section" || entry.procedure || statsOf(entry)))) {
    return namesake ?? entry;
  }
  const tables: NamedEntry[] = [];
  visit(contentOf(entry), {
    enters: (block) => block.type !== "rollTable",
    block(block) {
      if (block.type === "rollTable") tables.push(block);
    },
  });
  return tables.length === 1 && tables[0] ? tables[0] : entry;
}

function linkRank({ type }: NamedEntry): number {
  return type === "section" || type === "row" ? 0 : type === "document" ? 1 : type === "definition" ? 3 : 2;
}

function rollRank(entry: NamedEntry): number {
  if (entry.type === "definition") return 0;
  if (entry.type === "rollTable") return 1;
  if (entry.type === "tracker") return 2;
  if (entry.type === "section" && entry.procedure) return 3;
  return NOT_ROLLABLE + linkRank(entry);
}
