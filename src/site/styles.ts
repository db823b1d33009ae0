import { readFileSync } from "node:fs";
import type { OutputFile } from "../model/book.ts";
import type { Theme } from "../model/project.ts";
import { readableOn } from "./colour.ts";
import { webFonts } from "./fonts.ts";
import type { SiteInput } from "./input.ts";
import { inPackage } from "./packaged.ts";

const SHEETS = ["base", "frame", "shelf", "blocks", "tables", "map", "play", "print"];

/** The darkest ground of the light page, and the lightest of the dark one: `--tint` in base.css. */
const GROUNDS = { light: "#f0efeb", dark: "#252423" };

/** The one style sheet, in the project's theme, and the fonts that `pages` need. */
export async function styleFiles(
  theme: Theme,
  pages: readonly { readonly content: string }[],
  readAsset: SiteInput["readAsset"],
): Promise<OutputFile[]> {
  const fonts = await webFonts(theme, pages, readAsset);
  const accents = Object.entries(GROUNDS).map(
    ([scheme, ground]) => `--accent-${scheme}:${readableOn(ground, theme.accent)}`,
  );
  const sheets = SHEETS.map((name) => readFileSync(inPackage(`templates/site/styles/${name}.css`), "utf8"));
  const content = [fonts.css, `:root{${accents.join(";")}}`, ...sheets].join("\n");
  return [{ path: "assets/site.css", content }, ...fonts.files];
}
