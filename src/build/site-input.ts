import type { Report } from "../diagnostics/diagnostic.ts";
import type { OutputFile } from "../model/book.ts";
import { readAsset } from "../project/assets.ts";
import type { SiteInput } from "../site/input.ts";
import type { Compilation } from "./compile.ts";
import { pdfFilesOf } from "./print-paths.ts";

/** What the site is made from. It links to those PDFs that are among `printed`. */
export function siteInputFor(
  { checked, publication }: Compilation,
  root: string,
  printed: readonly Pick<OutputFile, "path">[],
  { players, preview, trustTemplates }: Pick<SiteInput, "players" | "preview" | "trustTemplates">,
  report: Report,
): SiteInput {
  const paths = new Set(printed.map(({ path }) => path));
  return {
    publication,
    projectFiles: checked.files,
    players,
    preview,
    trustTemplates,
    report,
    downloads: (book) => pdfFilesOf(book, checked.settings).filter(({ path }) => paths.has(path)),
    readAsset: (file) => readAsset(file, root, report),
    pressType: async (...wanted) =>
      (await import("./press-type.ts")).pressType(checked.settings.theme, root, ...wanted),
  };
}
