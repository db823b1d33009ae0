import type { CheckedProject } from "../check/checked.ts";
import { hearing, type Report, retold } from "../diagnostics/diagnostic.ts";
import type { Book, OutputFile } from "../model/book.ts";
import { type Press, printBook } from "../pdf/press.ts";
import { fontsStamp, loadTypefaces } from "../project/fonts.ts";
import { hyphenate } from "../project/hyphenation.ts";
import { imagesIn, loadPictures } from "../project/images.ts";
import { KEEPS_NOTHING, type Keeper } from "../site/cache.ts";
import type { PrintCache } from "./print-cache.ts";
import { deflate, PrintImages } from "./print-images.ts";
import { pdfFilesOf, printSettingsOf } from "./print-paths.ts";

/** One book is set while the pictures and pages of another are compressed on other cores. */
const BOOKS_AT_ONCE = 3;

/** Every PDF that is asked of `books`. A `cache` that is kept between calls makes them quicker, and changes no byte. */
export async function printBooks(
  books: Iterable<Book>,
  { settings, documents }: CheckedProject,
  root: string,
  report: Report,
  { cache, keeper = KEEPS_NOTHING }: { cache?: PrintCache; keeper?: Keeper } = {},
): Promise<OutputFile[]> {
  const { theme, language, url } = settings;
  const pictures = await loadPictures(imagesIn(documents), root, report, cache?.pictures);
  const typefaces = cache ? cache.begin(theme, root, report) : loadTypefaces(theme, root, report);
  const images = cache?.images ?? new PrintImages();
  const press: Press = {
    theme,
    language,
    siteUrl: url,
    typefaces,
    hyphenate,
    deflate,
    imageSizes: pictures,
    imagesFor: (set) => images.placedIn(set, pictures),
  };
  const hashes = [...pictures].map(([file, { hash }]) => [file, hash]);
  const keep = keeper.open(new Map());

  const filesOf = async (book: Book): Promise<OutputFile[]> => {
    const print = printSettingsOf(book, settings, report);
    const inputs = [print, theme, language, url, hashes];
    const printing = keep(book.id, [book, inputs, fontsStamp(theme, root)], async () => {
      const { value, diagnostics } = hearing(
        (heard) =>
          cache?.printed(book, inputs, heard, (chapters, told) =>
            printBook(book, print, { ...press, cache: chapters }, told),
          ) ?? printBook(book, print, press, heard),
      );
      return { value: await value, diagnostics };
    });
    const printed = retold(await printing, report);
    return pdfFilesOf(book, settings).flatMap(({ output, path }) => {
      const content = printed.get(output);
      return content ? [{ path, content }] : [];
    });
  };

  const files: Promise<OutputFile[]>[] = [];
  for (const book of books) {
    files.push(filesOf(book));
    await files.at(-BOOKS_AT_ONCE);
  }
  return (await Promise.all(files)).flat();
}
