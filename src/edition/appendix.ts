import type { Block } from "../model/block.ts";
import { type Catalogue, catalogueOf, contentOf, type Entry, entriesNeededBy } from "../model/catalogue.ts";
import type { Definition, Document, Note } from "../model/document.ts";
import type { Id } from "../model/id.ts";
import { nestedUnder, sectionOf, withCalledNotes } from "./rewrite.ts";

/** Adds a last chapter of what `chapters` roll on or fight from elsewhere, so that a book runs with no device. */
export function withAppendix(chapters: readonly Document[], book: Id, catalogue: Catalogue): Document[] {
  const present = catalogueOf(chapters);
  // A chapter of an edition has fewer needs than its source, so it is asked first.
  const lookup = { get: (id: Id): Entry | undefined => present.get(id) ?? catalogue.get(id) };
  const keyed = new Set([...present.values()].map((entry) => (entry.type === "room" ? entry.source : undefined)));
  const missing = entriesNeededBy(chapters.flatMap(contentOf), [], lookup)
    .filter((entry) => entry.type !== "definition" && entry.type !== "note")
    .filter(({ id }) => !present.has(id) && !keyed.has(id));
  const inner = new Set(missing.flatMap((entry) => [...catalogueOf([entry]).keys()].slice(1)));
  const blocks = missing.filter(({ id }) => !inner.has(id)).map(asSection);
  const [first] = chapters;
  if (!first || blocks.length === 0) return [...chapters];

  const appendix: Document = {
    type: "document",
    id: `${book}--appendix`,
    name: "Appendix",
    aliases: [],
    span: first.span,
    about: {},
    blocks,
    notes: [],
    definitions: [],
    silences: [],
  };
  return [...chapters, withCalledNotes(appendix, catalogue)];
}

/** Away from its own page, each thing needs a heading to say what it is. */
function asSection(entry: Exclude<Entry, Note | Definition>): Block {
  if (entry.type === "section") return { ...entry, depth: 2, blocks: nestedUnder(2, entry.blocks) };
  if (entry.type === "statBlock") return { ...entry, showsName: true };
  if (entry.type === "document") return sectionOf(entry, 2, nestedUnder(2, entry.blocks));
  if (entry.type === "row") return sectionOf(entry, 2, nestedUnder(2, contentOf(entry)));
  if (entry.type !== "rollTable") return entry;
  // An implied table leans on a block that has stayed behind.
  const table = { ...entry, caption: [], form: entry.form === "implied" ? ("grid" as const) : entry.form };
  return sectionOf({ ...entry, id: `${entry.id}--heading` }, 2, nestedUnder(2, [table]));
}
