import { entriesOf } from "../model/catalogue.ts";
import type { Definition, Document } from "../model/document.ts";
import { factsOf, noted } from "../model/facts.ts";
import { addTo } from "../model/groups.ts";
import { type Id, nameKey } from "../model/id.ts";
import { mentionsIn } from "../model/mentions.ts";
import type { Project } from "../model/project.ts";
import { once, remembered } from "../model/remembered.ts";
import { hashOf } from "../random/stream.ts";
import { nameOfFile, PathIndex } from "./paths.ts";
import { Spellings } from "./spellings.ts";

export type Question = readonly [about: "document" | "name" | "page" | "file" | "tag", given: string, from?: string];

const PAGE_ENDING = /(\.(md|markdown|html?|csv|tsv))?\/*$/i;

export const namesIn = noted("names", (document) => {
  const names = new Set<string>();
  for (const entry of entriesOf(document).values())
    if (entry.type !== "note" && entry.name !== "") names.add(entry.name);
  return [...names];
});

const tagsIn = noted("tags", (document) => [
  ...new Set(mentionsIn(document).flatMap((inline) => (inline.type === "tag" ? inline.name.toLowerCase() : []))),
]);

/**
 * All that a document can learn of the rest of its project. It can note what it is asked, and say later whether the
 * answers still hold, without reading any document's body.
 */
export class Directory {
  /** What `let` and `set` introduce, by document. */
  readonly definitions = new Map<Id, Definition[]>();
  /** For hints, which are never reused, so these note no question. */
  readonly spellings: { readonly names: Spellings; readonly files: Spellings; readonly tags: Spellings };
  readonly #documents: ReadonlyMap<Id, Document>;
  readonly #homes: () => Map<string, Document[]>;
  readonly #pages: PathIndex<Document>;
  readonly #files: PathIndex<string>;
  /** A name may have thousands of homes, and thousands may ask about it. */
  readonly #stateOfAll = remembered((homes: readonly Document[]) => hashOf(homes.map(this.#stateOf, this).join()));
  readonly #stateOfNames = remembered((definitions: readonly Definition[]) => hashOf(JSON.stringify(definitions)));
  #asked: Map<string, Question> | undefined;

  constructor({ documents, files }: Project) {
    this.#documents = new Map(documents.map((document) => [document.id, document]));
    this.#homes = once(() => homesIn(documents));
    this.#pages = new PathIndex(documents.flatMap(pathsOf));
    this.#files = new PathIndex(files.map((file) => [file, file]));
    const defined = (): string[] => [...this.definitions.values()].flat().map(({ name }) => name);
    this.spellings = {
      names: new Spellings(() => [...documents.flatMap(namesIn), ...defined()]),
      files: new Spellings(() => files.map(nameOfFile)),
      tags: new Spellings(() => documents.flatMap(tagsIn)),
    };
  }

  define(definition: Definition, document: Document): void {
    addTo(this.definitions, document.id, definition);
    addTo(this.#homes(), nameKey(definition.name), document);
  }

  document(id: Id): Document | undefined {
    this.#note("document", id);
    return this.#documents.get(id);
  }

  definitionsIn(id: Id): readonly Definition[] {
    this.#note("document", id);
    return this.definitions.get(id) ?? [];
  }

  /** The documents in which something has a name with this key. */
  homesOf(key: string): readonly Document[] {
    this.#note("name", key);
    return this.#homes().get(key) ?? [];
  }

  pages(path: string, from: string): readonly Document[] {
    this.#note("page", path, from);
    return this.#pages.find(path.replace(PAGE_ENDING, ""), from);
  }

  files(path: string, from: string): readonly string[] {
    this.#note("file", path, from);
    return this.#files.find(path, from);
  }

  hasTag(tag: string): boolean {
    this.#note("tag", tag);
    return this.spellings.tags.has(tag);
  }

  /** What `work` gives, and what it asked. */
  watch<Value>(work: () => Value): { value: Value; asked: Question[] } {
    const asked = new Map<string, Question>();
    this.#asked = asked;
    const value = work();
    this.#asked = undefined;
    return { value, asked: [...asked.values()] };
  }

  /** Differs whenever the answer would. All names must have been defined. */
  answerTo([about, given, from = ""]: Question): string {
    if (about === "document") return this.#stateOf(this.document(given));
    if (about === "tag") return `${this.hasTag(given)}`;
    if (about === "file") return JSON.stringify(this.files(given, from));
    const found = about === "name" ? this.homesOf(given) : this.pages(given, from);
    return found.length > 1 ? this.#stateOfAll(found) : this.#stateOf(found[0]);
  }

  #note(...question: Question): void {
    this.#asked?.set(JSON.stringify(question), question);
  }

  #stateOf(document: Document | undefined): string {
    const definitions = document && this.definitions.get(document.id);
    return `${document && factsOf(document).stamp}${definitions ? this.#stateOfNames(definitions) : ""}`;
  }
}

function homesIn(documents: readonly Document[]): Map<string, Document[]> {
  const homes = new Map<string, Document[]>();
  for (const document of documents) for (const key of nameKeysIn(document)) addTo(homes, key, document);
  return homes;
}

const nameKeysIn = noted("name keys", (document) => [...new Set(namesIn(document).map(nameKey))]);

/** A folder's index answers to the folder's path too. */
function pathsOf(document: Document): [string, Document][] {
  const path = document.span.file.replace(PAGE_ENDING, "");
  return (/\/(index|readme)$/i.test(path) ? [path, `${path}/..`] : [path]).map((each) => [each, document]);
}
