import { type Heard, hearing, type Report } from "../diagnostics/diagnostic.ts";
import type { Typefaces } from "../layout/typeface.ts";
import type { Book } from "../model/book.ts";
import type { PrintSettings, ProjectSettings } from "../model/project.ts";
import { type Press, type PrintOutput, printBook } from "../pdf/press.ts";
import { hyphenate } from "../project/hyphenation.ts";
import type { Picture } from "../project/images.ts";
import type { PrintCache } from "./print-cache.ts";
import { deflate, PrintImages } from "./print-images.ts";

export interface Order {
  readonly book: Book;
  readonly print: PrintSettings;
}

type Files = ReadonlyMap<PrintOutput, Uint8Array>;
export type Printed = Heard<Files>;

/** One book is set while the pictures and pages of another are compressed on other cores. */
const BOOKS_AT_ONCE = 3;

/** Prints the orders that it is given, in turn. */
export function printerOf(
  { theme, language, url }: ProjectSettings,
  typefaces: Typefaces,
  pictures: ReadonlyMap<string, Picture>,
  cache?: PrintCache,
): (order: Order) => Promise<Printed> {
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
  const filesOf = ({ book, print }: Order, report: Report): Promise<Files> =>
    cache?.printed(book, [print, theme, language, url, hashes], report, (chapters, heard) =>
      printBook(book, print, { ...press, cache: chapters }, heard),
    ) ?? printBook(book, print, press, report);

  const begun: Promise<Printed>[] = [];
  const inTurn = async (order: Order): Promise<Printed> => {
    await begun.at(-BOOKS_AT_ONCE);
    const { value, diagnostics } = hearing((report) => filesOf(order, report));
    return { value: await value, diagnostics };
  };
  return (order) => {
    const printing = inTurn(order);
    begun.push(printing);
    return printing;
  };
}
