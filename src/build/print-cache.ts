import { isDeepStrictEqual } from "node:util";
import type { Diagnostic, Report } from "../diagnostics/diagnostic.ts";
import { ChapterCache } from "../layout/chapter-cache.ts";
import type { Typefaces } from "../layout/typeface.ts";
import type { Book } from "../model/book.ts";
import type { Id } from "../model/id.ts";
import type { Theme } from "../model/project.ts";
import { fontsStamp, loadTypefaces } from "../project/fonts.ts";
import type { Picture } from "../project/images.ts";
import { PrintImages } from "./print-images.ts";
import type { Files } from "./print-orders.ts";

interface Kept {
  readonly inputs: unknown;
  readonly files: Files;
  readonly diagnostics: readonly Diagnostic[];
  readonly chapters: ChapterCache;
}

/** What a long-lived process keeps from one printing to the next: fonts, pictures, set chapters and whole books. */
export class PrintCache {
  readonly pictures = new Map<string, Picture>();
  readonly images = new PrintImages();
  readonly #books = new Map<Id, Kept>();
  #fonts: { readonly stamp: string; readonly typefaces: Typefaces } | undefined;

  /** Gives the theme's typefaces. If they have changed, all that was set in the old ones is forgotten. */
  begin(theme: Theme, root: string, report: Report): Typefaces {
    this.images.keepOnly([...this.pictures.values()]);
    const stamp = fontsStamp(theme, root);
    if (this.#fonts?.stamp === stamp) return this.#fonts.typefaces;
    let isSound = true;
    const typefaces = loadTypefaces(theme, root, (problem) => {
      isSound = false;
      report(problem);
    });
    this.#fonts = isSound ? { stamp, typefaces } : undefined;
    this.#books.clear();
    return typefaces;
  }

  /** A book's files, which `print` makes afresh only if the book or `settings` differ from the last time. */
  async printed(
    book: Book,
    settings: unknown,
    report: Report,
    print: (chapters: ChapterCache, report: Report) => Promise<Files>,
  ): Promise<Files> {
    const inputs = [book, settings];
    let known = this.#books.get(book.id);
    if (!known || !isDeepStrictEqual(known.inputs, inputs)) {
      const chapters = known?.chapters ?? new ChapterCache();
      const diagnostics: Diagnostic[] = [];
      chapters.age();
      known = { inputs, chapters, diagnostics, files: await print(chapters, (problem) => diagnostics.push(problem)) };
      this.#books.set(book.id, known);
    }
    for (const problem of known.diagnostics) report(problem);
    return known.files;
  }
}
