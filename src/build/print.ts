import type { CheckedProject } from "../check/checked.ts";
import { type Report, retold } from "../diagnostics/diagnostic.ts";
import type { Book, OutputFile } from "../model/book.ts";
import { fontsStamp, loadTypefaces } from "../project/fonts.ts";
import { imagesIn, loadPictures } from "../project/images.ts";
import { NO_STORE, type WorkStore } from "../site/cache.ts";
import type { PrintCache } from "./print-cache.ts";
import { pdfFilesOf, printSettingsOf } from "./print-paths.ts";
import { printInThreads } from "./print-threads.ts";
import { type Order, type Printed, printerOf } from "./printer.ts";

interface PrintOptions {
  readonly cache?: PrintCache;
  readonly store?: WorkStore;
  readonly threads?: number;
  /** Called if other threads do the printing, which leaves this one free. */
  readonly meanwhile?: () => void;
  readonly progress?: (words: string) => void;
}

/** A thread takes about as long to warm up as to print this many books. */
const FEWEST_BOOKS_FOR_A_THREAD = 8;
/** Each has fonts and pictures of its own in memory. */
const MOST_THREADS = 3;

/** Every PDF that is asked of `books`. No option changes a byte of them. */
export async function printBooks(
  books: readonly Book[],
  { settings, documents }: CheckedProject,
  root: string,
  report: Report,
  { cache, store = NO_STORE, threads = 0, meanwhile, progress }: PrintOptions = {},
): Promise<OutputFile[]> {
  const { theme, language, url } = settings;
  const pictures = await loadPictures(imagesIn(documents), root, report, cache?.pictures);
  const typefaces = cache ? cache.begin(theme, root, report) : loadTypefaces(theme, root, report);
  const shared = [theme, language, url, fontsStamp(theme, root), [...pictures].map(([file, { hash }]) => [file, hash])];

  // All that is not kept is ordered before any is printed, so that it can be shared out.
  const reuse = store.open(new Map());
  const orders: Order[] = [];
  const fulfil: ((printing: Promise<Printed>) => void)[] = [];
  const tellProgress = (done: number): void =>
    progress?.(`Printing book ${Math.min(done + 1, books.length)} of ${books.length}…`);
  let done = 0;
  tellProgress(done);
  const results = books.map(async (book) => {
    const order = { book, print: printSettingsOf(book, settings, report) };
    const place = (): Promise<Printed> =>
      new Promise((resolve) => {
        fulfil[orders.push(order) - 1] = resolve;
      });
    const printed = await reuse(book.id, [order, shared], place);
    tellProgress(++done);
    return { book, printed };
  });
  const worthwhile = Math.min(threads, MOST_THREADS, Math.floor(orders.length / FEWEST_BOOKS_FOR_A_THREAD));
  const isShared = worthwhile > 0;
  const printings = isShared
    ? printInThreads(orders, worthwhile, {
        settings,
        root,
        pictures: [...pictures].map(([file, { decode: _, ...data }]) => [file, data]),
      })
    : orders.map(printerOf(settings, typefaces, pictures, cache));
  for (const [index, printing] of printings.entries()) fulfil[index]?.(printing);
  if (isShared) meanwhile?.();

  return (await Promise.all(results)).flatMap(({ book, printed }) => {
    const files = retold(printed, report);
    return pdfFilesOf(book, settings).flatMap(({ output, path }) => {
      const content = files.get(output);
      return content ? [{ path, content }] : [];
    });
  });
}
