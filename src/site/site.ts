import { posix } from "node:path";
import { Eleventy } from "@11ty/eleventy";
import configure from "../../eleventy.config.ts";
import type { OutputFile } from "../model/book.ts";
import { copyFiles } from "./files.ts";
import type { SiteInput } from "./input.ts";
import { inPackage, packagedFile } from "./packaged.ts";
import { viewPages } from "./pages.ts";
import { styleFiles } from "./styles.ts";
import { thumbnails } from "./thumbnails.ts";
import type { SiteView } from "./view.ts";

/** Eleventy needs a name for its output folder, though it writes nothing. */
const UNWRITTEN = "_site";

/** Every file of the website. */
export async function renderSite(input: SiteInput): Promise<OutputFile[]> {
  const { publication, readAsset } = input;
  const { files, copies } = await copyFiles(publication, readAsset);
  const { pages, dataScripts } = viewPages(input, files);
  const laidOut = await layOut({ title: publication.settings.title, pages });
  const scripts = new Set(pages.flatMap((page) => page.scripts).filter((path) => path.startsWith("assets/")));
  return [
    ...laidOut,
    ...dataScripts,
    ...[...scripts].map((path) => packagedFile(path, `dist/browser/${posix.basename(path)}`)),
    packagedFile("assets/icon.svg", "templates/site/icon.svg"),
    ...(await styleFiles(publication.settings.theme, laidOut, readAsset)),
    ...thumbnails(publication),
    ...copies,
  ];
}

async function layOut(site: SiteView): Promise<{ path: string; content: string }[]> {
  const eleventy = new Eleventy(inPackage("templates/site"), UNWRITTEN, {
    configPath: false,
    quietMode: true,
    config: (config) => configure(config, site),
  });
  const pages = await eleventy.toJSON();
  return pages.map(({ outputPath, content }) => ({ path: posix.relative(UNWRITTEN, outputPath), content }));
}
