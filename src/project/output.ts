import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { error, type Report, startOf } from "../diagnostics/diagnostic.ts";
import type { OutputFile } from "../model/book.ts";

/** Lists what the last build wrote, which is all that the next may replace or remove. */
export const MANIFEST = ".dicepress-files.json";
const STAGING = ".dicepress-staging";

interface Manifest {
  readonly audience: "referee" | "players";
  readonly files: readonly string[];
}

export interface Destination {
  readonly folder: string;
  readonly audience: Manifest["audience"];
  /** Whether a file of an earlier build is of the kind that this one makes, and so is stale if it is not made again. */
  remakes(path: string): boolean;
}

/** Writes every file aside and only then moves them in, so that a failure leaves the last output whole. */
export function writeOutput(files: readonly OutputFile[], destination: Destination, report: Report): boolean {
  const folder = resolve(destination.folder);
  const refuse = (path: string, message: string, hint: string): false => {
    report(error("cannot-write", startOf(join(folder, path)), message, hint));
    return false;
  };
  const last = readManifest(folder);
  if (last && last.audience !== destination.audience) {
    return refuse(
      "",
      `This folder holds a build for the ${last.audience}.`,
      "Keep the two apart: choose another folder with --out.",
    );
  }
  const ours = new Set(last?.files);
  try {
    const changed = files.filter((file) => !isWritten(join(folder, file.path), file.content));
    const foreign = changed.find(
      ({ path }) => !ours.has(path) && lstatSync(join(folder, path), { throwIfNoEntry: false }),
    );
    if (foreign) {
      const message = "The build would replace this file, which Dicepress did not write.";
      return refuse(foreign.path, message, "Move it away, or choose an empty folder with --out.");
    }
    const made = new Set(files.map(({ path }) => path));
    const stale = new Set([...ours].filter((path) => !made.has(path) && destination.remakes(path)));
    swapIn(folder, changed, stale, { audience: destination.audience, files: [...new Set([...ours, ...made])].sort() });
    return true;
  } catch (thrown) {
    const { code, syscall } = thrown as NodeJS.ErrnoException;
    if (syscall === undefined) throw thrown;
    return refuse(
      "",
      `The output cannot be written here (${code}).`,
      "Check that this is a folder that you may write in, on a disk with room.",
    );
  }
}

function swapIn(folder: string, changed: readonly OutputFile[], stale: ReadonlySet<string>, all: Manifest): void {
  const staging = join(folder, STAGING);
  const writeManifest = (files: readonly string[]): void => {
    writeFileSync(join(staging, MANIFEST), `${JSON.stringify({ ...all, files }, undefined, 1)}\n`);
    renameSync(join(staging, MANIFEST), join(folder, MANIFEST));
  };
  mkdirSync(staging, { recursive: true });
  try {
    for (const [index, { content }] of changed.entries()) writeFileSync(join(staging, String(index)), content);
    for (const parent of new Set(changed.map(({ path }) => dirname(join(folder, path)))))
      mkdirSync(parent, { recursive: true });
    // Listed before they land, so that a build which is killed half-way is still known to be ours.
    writeManifest(all.files);
    for (const [index, { path }] of changed.entries()) renameSync(join(staging, String(index)), join(folder, path));
    for (const path of stale) removeWithEmptyFolders(folder, path);
    writeManifest(all.files.filter((path) => !stale.has(path)));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

function isWritten(path: string, content: OutputFile["content"]): boolean {
  return (
    (lstatSync(path, { throwIfNoEntry: false })?.isFile() ?? false) && readFileSync(path).equals(Buffer.from(content))
  );
}

function removeWithEmptyFolders(folder: string, path: string): void {
  rmSync(join(folder, path), { force: true });
  for (let parent = dirname(join(folder, path)); parent !== folder; parent = dirname(parent)) {
    if (!existsSync(parent) || readdirSync(parent).length > 0) return;
    rmdirSync(parent);
  }
}

/** A manifest that is missing or damaged owns nothing. */
function readManifest(folder: string): Manifest | undefined {
  try {
    const { audience, files } = JSON.parse(readFileSync(join(folder, MANIFEST), "utf8")) as Manifest;
    return {
      audience,
      files: files.filter((path) => !path.split(/[\\/]/).some((part) => part === ".." || part === "")),
    };
  } catch {
    return undefined;
  }
}
