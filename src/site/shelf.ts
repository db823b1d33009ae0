import type { PublishedAdventure, PublishedEdition } from "../edition/publication.ts";
import { type Child, h } from "../html/element.ts";
import { linkBetween, linkToEntry } from "../html/urls.ts";
import { type Book, pagePath } from "../model/book.ts";
import type { Document } from "../model/document.ts";
import { addTo } from "../model/groups.ts";
import type { Id } from "../model/id.ts";
import type { SiteInput } from "./input.ts";
import { thumbnailOf } from "./thumbnails.ts";
import type { Offer } from "./versions.ts";
import type { Link } from "./view.ts";

export const FRONT_PAGE = pagePath("index");
export const SHARED_TABLES: Link = { words: "Shared tables", path: FRONT_PAGE, anchor: "_shared" };

const DOWNLOAD_LABELS = {
  reading: "PDF to read",
  booklet: "Booklet to print and fold",
  "print-shop": "Pages for a print shop",
  pocket: "Pocket zine on one sheet",
};

/** All that the site holds, for the front page. No other page lists it all, so the site's size stays linear. */
export function shelf(input: SiteInput, offers: ReadonlyMap<Id, readonly Offer[]>): Child {
  const { adventures, shared, issue } = input.publication;
  return [
    adventures.map((adventure) =>
      adventureOnShelf(
        adventure,
        adventure.pages.flatMap(({ id }) => offers.get(id) ?? []),
        input,
      ),
    ),
    shared.length > 0 &&
      h("section", { class: "shelved", id: SHARED_TABLES.anchor }, h("h2", {}, SHARED_TABLES.words), pageList(shared)),
    issue &&
      downloadsOf(issue, input).length > 0 &&
      h("section", { class: "shelved" }, h("h2", {}, "The whole issue"), downloadList(issue, input, FRONT_PAGE)),
  ];
}

/** Where the front page lists an adventure. */
export function shelfLink({ id, title }: PublishedAdventure): Link {
  return { words: title, path: FRONT_PAGE, anchor: `_in-${id}` };
}

/** A card for each of a generator's editions and one for a fresh seed, on the page at `from`. */
export function editionCards({ editions, fresh }: Offer, input: SiteInput, from: string): Child {
  const freshCard = h(
    "li",
    { class: "live fresh" },
    h("a", { href: linkBetween(from, fresh.path) }, h("span", { class: "unrolled" }), h("b", {}, fresh.words)),
    h("p", {}, "A map and key of your own, rolled on the spot."),
  );
  return h(
    "ul",
    { class: "editions" },
    editions.map((edition) => editionCard(edition, input, from)),
    freshCard,
  );
}

export function downloadsOf(book: Book, input: SiteInput): Link[] {
  return input.downloads(book).map(({ output, path }) => ({ words: DOWNLOAD_LABELS[output], path }));
}

function adventureOnShelf(adventure: PublishedAdventure, offers: readonly Offer[], input: SiteInput): Child {
  const { title, pages, book } = adventure;
  const { subtitle, description } = book.about;
  const href = pages[0] && linkToEntry(FRONT_PAGE, pages[0].id);
  // A lone adventure often gives the site its title, which stands just above.
  const { adventures, settings, frontPage } = input.publication;
  const isWholeSite = adventures.length === 1 && title === settings.title && !frontPage;
  return h(
    "section",
    { class: "shelved", id: shelfLink(adventure).anchor },
    !isWholeSite && h("h2", {}, h("a", { href }, title)),
    subtitle && h("p", { class: "subtitle" }, subtitle),
    description && description !== subtitle && h("p", {}, description),
    h(
      "div",
      { class: "bar" },
      h("a", { class: "button", href, "aria-label": `Read ${title}` }, "Read"),
      downloadList(book, input, FRONT_PAGE),
    ),
    offers.map((offer) => editionCards(offer, input, FRONT_PAGE)),
    pages.length > 1 && pageList(pages),
  );
}

function editionCard(edition: PublishedEdition, input: SiteInput, from: string): Child {
  const thumbnail = thumbnailOf(edition);
  const picture =
    thumbnail &&
    h("img", {
      src: linkBetween(from, thumbnail.path),
      alt: "",
      width: thumbnail.drawing.width,
      height: thumbnail.drawing.height,
      loading: "lazy",
    });
  return h(
    "li",
    {},
    h("a", { href: linkToEntry(from, edition.document.id) }, h("span", {}, picture), h("b", {}, edition.title)),
    h("p", {}, edition.summary),
    downloadList(edition.book, input, from),
  );
}

function downloadList(book: Book, input: SiteInput, from: string): Child {
  const items = downloadsOf(book, input).map(({ words, path }) =>
    h("li", {}, h("a", { href: linkBetween(from, path) }, words)),
  );
  return items.length > 0 && h("ul", { class: "downloads", "aria-label": `Downloads of ${book.title}` }, items);
}

/** Pages in reading order, each under the page that has its folder's name, where there is one. */
function pageList(pages: readonly Document[]): Child {
  const ids = new Set(pages.map(({ id }) => id));
  const parentOf = (id: Id): Id => {
    const folder = id.slice(0, Math.max(0, id.lastIndexOf("/")));
    return folder === "" || ids.has(folder) ? folder : parentOf(folder);
  };
  const children = new Map<Id, Document[]>();
  for (const page of pages) addTo(children, parentOf(page.id), page);
  const listUnder = (parent: Id): Child => {
    const items = children
      .get(parent)
      ?.map(({ id, name }) => h("li", {}, h("a", { href: linkToEntry(FRONT_PAGE, id) }, name), listUnder(id)));
    return items && h("ol", { class: "pages" }, items);
  };
  return listUnder("");
}
