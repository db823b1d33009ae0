import { posix } from "node:path";
import { Eleventy } from "@11ty/eleventy";
import type { OutputFile } from "../model/book.ts";
import { NO_STORE } from "./cache.ts";
import type { Pages } from "./eleventy-pages.ts";
import type { EleventyConfig } from "./eleventy-types.ts";
import type { SiteInput } from "./input.ts";
import { inPackage } from "./packaged.ts";
import { planSite } from "./plan.ts";

/** Eleventy needs a name for its output folder, though it writes nothing. */
const UNWRITTEN = "_site";

/** A site of more pages is laid out in batches, and held as bytes, which take half the room of strings. */
const PAGES_IN_BATCH = 2000;

/** Sets Eleventy up, as eleventy.config.ts does. */
type Configure = (eleventy: EleventyConfig, pages: Pages) => void;

/** Every file of the website. With the `cache` of an earlier call it gives the same, but makes only what has changed. */
export async function renderSite(input: SiteInput, configure: Configure, cache = NO_STORE): Promise<OutputFile[]> {
  const reuse = cache.open(input.publication.catalogue);
  const { views, layouts, layOut, files, workerFor } = await planSite(input, reuse);
  const pages = views.map((view) => {
    const blank: { path: string; content: OutputFile["content"] } = { path: view.path, content: "" };
    return cache.keepsPages ? reuse(view.path, [view, layouts], () => blank) : blank;
  });
  const changed = views.filter((_, index) => pages[index]?.content === "");
  const laidOut = new Map<string, OutputFile["content"]>();
  for (let start = 0; start < changed.length; start += PAGES_IN_BATCH) {
    const batch = await throughEleventy({ views: changed.slice(start, start + PAGES_IN_BATCH), layOut }, configure);
    for (const [path, html] of batch) laidOut.set(path, views.length > PAGES_IN_BATCH ? Buffer.from(html) : html);
  }
  for (const page of pages) page.content ||= laidOut.get(page.path) ?? "";
  return [...pages, ...files, ...workerFor(pages)];
}

async function throughEleventy(pages: Pages, configure: Configure): Promise<Map<string, string>> {
  const eleventy = new Eleventy(inPackage("templates/site"), UNWRITTEN, {
    configPath: false,
    quietMode: true,
    config: (config) => configure(config, pages),
  });
  const results = await eleventy.toJSON();
  return new Map(results.map(({ outputPath, content }) => [posix.relative(UNWRITTEN, outputPath), content]));
}
