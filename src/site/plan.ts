import { readdirSync } from "node:fs";
import { SEARCH_INDEX, SEARCH_INDEX_PATH } from "../html/search.ts";
import { type OutputFile, pagePath } from "../model/book.ts";
import type { Reuse } from "../model/reuse.ts";
import { ICONS, manifestOf, serviceWorker, WORKER_SOURCE } from "./app.ts";
import type { Pages } from "./eleventy-pages.ts";
import { feedsOf } from "./feeds.ts";
import { copyFiles } from "./files.ts";
import { frameOf, viewOf } from "./frame.ts";
import type { SiteInput } from "./input.ts";
import { inPackage, packagedFile } from "./packaged.ts";
import { pagesOf } from "./pages.ts";
import { pressFiles } from "./press-kit.ts";
import { previews } from "./previews.ts";
import { lend } from "./shipping.ts";
import { styleFiles } from "./styles.ts";
import { type Site, survey, writtenIn } from "./survey.ts";
import { readTemplates } from "./templates.ts";
import { editionPageOf } from "./versions.ts";
import type { PageView } from "./view.ts";

const ZINE_SCRIPT = "assets/zine.js";
/** What every site has. The other scripts are for generators. */
const READING_SCRIPTS = ["journal.js", "zine.js", "page.js", "search.js"];

interface PlannedPage {
  readonly path: string;
  /** All that it would be laid out from. */
  readonly inputs: readonly unknown[];
  view(): PageView;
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
  const looks = { frame, layouts, isTrusted: input.trustTemplates };
  // As one reused object, it is not gone through again for each page.
  const shared = reuse("looks", [looks], () => looks);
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
