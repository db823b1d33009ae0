import type { CheckedProject } from "../check/checked.ts";
import { error, type Report, type Span } from "../diagnostics/diagnostic.ts";
import { compileGenerator } from "../generators/compile.ts";
import { entriesUsedBy } from "../generators/generate.ts";
import type { Generator } from "../generators/generator.ts";
import type { Book } from "../model/book.ts";
import { type Catalogue, contentOf } from "../model/catalogue.ts";
import type { Document } from "../model/document.ts";
import { addTo } from "../model/groups.ts";
import { documentOf, type Id, slug, UniqueNames } from "../model/id.ts";
import type { Adventure, ProjectSettings } from "../model/project.ts";
import { visit } from "../model/walk.ts";
import { withAppendix } from "./appendix.ts";
import { targetsOf, withoutDrafts, withoutLooseEnds } from "./cut.ts";
import { chaptersOf, keyEdition } from "./edition.ts";
import { playReportsIn } from "./play-reports.ts";
import { playersCut } from "./players.ts";
import type { Publication, PublishedAdventure, PublishedEdition } from "./publication.ts";
import { toolkitOf } from "./toolkit.ts";

/** What all the adventures of one publication share. */
interface Press {
  readonly settings: ProjectSettings;
  readonly catalogue: Catalogue;
  readonly pageIds: UniqueNames;
  readonly fileNames: UniqueNames;
}

// A book's other formats are named by adding one of these.
const FORMAT_SUFFIX = /-(booklet|print-shop|pocket)$/;

/** Keys every edition and binds every book. With `players`, it makes only what players may see. */
export function publish(checked: CheckedProject, report: Report, { players = false } = {}): Publication {
  const finished = withoutDrafts(checked);
  const generators = generatorsIn(finished, checked, report);
  const hasDrafts = finished.length < checked.documents.length;
  if (hasDrafts) reportDraftsInUse(finished, generators, checked, report);
  const played = playReportsIn(finished, checked, report);
  const { documents, catalogue } =
    players || hasDrafts
      ? withoutLooseEnds(players ? playersCut(finished, generators, checked.catalogue) : finished)
      : checked;

  const { settings } = checked;
  const press: Press = { settings, catalogue, pageIds: new UniqueNames(), fileNames: new UniqueNames() };
  const chapters = new Map<Id | undefined, Document[]>();
  for (const document of documents) {
    press.pageIds.claim(document.id);
    if (!played.has(document.id)) addTo(chapters, document.adventure, document);
  }
  const usable = new Map<Id, Generator[]>();
  for (const generator of players ? [] : generators) {
    const isWhole = !hasDrafts || entriesUsedBy(generator, checked.catalogue).every(({ id }) => catalogue.has(id));
    if (isWhole) addTo(usable, documentOf(generator.id), generator);
  }
  // Adventures are named before any edition, so that a new seed never renames one.
  const adventures = checked.adventures
    .filter(({ id }) => chapters.has(id))
    .map((adventure) => ({ adventure, file: claimFile(adventure.id, press) }))
    .map(({ adventure, file }) => publishAdventure(adventure, file, chapters.get(adventure.id) ?? [], usable, press));

  const loose = chapters.get(undefined) ?? [];
  const frontPage = loose.find(({ id }) => id === checked.frontPage);
  const shared = loose.filter((document) => document !== frontPage);
  const issue = settings.print.issue && adventures.length > 0 ? bindIssue(adventures, frontPage, press) : undefined;
  const reports = documents.flatMap((document) => {
    const adventure = played.get(document.id);
    return adventure === undefined ? [] : { document, adventure };
  });
  return { settings, frontPage, adventures, shared, reports, issue, catalogue };
}

/** The generators of `documents` whose settings make sense, in reading order. */
export function generatorsIn(documents: readonly Document[], checked: CheckedProject, report: Report): Generator[] {
  const generators: Generator[] = [];
  for (const document of documents) {
    visit(document.blocks, {
      block(block) {
        if (block.type !== "generator") return;
        const generator = compileGenerator(block, checked.resolverFor(document.id, report), checked.catalogue, report);
        if (generator) generators.push(generator);
      },
    });
  }
  return generators;
}

function reportDraftsInUse(
  finished: readonly Document[],
  generators: readonly Generator[],
  { catalogue }: CheckedProject,
  report: Report,
): void {
  const published = new Set(finished.map(({ id }) => id));
  const check = (needs: readonly Id[], span: Span): void => {
    const draft = catalogue.get(needs.find((id) => !published.has(documentOf(id))) ?? "");
    if (!draft || draft.type === "note") return;
    const message = `This needs “${draft.name}”, which is in a draft and so will not be published.`;
    const hint = `Move it out of ${draft.span.file}, or take “draft: true” out of the front matter.`;
    report(error("draft-in-use", span, message, hint));
  };
  for (const generator of generators) {
    check(
      entriesUsedBy(generator, catalogue).map(({ id }) => id),
      generator.span,
    );
  }
  visit(finished.flatMap(contentOf), {
    inline(inline) {
      if (inline.type === "bracedRoll") check(targetsOf(inline.expression), inline.span);
    },
  });
}

function publishAdventure(
  { id, title }: Adventure,
  file: Id,
  sources: readonly Document[],
  byDocument: ReadonlyMap<Id, readonly Generator[]>,
  press: Press,
): PublishedAdventure {
  const { catalogue, pageIds } = press;
  const generators = sources.flatMap((source) => byDocument.get(source.id) ?? []);
  const pages = sources.map((source) => toolkitOf(source, generators, catalogue));
  const book = bind({ id: file, title, about: sources[0]?.about ?? {}, page: sources[0]?.id, chapters: pages }, press);

  const publishEdition = (generator: Generator, seed: string, source: Document): PublishedEdition => {
    const keyed = keyEdition(generator, seed, source, catalogue);
    const page = pageIds.claim(keyed.document.id);
    const edition = { ...keyed, document: { ...keyed.document, id: page } };
    const { subtitle, description } = edition.document.about;
    const about = { ...book.about, subtitle, description };
    const chapters = chaptersOf(edition, generator, sources, catalogue);
    return { ...edition, book: bind({ id: claimFile(page, press), title, about, seed, page, chapters }, press) };
  };
  const editions = sources.flatMap((source) =>
    (byDocument.get(source.id) ?? []).flatMap((generator) =>
      generator.editions.map(({ seed }) => publishEdition(generator, seed, source)),
    ),
  );
  return { id, title, pages, book, generators, editions };
}

function bindIssue(adventures: readonly PublishedAdventure[], frontPage: Document | undefined, press: Press): Book {
  const { title, description } = press.settings;
  const chapters = [...(frontPage ? [frontPage] : []), ...adventures.flatMap(({ pages }) => pages)];
  const credits = [...new Set(chapters.flatMap(({ about }) => about.credits ?? []))].join("\n\n") || undefined;
  const about = { description, ...frontPage?.about, credits };
  return bind({ id: claimFile(`${title} issue`, press), title, about, page: "index", chapters }, press);
}

/** Completes a book with the project's author and licence, where it has none, and with what it needs from elsewhere. */
function bind(book: Book, { settings, catalogue }: Press): Book {
  const { author = settings.author, licence = settings.licence } = book.about;
  return {
    ...book,
    about: { ...book.about, author, licence },
    chapters: withAppendix(book.chapters, book.id, catalogue),
  };
}

function claimFile(wanted: string, { fileNames }: Press): Id {
  return fileNames.claim(slug(wanted).replace(FORMAT_SUFFIX, "_$1"));
}
