import { readdirSync } from "node:fs";
import { SEARCH_INDEX, SEARCH_INDEX_PATH } from "../html/search.ts";
import { linkBetween } from "../html/urls.ts";
import { type OutputFile, pagePath } from "../model/book.ts";
import { curlQuotes } from "../model/quotes.ts";
import type { Reuse } from "../model/reuse.ts";
import { ICONS, MANIFEST, manifestOf, serviceWorker, WORKER_SOURCE } from "./app.ts";
import type { Page } from "./document-page.ts";
import type { Pages } from "./eleventy-pages.ts";
import { FEED, feedsOf } from "./feeds.ts";
import { copyFiles } from "./files.ts";
import type { SiteInput } from "./input.ts";
import { type Destination, FRONT_PAGE, linkFrom, publishedAt } from "./links.ts";
import { inPackage, packagedFile } from "./packaged.ts";
import { pagesOf } from "./pages.ts";
import { pressFiles } from "./press-kit.ts";
import { previewOf, previews } from "./previews.ts";
import { lend } from "./shipping.ts";
import { styleFiles } from "./styles.ts";
import { type Site, survey, writtenIn } from "./survey.ts";
import { readTemplates } from "./templates.ts";
import { editionPageOf } from "./versions.ts";
import type { PageView } from "./view.ts";

const ZINE_SCRIPT = "assets/zine.js";
/** What every site has. The other scripts are for generators. */
const READING_SCRIPTS = ["journal.js", "zine.js", "page.js", "search.js"];

export interface PlannedPage {
  readonly path: string;
  /** All that it would be laid out from. */
  readonly inputs: readonly unknown[];
  view(): PageView;
}

/** What every page shows of the site. */
interface Frame {
  readonly title: string;
  readonly url: string | undefined;
  readonly players: boolean;
  readonly menu: readonly Destination[];
  readonly hasFeed: boolean;
  readonly isInstallable: boolean;
}

/** A whole site, but for the laying out of its pages. */
interface SitePlan extends Pick<Pages, "layOut"> {
  readonly pages: readonly PlannedPage[];
  readonly files: readonly OutputFile[];
  /** The service worker, which has to know the pages as they are served. */
  workerFor(pages: readonly OutputFile[]): OutputFile[];
}

export async function planSite(input: SiteInput, reuse: Reuse): Promise<SitePlan> {
  const { publication, readAsset } = input;
  const { layouts, layOut, css, assets } = await readTemplates(input);
  const { files: published, copies } = await copyFiles(writtenIn(publication), readAsset, reuse);
  const site = survey(input, published, reuse);
  const pages = pagesOf(site);
  const pictures = [...copies, ...[...site.maps.values()].flat()].map(({ path, content }) => ({ path, content }));
  const previewing = previews(pages, pictures, reuse);
  const lent = lend(
    pages.flatMap(({ data }) => data?.borrowed ?? []),
    site,
  );
  const frame = frameOf(site);
  // As one reused object, it is not gone through again for each page.
  const shared = reuse("frame", [frame, layouts, input.trustTemplates], () => ({
    frame,
    layouts,
    isTrusted: input.trustTemplates,
  }));
  const planned = pages.map((page): PlannedPage => {
    // A page's own script comes last, when all that it borrows has arrived.
    const scripts = [ZINE_SCRIPT, ...lent.scriptsFor(page.data?.borrowed ?? []), ...page.scripts];
    return { path: page.path, inputs: [page, scripts, shared], view: () => viewOf({ ...page, scripts }, frame) };
  });

  const made = [
    ...lent.scripts,
    ...scriptsOf(site),
    searchIndex(site),
    ...ICONS.map((name) => packagedFile(`assets/${name}`, `templates/site/assets/${name}`)),
    ...(await styleFiles(pages, css, site)),
    ...(await pressFiles(pages, copies, site)),
    ...pictures,
    manifestOf(site),
    ...assets,
  ];
  const needed = [...new Map(made.map((file) => [file.path, file])).values()];
  return {
    pages: planned,
    layOut,
    files: [...needed, ...feedsOf(pages, site), ...(await previewing)],
    workerFor: (laidOut) => (input.preview ? [] : [serviceWorker([...laidOut, ...needed])]),
  };
}

function frameOf({ publication, players = false, preview, tableIndex, postIndex, posts }: Site): Frame {
  const { title, url } = publication.settings;
  const menu = [{ words: "Contents", path: FRONT_PAGE }, tableIndex, postIndex].filter((each) => each !== undefined);
  return { title, url, players, menu, hasFeed: posts.length > 0, isInstallable: !preview };
}

function viewOf({ text, data, ...page }: Page, { title, url, players, menu, hasFeed, isInstallable }: Frame): PageView {
  const root = linkBetween(page.path, "");
  const { coverHtml, contentsHtml, bodyHtml } = text;
  return {
    ...page,
    coverHtml,
    contentsHtml,
    bodyHtml,
    dataHtml: data?.json,
    root,
    heading: curlQuotes(page.heading),
    subtitle: page.subtitle && curlQuotes(page.subtitle),
    tabTitle: page.title === title ? title : `${page.title} · ${title}`,
    address: url && publishedAt(url, page.path),
    preview: (url ?? root) + linkBetween("", previewOf(page.picture)),
    scripts: page.scripts.map((path) => linkBetween(page.path, path)),
    site: {
      title,
      players,
      menu: menu.map((each) => linkFrom(page.path, each)),
      feed: hasFeed ? root + FEED : undefined,
      manifest: isInstallable ? root + MANIFEST : undefined,
    },
  };
}

function scriptsOf({ offers }: Site): OutputFile[] {
  const names = offers.size > 0 ? readdirSync(inPackage("dist/browser")).sort() : READING_SCRIPTS;
  return names
    .filter((name) => name !== WORKER_SOURCE)
    .map((name) => packagedFile(`assets/${name}`, `dist/browser/${name}`));
}

/** An edition's rooms repeat its toolkit's words, so it is found by its title and summary alone. */
function searchIndex({ digests, offers }: Site): OutputFile {
  const written = [...digests].map(([id, { searchJson }]) => `[${JSON.stringify(pagePath(id))},${searchJson}]`);
  const keyed = [...offers.values()].flat().flatMap(({ editions, toolkit }) =>
    editions.map((edition) => {
      const { words, path } = editionPageOf(edition);
      return JSON.stringify([path, [["", `${words} · ${toolkit.name}`, edition.summary]]]);
    }),
  );
  return { path: SEARCH_INDEX_PATH, content: `self.${SEARCH_INDEX}=[${[...written, ...keyed].join(",\n")}];\n` };
}
