import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { error, type Report, startOf, warning } from "../diagnostics/diagnostic.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { EXPORT_RECORD } from "./edits.ts";
import { MANIFEST, readManifest } from "./manifest.ts";
import { CONTENT_FOLDER, isDocument, isMarkdown, SETTINGS_FILE, type Sources, TABLES_FOLDER } from "./sources.ts";
import { reading, TextFiles } from "./text-files.ts";

export interface DiskSources extends Sources {
  /** The project's folder. */
  readonly root: string;
  /** How many folders down its files are looked for, where there is a limit. */
  readonly reach?: number;
  readonly texts?: TextFiles;
}

const MOST_FILES = 100_000;
/** How many folders down from a lone file its pictures are looked for. */
const LONE_FILE_REACH = 3;
const NEVER_SOURCES = /^(\..*|node_modules|_site.*|__MACOSX|~\$.*)$/;

/**
 * Finds the project that `path` is, or lies in. Problems with `path` itself are reported under its own name. Each text
 * is read once, and not at all if `earlier` sources read it and it has not changed.
 */
export function openSources(path: string, report: Report, earlier?: DiskSources): DiskSources | undefined {
  if (!existsSync(path)) {
    const neighbours =
      existsSync(dirname(path)) && statSync(dirname(path)).isDirectory() ? readdirSync(dirname(path)) : [];
    const hint = didYouMean(basename(path), neighbours, "Give a Markdown file, or a folder that holds some.");
    report(error("no-sources", startOf(path), `There is no file or folder “${path}”.`, hint));
    return undefined;
  }
  const real = realpathSync(path);
  const isFile = !statSync(real).isDirectory();
  const project = ancestorsOf(real).find((folder) => holdsAsProject(folder, real));
  const root = project ?? (isFile ? dirname(real) : real);
  const focus = toPosix(relative(root, real));
  const isLone = isFile && project === undefined;
  const reach = isLone ? LONE_FILE_REACH : undefined;
  const found = listFiles(root, reach ?? Number.POSITIVE_INFINITY, isLone ? () => {} : report);
  if (found.length > MOST_FILES && !isLone) {
    report(
      error(
        "too-large",
        startOf(path),
        `This folder holds more than ${MOST_FILES} files.`,
        "Give the folder of one zine.",
      ),
    );
    return undefined;
  }
  const belongs = (file: string): boolean => !isLone || !isMarkdown(file) || file.startsWith(TABLES_FOLDER);
  const texts = new TextFiles(root, earlier?.texts);
  return {
    root,
    reach,
    texts,
    name: basename(root),
    files: [...new Set([...found.filter(belongs), ...(isFile ? [focus] : [])])].sort(),
    focus,
    isVault: ancestorsOf(root).some((folder) => existsSync(join(folder, ".obsidian"))),
    read: (file, reportReading) => texts.read(file, reportReading),
  };
}

/** Whether a file or folder is passed over for its name alone. */
export function isNeverSource(name: string): boolean {
  return NEVER_SOURCES.test(name);
}

function holdsAsProject(folder: string, path: string): boolean {
  const inner = `${toPosix(relative(folder, path))}/`;
  if (!inner.startsWith(CONTENT_FOLDER) && !inner.startsWith(TABLES_FOLDER)) return false;
  return existsSync(join(folder, CONTENT_FOLDER)) || existsSync(join(folder, SETTINGS_FILE));
}

function ancestorsOf(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...ancestorsOf(dirname(path))];
}

/** Stops soon after `MOST_FILES`. The files of earlier builds and links that lead out of the project are passed over. */
function listFiles(root: string, reach: number, report: Report): string[] {
  const files: string[] = [];
  const built = new Set<string>();
  const enter = (folder: string, depth: number): void => {
    const entries = reading(folder, report, () => readdirSync(join(root, folder), { withFileTypes: true })) ?? [];
    if (depth > 0 && entries.some(({ name }) => name === EXPORT_RECORD)) return;
    const manifest = entries.some(({ name }) => name === MANIFEST) ? readManifest(join(root, folder)) : undefined;
    for (const path of manifest?.files ?? []) built.add(folder + path);
    for (const entry of entries) {
      const path = folder + entry.name;
      if (isNeverSource(entry.name) || built.has(path) || files.length > MOST_FILES) continue;
      if (entry.isDirectory() && depth < reach) enter(`${path}/`, depth + 1);
      else if (entry.isFile() || (entry.isSymbolicLink() && isLinkToOwnFile(root, path, report))) files.push(path);
    }
  };
  enter("", 0);
  return files;
}

function isLinkToOwnFile(root: string, path: string, report: Report): boolean {
  const target = existsSync(join(root, path)) ? realpathSync(join(root, path)) : undefined;
  // Hidden files are no part of the project, and one such as .git/config may hold a password.
  const isOwn = target?.startsWith(root + sep) && !relative(root, target).split(sep).some(isNeverSource);
  if (target && isOwn) return statSync(target).isFile() && (isMarkdown(path) || !isMarkdown(target));
  if (isDocument(path) || (target && statSync(target).isDirectory())) {
    const message = "This is a link to somewhere outside the project, so it is left out.";
    report(warning("outside-project", startOf(path), message, "Put a copy here instead of the link."));
  }
  return false;
}

function toPosix(path: string): string {
  return path.split(sep).join("/");
}
