import { existsSync, realpathSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { type Compilation, compile } from "../../build/compile.ts";
import { generatorCalled } from "../../build/keys.ts";
import {
  type Diagnostic,
  error,
  inReadingOrder,
  isError,
  type Report,
  startOf,
  TYPED,
} from "../../diagnostics/diagnostic.ts";
import { counted, listed } from "../../diagnostics/wording.ts";
import { KeptEditions } from "../../edition/kept.ts";
import { chooseEditions, everyBookOf, forPlayers } from "../../export/choose.ts";
import { isLeftAsText } from "../../export/left-as-text.ts";
import type { ShippedBook } from "../../export/shipment.ts";
import type { OutputFile } from "../../model/book.ts";
import { type DiskSources, openSources } from "../../project/disk.ts";
import { writeLock } from "../../project/lock.ts";
import { writeOutput } from "../../project/output.ts";
import { CONTENT_FOLDER, isDocument, isInFocus } from "../../project/sources.ts";
import { FORMATS } from "../export-formats.ts";
import { showProgress } from "../progress.ts";
import { type ExitCode, printDiagnostics, sizeOf, tally } from "../terminal.ts";

interface Options {
  readonly out?: string;
  readonly players?: boolean;
  readonly trustTemplates?: boolean;
  readonly generator?: string;
  readonly edition?: string;
  readonly seed?: string;
}

type FormatName = keyof typeof FORMATS;

/** Lists all that the format could not express. The terminal shows only the first few. */
const REPORT_FILE = "left-as-text.txt";
const MOST_SHOWN = 5;

export async function run(format: FormatName, path: string, options: Options): Promise<ExitCode> {
  if (format === "itch" && isChoosing(options)) {
    console.error("error: the zip for itch.io holds the whole site, so it takes no --edition, --generator or --seed");
    return 2;
  }
  const out = options.out ?? `_export/${format}${options.players ? "-players" : ""}`;
  const found: Diagnostic[] = [];
  const sources = openSources(path, (diagnostic) => found.push(diagnostic));
  showProgress("Exporting…");
  const files = sources && (await exportTo(resolve(out), format, sources, options, found));
  showProgress();

  const diagnostics = inReadingOrder(found);
  const [left, others] = [diagnostics.filter(isLeftAsText), diagnostics.filter((each) => !isLeftAsText(each))];
  printDiagnostics(
    [...others, ...(files ? left.slice(0, MOST_SHOWN) : [])],
    sources,
    options.edition ?? options.generator,
  );
  if (!files) {
    console.error(`Stopped by ${tally(others)}. Nothing in ${out} was changed.`);
    return 1;
  }
  console.log(`Exported ${counted(files.length, "file")} to ${out} (${sizeOf(files)}).`);
  if (left.length > 0) console.log(`${join(out, REPORT_FILE)} lists ${counted(left.length, "thing")} left as text.`);
  if (process.stdout.isTTY) console.log(FORMATS[format].next);
  return 0;
}

/** The files that were written, unless an error in `found` stopped it. */
async function exportTo(
  folder: string,
  format: FormatName,
  sources: DiskSources,
  options: Options,
  found: Diagnostic[],
): Promise<OutputFile[] | undefined> {
  const report = (diagnostic: Diagnostic): void => void found.push(diagnostic);
  const isStopped = (): boolean => found.some(isError);
  const players = options.players ?? false;
  checkApart(folder, sources, report);
  const compilation = compile(sources, { players });
  compilation.diagnostics.forEach(report);
  const books = isStopped() ? [] : booksFor(compilation, sources, options, report);
  if (isStopped()) return undefined;

  const { settings, catalogue } = compilation.publication;
  const shipment = { settings, catalogue, players, books };
  const { make, needs } = FORMATS[format];
  const order = { shipment, compilation, root: sources.root, folder, trustTemplates: options.trustTemplates, report };
  const made = books.length > 0 ? await make(order) : [];
  if (made.length === 0 && !isStopped()) {
    const message = `There are no ${needs} to export${players ? " that players may see" : ""}.`;
    const hint = "Drafts are never exported, and a generator has maps only for its editions or a --seed.";
    report(error("nothing-to-export", startOf(join(sources.root, sources.focus)), message, hint));
  }
  if (isStopped()) return undefined;

  // First, so that no edition is ever out without its record.
  writeLock(compilation.kept, sources, report);
  const files = [...made, ...reportOf(found)];
  // Exports of different editions may share a folder, so nothing is stale but what has left a Foundry module.
  const module = format === "foundry" && made[0]?.path.split("/")[0];
  const remakes = (path: string): boolean => path === REPORT_FILE || path.split("/")[0] === module;
  const unedited = format === "markdown" ? made.map(({ path }) => path) : [];
  const audience = players ? "players" : "referee";
  return writeOutput(files, { folder, audience, unedited, remakes }, report) ? files : undefined;
}

function booksFor(compilation: Compilation, sources: DiskSources, options: Options, report: Report): ShippedBook[] {
  const isNear = (file: string): boolean => isInFocus(file, sources);
  if (!isChoosing(options)) return everyBookOf(compilation.publication, isNear);
  // The players' cut has no seeds to choose by.
  const { publication, kept } = options.players ? compile(sources) : compilation;
  const written = publication.adventures.flatMap(({ generators }) => generators);
  const records = new KeptEditions(kept, written);
  const generators = written.map((generator) => records.withChoices(generator));
  const { edition, seed } = options;
  const name = options.generator ?? (seed !== undefined && generators.length === 1 ? generators[0]?.name : undefined);
  const generator = name === undefined ? undefined : generatorCalled(name, generators, isNear, report);
  if (name !== undefined && !generator) return [];
  if (seed !== undefined && !generator) {
    const names = generators.map((each) => each.name);
    const hint = names.length > 0 ? `Add --generator with ${listed(names, "or")}.` : "A “generator” block makes one.";
    report(error("unknown-name", startOf(TYPED), "A seed needs a generator to key.", hint));
    return [];
  }
  const chosen = chooseEditions(publication, { generator, edition, seed }, report);
  return options.players ? forPlayers(chosen, compilation.publication) : chosen.map(({ book }) => book);
}

/** A folder of output is passed over when sources are looked for, so it must not be one that has sources in it. */
function checkApart(folder: string, { root, files }: DiskSources, report: Report): void {
  const real = existsSync(folder) ? realpathSync(folder) : folder;
  const texts = files.filter(isDocument);
  if (![CONTENT_FOLDER, ...texts].some((file) => (join(root, file) + sep).startsWith(real + sep))) return;
  const message = "This folder holds your sources, and an export must be kept apart from them.";
  report(error("cannot-write", startOf(folder), message, "Choose an empty folder with --out."));
}

function reportOf(found: readonly Diagnostic[]): OutputFile[] {
  const lines = inReadingOrder(found.filter(isLeftAsText)).map(
    ({ span, message, hint }) => `${span.file}:${span.line}: ${message} ${hint}\n`,
  );
  return lines.length > 0 ? [{ path: REPORT_FILE, content: lines.join("") }] : [];
}

function isChoosing({ generator, edition, seed }: Options): boolean {
  return (generator ?? edition ?? seed) !== undefined;
}
