import { hearing, type Report } from "../diagnostics/diagnostic.ts";
import type { Typefaces } from "../layout/typeface.ts";
import type { ProjectSettings } from "../model/project.ts";
import { type Press, printBook } from "../pdf/press.ts";
import { hyphenate } from "../project/hyphenation.ts";
import type { Picture } from "../project/images.ts";
import type { PrintCache } from "./print-cache.ts";
import { deflate, PrintImages } from "./print-images.ts";
import { type Files, type Order, type Printed, sharedInputs } from "./print-orders.ts";

/** What every book of a project is printed with. */
interface Materials {
  readonly settings: ProjectSettings;
  readonly typefaces: Typefaces;
  readonly pictures: ReadonlyMap<string, Picture>;
  readonly cache?: PrintCache;
}

/** One book is set while the pictures and pages of another are compressed on other cores. */
const BOOKS_AT_ONCE = 3;

/** Takes each order only when it is ready for it, so that another thread may get there first. */
export async function printEach(
  orders: Generator<[number, Order]>,
  materials: Materials,
  deliver: (index: number, printed: Printed) => void,
): Promise<void> {
  const filesOf = printerOf(materials);
  const work = async (): Promise<void> => {
    for (const [index, order] of orders) {
      const { value, diagnostics } = hearing((report) => filesOf(order, report));
      deliver(index, { value: await value, diagnostics });
    }
  };
  await Promise.all(Array.from({ length: BOOKS_AT_ONCE }, work));
}

function printerOf({
  settings,
  typefaces,
  pictures,
  cache,
}: Materials): (order: Order, report: Report) => Promise<Files> {
  const { theme, language, url } = settings;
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
  return ({ book, print }, report) =>
    cache?.printed(book, [print, sharedInputs(settings, pictures)], report, (chapters, heard) =>
      printBook(book, print, { ...press, cache: chapters }, heard),
    ) ?? printBook(book, print, press, report);
}
