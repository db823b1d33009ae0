import { type Diagnostic, inReadingOrder, type Report } from "../diagnostics/diagnostic.ts";
import { booksOf } from "../edition/publication.ts";
import type { Book, OutputFile } from "../model/book.ts";
import type { DiskSources } from "../project/disk.ts";
import { writeLock } from "../project/lock.ts";
import { writeOutput } from "../project/output.ts";
import { type Compilation, compile, compileWithCache } from "./compile.ts";
import { checkMedia } from "./media.ts";
import { siteInputFor } from "./site-input.ts";
import { StoredWork } from "./stored-work.ts";

/** An author may have pages in a folder called “pdf” too. */
const PRINTED = /^pdf\/.*\.pdf$/;

export interface BuildOptions {
  readonly out: string;
  readonly only?: "site" | "pdf";
  readonly players?: boolean;
  /** Warnings stop the build too. */
  readonly strict?: boolean;
  /** Reuses the work of earlier builds, and leaves its own for later ones. */
  readonly cache?: boolean;
  /** Hears what is being done, in a few words. */
  readonly progress?: (words: string) => void;
}

export interface BuildResult {
  readonly diagnostics: readonly Diagnostic[];
  /** None if a problem stopped the build, which then left the last output as it was. */
  readonly written?: readonly OutputFile[];
}

/** The whole pipeline: sources to a site and its PDFs on disk. */
export async function build(sources: DiskSources, options: BuildOptions): Promise<BuildResult> {
  options.progress?.("Reading and checking…");
  const { players, cache } = options;
  const compilation = cache ? compileWithCache(sources, players) : compile(sources, { players });
  const found = [...compilation.diagnostics];
  const report = (diagnostic: Diagnostic): void => void found.push(diagnostic);
  const isStopped = (): boolean => found.some(({ severity }) => severity === "error" || options.strict);

  const audience = players ? "players" : "referee";
  const stored = cache ? new StoredWork(sources, audience) : undefined;
  const files = isStopped() ? [] : await renderAll(compilation, sources.root, options, report, stored);
  // First, so that no edition is ever out without its record.
  if (!isStopped()) writeLock(compilation.kept, sources, report);
  const remakes = (path: string): boolean => !options.only || PRINTED.test(path) === (options.only === "pdf");
  const isWritten = !isStopped() && writeOutput(files, { folder: options.out, audience, remakes }, report);
  await stored?.save();
  return { diagnostics: inReadingOrder(found), ...(isWritten && { written: files }) };
}

/** Eleventy and pdfkit are slow to load, so each is loaded only if it is wanted. */
export async function renderAll(
  compilation: Compilation,
  root: string,
  options: Omit<BuildOptions, "out">,
  report: Report,
  stored?: StoredWork,
): Promise<OutputFile[]> {
  const { checked, publication } = compilation;
  const { only, progress } = options;
  const wanted = only === "site" ? [] : booksOf(publication);
  function* inTurn(): Generator<Book> {
    for (const [index, book] of wanted.entries()) {
      progress?.(`Printing book ${index + 1} of ${wanted.length}: ${book.title}…`);
      yield book;
    }
  }
  const print = async (): Promise<OutputFile[]> =>
    (await import("./print.ts")).printBooks(inTurn(), checked, root, report, { keeper: stored?.part("books") });
  const books = only === "site" ? [] : await print();
  if (only === "pdf") return books;
  if (only === "site") await checkMedia(checked, root, report);

  progress?.("Making the site…");
  const { buildSite } = await import("./site.ts");
  const site = await buildSite(siteInputFor(compilation, root, books, options, report), stored?.part("site"));
  return [...site, ...books];
}
