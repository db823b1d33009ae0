import { type Diagnostic, inReadingOrder, isError } from "../diagnostics/diagnostic.ts";
import { booksOf } from "../edition/publication.ts";
import { type Book, type OutputFile, pagePath } from "../model/book.ts";
import { type DiskSources, openSources } from "../project/disk.ts";
import type { Picture } from "../project/images.ts";
import { parsesInMemory } from "../project/parse-cache.ts";
import { SiteCache } from "../site/cache.ts";
import type { SiteInput } from "../site/input.ts";
import { type Compilation, compile } from "./compile.ts";
import { checkMedia } from "./media.ts";
import type { PrintCache } from "./print-cache.ts";
import { pdfFilesOf } from "./print-paths.ts";
import { buildSite } from "./site.ts";
import { siteInputFor } from "./site-input.ts";

type Copy = ReturnType<SiteInput["readAsset"]>;

interface Built {
  readonly compilation: Compilation;
  readonly root: string;
  readonly pages: ReadonlyMap<string, OutputFile["content"]>;
  /** By the paths of their PDFs. */
  readonly books: ReadonlyMap<string, Book>;
}

/** A build that lives in memory while an author writes. It puts nothing on disk, and prints a PDF only when asked. */
export class Preview {
  /** What the last rebuild read. */
  sources: DiskSources | undefined;
  #problems: readonly Diagnostic[] = [];
  readonly #printProblems = new Map<Book, readonly Diagnostic[]>();
  /** The last build that had no errors. */
  #good: Built | undefined;
  readonly #parsed = parsesInMemory();
  readonly #editions = new SiteCache();
  readonly #site = new SiteCache();
  readonly #pictures = new Map<string, Picture>();
  readonly #copies = new WeakMap<Picture, Copy>();
  #print: PrintCache | undefined;

  constructor(
    readonly path: string,
    readonly players: boolean,
    readonly trustTemplates = false,
  ) {}

  get diagnostics(): readonly Diagnostic[] {
    return inReadingOrder([...this.#problems, ...[...this.#printProblems.values()].flat()]);
  }

  /** Reads the sources again. It answers whether they built. */
  async rebuild(): Promise<boolean> {
    const found: Diagnostic[] = [];
    const report = (diagnostic: Diagnostic): void => void found.push(diagnostic);
    const isSound = (): boolean => !found.some(isError);
    const { players, trustTemplates } = this;
    this.#problems = found;
    // Their lines may have moved, even if this build fails and the last PDFs are still served.
    this.#printProblems.clear();
    this.sources = openSources(this.path, report, this.sources);
    if (!this.sources) return false;
    const { root } = this.sources;
    const compilation = compile(this.sources, {
      players,
      cache: this.#parsed,
      reuseIn: (catalogue) => this.#editions.open(catalogue),
    });
    for (const diagnostic of compilation.diagnostics) report(diagnostic);
    await checkMedia(compilation.checked, root, report, this.#pictures);
    if (!isSound()) return false;

    const { settings } = compilation.checked;
    const books = booksOf(compilation.publication).flatMap((book) =>
      pdfFilesOf(book, settings).map(({ path }) => [path, book] as const),
    );
    const printed = books.map(([path]) => ({ path }));
    const input = siteInputFor(compilation, root, printed, { players, trustTemplates, preview: true }, report);
    const files = await buildSite({ ...input, readAsset: (file) => this.#copyOf(file, input) }, this.#site);
    if (!isSound()) return false;
    this.#good = {
      compilation,
      root,
      pages: new Map(files.map(({ path, content }) => [path, content])),
      books: new Map(books),
    };
    return true;
  }

  /** A file of the last good build. */
  async file(path: string): Promise<OutputFile["content"] | undefined> {
    const book = this.#good?.books.get(path);
    if (!this.#good || !book) return this.#good?.pages.get(path);
    const { compilation, root } = this.#good;
    const [{ printBooks }, { PrintCache }] = await Promise.all([import("./print.ts"), import("./print-cache.ts")]);
    this.#print ??= new PrintCache();
    const problems: Diagnostic[] = [];
    const files = await printBooks([book], compilation.checked, root, (problem) => problems.push(problem), {
      cache: this.#print,
    });
    this.#printProblems.set(book, problems);
    return files.find((file) => file.path === path)?.content;
  }

  /** The PDF that has the text of the page at `path`, and what the ids of its headings start with there. */
  pdfFor(path: string): { path: string; prefix: string } | undefined {
    const { books = new Map<string, Book>(), compilation } = this.#good ?? {};
    const edition = compilation?.publication.adventures
      .flatMap(({ editions }) => editions)
      .find(({ document }) => pagePath(document.id) === path);
    for (const [pdf, book] of books) {
      const chapter = book.chapters.find(({ id }) =>
        edition ? book === edition.book && id === edition.source : pagePath(id) === path,
      );
      if (chapter) return { path: pdf, prefix: chapter.id };
    }
    return undefined;
  }

  /** A picture that has not changed is not decoded again. */
  #copyOf(file: string, { readAsset }: SiteInput): Copy {
    const picture = this.#pictures.get(file);
    const copy = (picture && this.#copies.get(picture)) ?? readAsset(file);
    if (picture) this.#copies.set(picture, copy);
    return copy;
  }
}
