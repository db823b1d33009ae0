import { readFileSync } from "node:fs";
import type { OutputFile } from "../model/book.ts";
import { readableOn } from "./colour.ts";
import { webFonts } from "./fonts.ts";
import { inPackage } from "./packaged.ts";
import type { Site } from "./survey.ts";
import type { PageView } from "./view.ts";

const SHEETS = [
  "base",
  "masthead",
  "frame",
  "shelf",
  "blocks",
  "tables",
  "map",
  "play",
  "results",
  "journal",
  "prepare",
  "compare",
  "run-dock",
  "run",
  "run-panels",
  "print",
];

/** The light page's `--paper` in base.css. */
export const PAPER = "#ffffff";
/** The darkest ground of the light page, and the lightest of the dark one: `--tint` in base.css. */
const GROUNDS = { light: "#f0efeb", dark: "#252423" };

/** The one style sheet, in the project's theme and ending with the author's `own`, and the fonts that `pages` need. */
export async function styleFiles(pages: readonly PageView[], own: string, site: Site): Promise<OutputFile[]> {
  const { theme } = site.publication.settings;
  const characters = pages.map(({ path, tabTitle, subtitle, smallPrint, bodyHtml, dataHtml }) => {
    const words = [tabTitle, subtitle, ...smallPrint, bodyHtml || dataHtml];
    return site.reuse(`characters of ${path}`, words, () => [...new Set(words.join().match(/[^\0-\xff]/g))].join(""));
  });
  const fonts = await webFonts(theme, characters.join(""), site.readAsset);
  const accents = Object.entries(GROUNDS).map(
    ([scheme, ground]) => `--accent-${scheme}:${readableOn(ground, theme.accent)}`,
  );
  const sheets = SHEETS.map((name) => readFileSync(inPackage(`templates/site/styles/${name}.css`), "utf8"));
  const content = [fonts.css, `:root{${accents.join(";")}}`, ...sheets, own].join("\n");
  return [{ path: "assets/site.css", content }, ...fonts.files];
}
