import type { Publication, PublishedAdventure, PublishedEdition } from "../edition/publication.ts";
import type { Generator } from "../generators/generator.ts";
import { pagePath } from "../model/book.ts";
import type { Document } from "../model/document.ts";
import { documentOf, slug, UniqueNames } from "../model/id.ts";
import type { Link } from "./view.ts";

/** Every edition's page lists its fellows only while they are few, or the site would grow as their square. */
const MOST_EDITIONS_LISTED = 8;

/** A generator, with all the ways in which the site offers it. */
export interface Offer {
  readonly adventure: PublishedAdventure;
  readonly generator: Generator;
  /** The document that holds the generator, as its author wrote it. */
  readonly toolkit: Document;
  readonly editions: readonly PublishedEdition[];
  /** The page that keys a fresh seed. */
  readonly fresh: Link;
}

export function offersOf({ adventures, shared, catalogue }: Publication): Offer[] {
  const ids = new UniqueNames();
  const documents = adventures.flatMap(({ pages, editions }) => [...pages, ...editions.map((each) => each.document)]);
  for (const { id } of [...documents, ...shared]) ids.claim(id);
  return adventures.flatMap((adventure) =>
    adventure.generators.flatMap((generator) => {
      const toolkit = catalogue.get(documentOf(generator.id));
      if (toolkit?.type !== "document") return [];
      const path = pagePath(ids.claim(`${toolkit.id}/new-${slug(generator.name)}`));
      const editions = adventure.editions.filter((edition) => edition.generator === generator.id);
      return { adventure, generator, toolkit, editions, fresh: { words: `New ${asNoun(generator.name)}`, path } };
    }),
  );
}

/** Links to a toolkit and to what is keyed from it. `offers` are of one document. */
export function versionLinks(offers: readonly Offer[], current?: PublishedEdition): Link[] {
  const [first] = offers;
  if (!first) return [];
  const editions = offers.flatMap((offer) => offer.editions);
  const listed = editions.length <= MOST_EDITIONS_LISTED ? editions : current ? [current] : [];
  return [
    { words: "Toolkit", path: pagePath(first.toolkit.id) },
    ...listed.map(({ title, document }) => ({ words: title, path: pagePath(document.id) })),
    ...offers.map(({ fresh }) => fresh),
  ];
}

/** “Forest” becomes “forest”. A name of several words may be a proper one, and keeps its capitals. */
function asNoun(name: string): string {
  const bare = name.replace(/^(the|an?) /i, "");
  return /^\p{Lu}\p{Ll}+$/u.test(bare) ? bare.toLowerCase() : bare;
}
