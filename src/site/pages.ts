import { toHtml } from "hast-util-to-html";
import { entriesForKeying } from "../edition/edition.ts";
import type { PublishedAdventure, PublishedEdition } from "../edition/publication.ts";
import { type PageData, toData } from "../html/data.ts";
import { renderDocument } from "../html/document.ts";
import { type Child, nodesOf } from "../html/element.ts";
import { linkBetween } from "../html/urls.ts";
import { type OutputFile, pagePath } from "../model/book.ts";
import type { About, Document } from "../model/document.ts";
import { addTo } from "../model/groups.ts";
import type { Id } from "../model/id.ts";
import { inlineText } from "../model/plain-text.ts";
import type { PublishedFiles } from "./files.ts";
import type { SiteInput } from "./input.ts";
import { downloadsOf, editionCards, FRONT_PAGE, SHARED_TABLES, shelf, shelfLink } from "./shelf.ts";
import { Shipping } from "./shipping.ts";
import { type Offer, offersOf, versionLinks } from "./versions.ts";
import type { Link, PageView } from "./view.ts";

const PAGE_SCRIPT = "assets/page.js";
const KEYING_SCRIPT = "assets/keying.js";
const LONGEST_DESCRIPTION = 160;

interface Site {
  readonly input: SiteInput;
  readonly files: PublishedFiles;
  readonly shipping: Shipping;
  /** By the id of the document that holds their generators. */
  readonly offers: ReadonlyMap<Id, readonly Offer[]>;
}

/** What each page of the site shows, and the scripts of the entries that pages share. */
export function viewPages(input: SiteInput, files: PublishedFiles): { pages: PageView[]; dataScripts: OutputFile[] } {
  const { adventures, shared, catalogue, settings } = input.publication;
  const offers = new Map<Id, Offer[]>();
  for (const offer of offersOf(input.publication)) addTo(offers, offer.toolkit.id, offer);
  const site: Site = { input, files, offers, shipping: new Shipping(catalogue, files) };
  const pages = [
    frontPage(site),
    ...adventures.flatMap((adventure) => adventure.pages.map((_, index) => toolkitPage(adventure, index, site))),
    ...[...offers.values()]
      .flat()
      .flatMap((offer) => [
        ...offer.editions.map((edition) => editionPage(edition, offer, site)),
        freshPage(offer, site),
      ]),
    ...shared.map((document, index) => ({
      ...documentPage(document, site),
      parent: SHARED_TABLES,
      ...neighbours(shared, index),
    })),
  ];
  return {
    pages: pages.map((page) => ({
      ...page,
      title: page.title === settings.title ? page.title : `${page.title} · ${settings.title}`,
      address: settings.url && settings.url + linkBetween("", page.path),
      // The page's own script comes last, when all that it borrows has arrived.
      scripts: site.shipping.withThoseCalled(page.scripts).reverse(),
    })),
    dataScripts: site.shipping.scripts(),
  };
}

function frontPage(site: Site): PageView {
  const { frontPage: document, settings } = site.input.publication;
  const text = document && documentPage(document, site);
  return {
    ...(text ?? { ...commonTo({}, site), path: FRONT_PAGE, scripts: [] }),
    kind: "front",
    title: settings.title,
    heading: document?.name ?? settings.title,
    subtitle: document?.about.subtitle ?? settings.description,
    description: settings.description ?? text?.description,
    author: document?.about.author ?? settings.author,
    contentsHtml: undefined,
    bodyHtml: (text?.bodyHtml ?? "") + html(shelf(site.input, site.offers)),
  };
}

function toolkitPage(adventure: PublishedAdventure, index: number, site: Site): PageView {
  const { pages, book } = adventure;
  const document = pages[index] as Document;
  return {
    ...documentPage(document, site, book.about),
    ...neighbours(pages, index),
    parent: pages.length > 1 ? shelfLink(adventure) : undefined,
    versions: versionLinks(site.offers.get(document.id) ?? []),
    downloads: index === 0 ? downloadsOf(book, site.input) : [],
  };
}

function editionPage(edition: PublishedEdition, offer: Offer, site: Site): PageView {
  const { title, summary, seed, document, book } = edition;
  return {
    ...documentPage(document, site, book.about, { ...offer, state: edition.state }),
    kind: "edition",
    title: `${title} · ${offer.toolkit.name}`,
    description: summary,
    parent: linkToDocument(offer.toolkit),
    heading: title,
    subtitle: summary,
    seed,
    versions: versionLinks(site.offers.get(offer.toolkit.id) ?? [], edition),
    downloads: downloadsOf(book, site.input),
  };
}

/** An edition's page without its text, which the browser keys from the seed in the address. */
function freshPage({ adventure, generator, toolkit, fresh }: Offer, site: Site): PageView {
  const common = commonTo({ ...adventure.book.about, ...toolkit.about }, site);
  const entries = entriesForKeying(generator, toolkit, site.input.publication.catalogue);
  const data: PageData = {
    ...site.shipping.complete(entries, toolkit, generator.wandering ? [generator.wandering] : []),
    path: fresh.path,
    source: toolkit.id,
    language: common.language,
    keying: { generator, document: toolkit },
  };
  return {
    ...common,
    kind: "fresh",
    path: fresh.path,
    title: `${fresh.words} · ${toolkit.name}`,
    description: `A map and key of your own for ${toolkit.name}, rolled from a seed.`,
    parent: linkToDocument(toolkit),
    heading: fresh.words,
    another: fresh.words,
    versions: versionLinks(site.offers.get(toolkit.id) ?? []),
    bodyHtml: "",
    dataHtml: toData(data),
    scripts: [KEYING_SCRIPT],
  };
}

/** `whole` is what the document's book says of itself. An edition's document comes with the offer that it is one of. */
function documentPage(
  document: Document,
  site: Site,
  whole: About = {},
  keyedFrom?: Offer & Pick<PublishedEdition, "state">,
): PageView {
  const { input, files, shipping, offers } = site;
  const common = commonTo({ ...whole, ...document.about }, site);
  const place = {
    path: pagePath(document.id),
    source: keyedFrom?.toolkit.id ?? document.id,
    language: common.language,
  };
  const wandering = keyedFrom?.generator.wandering;
  const { body, contents } = renderDocument(document, {
    ...place,
    catalogue: input.publication.catalogue,
    files,
    wandering,
    offerFor(block) {
      const offer = offers.get(document.id)?.find(({ generator }) => generator.id === block.id);
      return offer && editionCards(offer, input, place.path);
    },
  });
  const { own, borrowsFrom } = shipping.forPage(document, wandering ? [wandering] : []);
  const data: PageData = { ...place, ...own, state: keyedFrom?.state };
  return {
    ...common,
    kind: "document",
    path: place.path,
    title: document.name,
    description: document.about.description ?? document.about.subtitle ?? openingOf(document),
    heading: document.name,
    subtitle: document.about.subtitle,
    author: document.about.author,
    contentsHtml: html(contents),
    bodyHtml: html(body),
    dataHtml: toData(data),
    scripts: [PAGE_SCRIPT, ...borrowsFrom],
  };
}

function commonTo(about: About, { input }: Site): Pick<PageView, "language" | "smallPrint"> {
  const { language, licence } = input.publication.settings;
  return {
    language: about.language ?? language,
    smallPrint: [about.credits, about.licence ?? licence].filter((words) => words !== undefined),
  };
}

function neighbours(documents: readonly Document[], index: number): Pick<PageView, "previous" | "next"> {
  const [previous, next] = [documents[index - 1], documents[index + 1]];
  return { previous: previous && linkToDocument(previous), next: next && linkToDocument(next) };
}

function linkToDocument({ id, name }: Document): Link {
  return { words: name, path: pagePath(id) };
}

/** The first words that stand in the open, and not in a secret or any other box. */
function openingOf({ blocks }: Pick<Document, "blocks">): string | undefined {
  const first = blocks.find((block) => block.type === "paragraph" || block.type === "section");
  if (first?.type !== "paragraph") return first && openingOf(first);
  const words = inlineText(first.children).replace(/\s+/g, " ").trim();
  return words.length > LONGEST_DESCRIPTION ? `${words.slice(0, LONGEST_DESCRIPTION).replace(/ \S*$/, "")}…` : words;
}

function html(child: Child): string {
  return toHtml(nodesOf(child));
}
