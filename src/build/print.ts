import type { CheckedProject } from "../check/checked.ts";
import { type Diagnostic, type Report, startOf, warning } from "../diagnostics/diagnostic.ts";
import { setBook } from "../layout/book.ts";
import type { Book, OutputFile } from "../model/book.ts";
import type { Paper, PrintSettings } from "../model/project.ts";
import { POCKET_PAGES } from "../pdf/imposition.ts";
import { type PaintedBook, paintBook } from "../pdf/paint.ts";
import { readingPdf } from "../pdf/reading.ts";
import { BLEED, bookletPdf, pocketPdf, printShopPdf } from "../pdf/sheets.ts";
import { loadTypefaces } from "../project/fonts.ts";
import { hyphenate } from "../project/hyphenation.ts";
import { imagesIn, loadPictures } from "../project/images.ts";
import { SETTINGS_FILE } from "../project/sources.ts";
import { deflate, PrintImages } from "./print-images.ts";
import { type PrintOutput, pdfFilesOf, printSettingsOf } from "./print-paths.ts";

type Format = "book" | "print-shop" | "pocket";

const OUTPUTS: Readonly<
  Record<PrintOutput, { format: Format; write(book: PaintedBook, print: PrintSettings): Promise<Uint8Array> }>
> = {
  reading: { format: "book", write: readingPdf },
  booklet: { format: "book", write: bookletPdf },
  "print-shop": { format: "print-shop", write: printShopPdf },
  pocket: { format: "pocket", write: pocketPdf },
};

const HALF_OF: Readonly<Partial<Record<Paper, Paper>>> = { A4: "A5", Letter: "half-letter" };

/** Every PDF that is asked of `books`. A pocket zine that does not fit is reported and left out. */
export async function printBooks(
  books: readonly Book[],
  { settings, documents }: CheckedProject,
  root: string,
  report: Report,
): Promise<OutputFile[]> {
  const { theme } = settings;
  const typefaces = loadTypefaces(theme, root, report);
  const pictures = await loadPictures(imagesIn(documents), root, report);
  const printImages = new PrintImages(pictures);
  const paint = async (book: Book, print: PrintSettings, format: Format): Promise<PaintedBook> => {
    const language = book.about.language ?? settings.language;
    const shared = { theme, siteUrl: settings.url, typefaces, imageSizes: pictures, hyphenate };
    const set = setBook(book, { ...shared, print, language, format }, report);
    const images = await printImages.placedIn(set);
    return paintBook(set, {
      typefaces,
      accent: theme.accent,
      bleed: format === "print-shop" ? BLEED : 0,
      images,
      deflate,
    });
  };

  const files: OutputFile[] = [];
  for (const book of books) {
    const wanted = printSettingsOf(book, settings, report);
    const paintings = new Map<string, PaintedBook>();
    for (const { output, path } of pdfFilesOf(book, settings)) {
      const { format, write } = OUTPUTS[output];
      const print = output === "booklet" ? forHalfSheets(wanted) : wanted;
      const key = `${format} ${print.paper}`;
      const painted = paintings.get(key) ?? (await paint(book, print, format));
      paintings.set(key, painted);
      if (output === "pocket" && painted.pages.length > POCKET_PAGES) report(tooLongForPocket(book, painted));
      else files.push({ path, content: await write(painted, print) });
    }
  }
  return files;
}

/** A full-size book is set again for its booklet: shrunk to half a sheet, its text would be about 7 pt. */
function forHalfSheets(print: PrintSettings): PrintSettings {
  const paper = HALF_OF[print.paper];
  return paper ? { ...print, paper, columns: undefined, margins: {} } : print;
}

function tooLongForPocket({ title, chapters, about }: Book, { pages }: PaintedBook): Diagnostic {
  return warning(
    "pocket-too-long",
    about.print?.span ?? chapters[0]?.span ?? startOf(SETTINGS_FILE),
    `“${title}” needs ${pages.length} pocket pages, and one sheet holds ${POCKET_PAGES}, so it has no pocket zine.`,
    "Shorten it to about 1,000 words, or ask for “pocket” only in the front matter of adventures that fit.",
  );
}
