import { entriesOf } from "../model/catalogue.ts";
import type { Definition, Document } from "../model/document.ts";
import { factsOf, noted } from "../model/facts.ts";
import { addTo } from "../model/groups.ts";
import { type Id, nameKey } from "../model/id.ts";
import { mentionsIn } from "../model/mentions.ts";
import type { Project } from "../model/project.ts";
import { once } from "../model/remembered.ts";
import { hashOf } from "../random/stream.ts";
import { nameOfFile, PathIndex } from "./paths.ts";
import { Spellings } from "./spellings.ts";

type Question = readonly [about: "document" | "name" | "page" | "file" | "tag", given: string, from?: string];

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
 * answers still hold, without reading any document's text.
 */
export class Directory {
  /** What `let` and `set` introduce, by document. */
  readonly definitions = new Map<Id, Definition[]>();
  /** Only for hints, which are never reused. */
  readonly spellings: { readonly names: Spellings; readonly files: Spellings; readonly tags: Spellings };
  readonly #documents: ReadonlyMap<Id, Document>;
  readonly #homes: () => Map<string, Document[]>;
  readonly #pages: PathIndex<Document>;
  readonly #files: PathIndex<string>;
  readonly #answers = new Map<string, string>();
  #asked: Set<string> | undefined;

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
  watch<Value>(work: () => Value): { value: Value; asked: string[] } {
    const asked = new Set<string>();
    this.#asked = asked;
    const value = work();
    this.#asked = undefined;
    return { value, asked: [...asked] };
  }

  /** Differs whenever any of the answers would. All names must have been defined. */
  answerTo(asked: readonly string[]): string {
    const answers = asked.map((question) => {
      const answer = this.#answers.get(question) ?? hashOf(JSON.stringify(this.#answer(JSON.parse(question))));
      this.#answers.set(question, answer);
      return answer;
    });
    return hashOf(answers.join());
  }

  #note(...question: Question): void {
    this.#asked?.add(JSON.stringify(question));
  }

  #answer([about, given, from = ""]: Question): unknown {
    const stateOf = (document: Document | undefined): unknown =>
      document && [factsOf(document).stamp, this.definitions.get(document.id)];
    if (about === "document") return [stateOf(this.document(given))];
    if (about === "name") return this.homesOf(given).map(stateOf);
    if (about === "page") return this.pages(given, from).map(stateOf);
    return about === "file" ? this.files(given, from) : this.hasTag(given);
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
