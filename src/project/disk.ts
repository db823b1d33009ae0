import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { error, type Report, startOf, warning } from "../diagnostics/diagnostic.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { EXPORT_RECORD } from "./edits.ts";
import { MANIFEST, readManifest } from "./manifest.ts";
import { CONTENT_FOLDER, isDocument, isMarkdown, SETTINGS_FILE, type Sources, TABLES_FOLDER } from "./sources.ts";

export interface DiskSources extends Sources {
  /** The project's folder. */
  readonly root: string;
  /** How many folders down its files are looked for, where there is a limit. */
  readonly reach?: number;
}

const MOST_FILES = 100_000;
const LARGEST_SOURCE = 20 * 1024 * 1024;
/** How many folders down from a lone file its pictures are looked for. */
const LONE_FILE_REACH = 3;
const NEVER_SOURCES = /^(\..*|node_modules|_site.*|__MACOSX|~\$.*)$/;

/** Finds the project that `path` is, or lies in. Problems with `path` itself are reported under its own name. */
export function openSources(path: string, report: Report): DiskSources | undefined {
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
  return {
    root,
    reach,
    name: basename(root),
    files: [...new Set([...found.filter(belongs), ...(isFile ? [focus] : [])])].sort(),
    focus,
    isVault: ancestorsOf(root).some((folder) => existsSync(join(folder, ".obsidian"))),
    read: (file, reportReading) => readText(root, file, reportReading),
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
    const entries = attempt(folder, report, () => readdirSync(join(root, folder), { withFileTypes: true })) ?? [];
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

function readText(root: string, file: string, report: Report): string | undefined {
  const size = attempt(file, report, () => statSync(join(root, file)).size);
  if (size !== undefined && size > LARGEST_SOURCE) {
    report(error("too-large", startOf(file), "This file is larger than 20 MB.", "Split it into several files."));
    return undefined;
  }
  const bytes = size === undefined ? undefined : attempt(file, report, () => readFileSync(join(root, file)));
  if (!bytes) return undefined;
  const text = legacyHookDecode(bytes);
  // A file may hold the replacement character on purpose, and then holds its UTF-8 bytes.
  const damage = text.includes("\0") ? text.indexOf("\0") : bytes.includes("\uFFFD") ? -1 : text.indexOf("\uFFFD");
  if (damage === -1) return text;
  const lines = text.slice(0, damage).split(/\r\n|\r|\n/);
  const span = { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
  const hint = "Save it again with the encoding UTF-8. In a spreadsheet, that is “CSV UTF-8”.";
  report(error("not-utf8", span, "This file is not saved as UTF-8 text, so some of its letters cannot be read.", hint));
  return undefined;
}

function attempt<Value>(path: string, report: Report, read: () => Value): Value | undefined {
  try {
    return read();
  } catch (thrown) {
    const message = `This cannot be read (${(thrown as NodeJS.ErrnoException).code}).`;
    report(error("unreadable", startOf(path), message, "Check that it is there and that you are allowed to open it."));
    return undefined;
  }
}

function toPosix(path: string): string {
  return path.split(sep).join("/");
}
