import { inCodeOrder } from "../diagnostics/wording.ts";
import { type Child, h } from "../html/element.ts";
import { linkToAnchor, linkToEntry } from "../html/urls.ts";
import type { Document } from "../model/document.ts";
import { addTo } from "../model/groups.ts";
import { nameKey } from "../model/id.ts";
import { anchorFrom, html, pageOf } from "./links.ts";
import type { Post, Site } from "./survey.ts";
import type { PageContent } from "./view.ts";

type Listing = Pick<PageContent, "contentsHtml" | "bodyHtml">;

const MONTHS = "January February March April May June July August September October November December".split(" ");

export const SHARED_TABLES = "Shared tables";

/** Every table, in alphabetical order under its adventure. */
export function tableIndex(from: string, { publication, digests, reuse }: Site): Listing {
  const { adventures, shared, frontPage, reports } = publication;
  const others = [...(frontPage ? [frontPage] : []), ...reports.map(({ document }) => document)];
  const rowsOf = ({ id, name }: Document, isAlone: boolean): { key: string; html: string }[] => {
    const tables = digests.get(id)?.tables ?? [];
    return reuse(`index of ${id}`, [tables, name, isAlone, from], () =>
      tables.map((table) => {
        const link = h("a", { href: linkToEntry(from, table.id) }, table.name || name);
        const where = !isAlone && table.name !== name && [" ", h("small", {}, name)];
        const cells = [h("td", {}, link, where), h("td", {}, table.die), h("td", { class: "right" }, `${table.rows}`)];
        return { key: nameKey(table.name), html: html(h("tr", {}, cells)) };
      }),
    );
  };
  const head = html(h("tr", {}, h("th", {}, "Table"), h("th", {}, "Die"), h("th", { class: "right" }, "Rows")));
  const groups = [...adventures, { title: SHARED_TABLES, pages: shared }, { title: "Other pages", pages: others }];
  return underHeadings(
    groups.flatMap(({ title, pages }, index) => {
      const rows = pages
        .flatMap((page) => rowsOf(page, pages.length === 1 && index < adventures.length))
        .sort((a, b) => inCodeOrder(a.key, b.key))
        .map((row) => row.html);
      const table = `<table class="index"><thead>${head}</thead><tbody>${rows.join("")}</tbody></table>`;
      return rows.length > 0 ? [[title, table] as const] : [];
    }),
  );
}

/** Every dated page, year by year. */
export function postIndex(from: string, site: Site): Listing {
  const years = new Map<string, Post[]>();
  for (const post of site.posts) addTo(years, post.date.slice(0, 4), post);
  return underHeadings([...years].map(([year, posts]) => [year, html(postList(posts, from, site))]));
}

export function postList(posts: readonly Post[], from: string, { digests }: Site): Child {
  const items = posts.map(({ document, date, played }) => {
    const [opening] = played?.pages ?? [];
    const description = digests.get(document.id)?.description;
    return h(
      "li",
      {},
      h("b", {}, anchorFrom(from, pageOf(document))),
      h(
        "p",
        { class: "byline" },
        h("time", { datetime: date }, dateOf(date).words),
        played && opening && [" · ", anchorFrom(from, { ...pageOf(opening), words: played.title })],
      ),
      description && h("p", {}, description),
    );
  });
  return h("ol", { class: "posts" }, items);
}

export function dateOf(iso: string): NonNullable<PageContent["date"]> {
  const [year, month = 1, day] = iso.split("-").map(Number);
  return { iso, words: `${day} ${MONTHS[month - 1]} ${year}` };
}

function underHeadings(groups: readonly (readonly [title: string, html: string])[]): Listing {
  const links = groups.map(([title], at) => h("li", {}, h("a", { href: linkToAnchor(`part-${at + 1}`) }, title)));
  return {
    contentsHtml: html(groups.length > 2 && h("ol", {}, links)),
    bodyHtml: groups.map(([title, body], at) => html(h("h2", { id: `part-${at + 1}` }, title)) + body).join(""),
  };
}
