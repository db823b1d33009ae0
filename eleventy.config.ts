import type { UserConfig } from "@11ty/eleventy";
import { linkBetween } from "./src/html/urls.ts";
import type { SiteView } from "./src/site/view.ts";

/** Sets Eleventy up to lay out a site's pages. Its input folder is templates/site. */
export default function configure(eleventy: UserConfig, site: SiteView): void {
  eleventy.setLayoutsDirectory("layouts");
  eleventy.setIncludesDirectory("layouts");
  eleventy.setTemplateFormats(["njk"]);
  eleventy.setUseGitIgnore(false);
  eleventy.setNunjucksEnvironmentOptions({ autoescape: true, trimBlocks: true, lstripBlocks: true });
  eleventy.addFilter("from", (to: string, from: string) => linkBetween(from, to));
  eleventy.addPlugin(addPages, site);
}

/**
 * Eleventy would run template syntax in an author's text, so it gets finished HTML, as data. It copies and merges plain
 * data for every page, so the views stay behind a function.
 */
function addPages(eleventy: UserConfig, { pages, ...site }: SiteView): void {
  eleventy.addTemplate("pages.njk", "", {
    layout: "page.njk",
    pagination: { data: "numbers", size: 1, alias: "number" },
    numbers: pages.map((_, number) => number),
    permalink: ({ number }: { number: number }) => pages[number]?.path,
    eleventyExcludeFromCollections: true,
    viewOf: (number: number) => pages[number],
    site,
  });
}
