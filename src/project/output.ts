import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Diagnostic, error, type Report, startOf } from "../diagnostics/diagnostic.ts";
import type { OutputFile } from "../model/book.ts";
import { formatManifest, MANIFEST, type Manifest, readManifest } from "./manifest.ts";
import { withStaging } from "./staging.ts";

const MOVE_IT = "Move it away, or choose an empty folder with --out.";

export interface Destination {
  readonly folder: string;
  readonly audience: Manifest["audience"];
  /** Another program has written some of the files for us, so those that are there already become ours. */
  readonly adopts?: boolean;
  /** Files that no manifest lists, but that the caller has found to be as we wrote them. */
  readonly unedited?: readonly string[];
  /** Whether a file of an earlier build is of the kind that this one makes, and so is stale if it is not made again. */
  remakes(path: string): boolean;
}

/** Writes every file aside and only then moves them in, so that a failure leaves the last output whole. */
export function writeOutput(files: readonly OutputFile[], destination: Destination, report: Report): boolean {
  const folder = resolve(destination.folder);
  let refusal: Diagnostic | undefined;
  try {
    refusal = withStaging(folder, (staging) => replaceBuild(files, { ...destination, folder }, staging));
  } catch (thrown) {
    const { code, syscall } = thrown as NodeJS.ErrnoException;
    if (syscall === undefined) throw thrown;
    const hint =
      code === "ENAMETOOLONG"
        ? "Give your files shorter names, or keep them in fewer folders within folders."
        : "Check that this is a folder that you may write in, on a disk with room.";
    refusal = cannotWrite(folder, `The output cannot be written here (${code}).`, hint);
  }
  if (refusal) report(refusal);
  return !refusal;
}

function replaceBuild(files: readonly OutputFile[], destination: Destination, staging: string): Diagnostic | undefined {
  const { folder, audience } = destination;
  const last = readManifest(folder);
  if (last && last.audience !== audience) {
    const hint = "Keep the two apart: choose another folder with --out.";
    return cannotWrite(folder, `This folder holds a build for the ${last.audience}.`, hint);
  }
  const ours = new Set(last?.files);
  const made = new Set(files.map(({ path }) => path));
  const stale = new Set([...ours].filter((path) => !made.has(path) && destination.remakes(path)));
  const blocked = foldersOf([...made, ...stale]).find((path) => entryAt(join(folder, path))?.isDirectory() === false);
  if (blocked) {
    return cannotWrite(join(folder, blocked), "The build needs a folder here, and this is a link or a file.", MOVE_IT);
  }

  const changed: OutputFile[] = [];
  for (const file of files) {
    const path = join(folder, file.path);
    const entry = entryAt(path);
    const isSame = entry?.isFile() && readFileSync(path).equals(Buffer.from(file.content));
    if (isSame) continue;
    if (entry && (entry.isDirectory() || !(ours.has(file.path) || destination.unedited?.includes(file.path)))) {
      return cannotWrite(path, "The build would replace this, which Dicepress did not write.", MOVE_IT);
    }
    changed.push(file);
  }
  const written = destination.adopts ? made : changed.map(({ path }) => path);
  swapIn(folder, staging, changed, stale, { audience, files: [...new Set([...ours, ...written])].sort() });
  return undefined;
}

function swapIn(
  folder: string,
  staging: string,
  changed: readonly OutputFile[],
  stale: ReadonlySet<string>,
  during: Manifest,
): void {
  // Pages come last, so that even a build which is killed among the moves leaves none without its files.
  const inTurn = changed.toSorted((a, b) => Number(a.path.endsWith(".html")) - Number(b.path.endsWith(".html")));
  const after = { ...during, files: during.files.filter((path) => !stale.has(path)) };
  for (const [index, { content }] of inTurn.entries()) writeFileSync(join(staging, String(index)), content);
  writeFileSync(join(staging, "during"), formatManifest(during));
  writeFileSync(join(staging, "after"), formatManifest(after));
  for (const path of foldersOf(inTurn.map((file) => file.path))) mkdirSync(join(folder, path), { recursive: true });

  // Listed before they land, so that a build which is killed half-way is still known to be ours.
  renameSync(join(staging, "during"), join(folder, MANIFEST));
  for (const [index, { path }] of inTurn.entries()) renameSync(join(staging, String(index)), join(folder, path));
  for (const path of stale) removeWithEmptyFolders(folder, path);
  renameSync(join(staging, "after"), join(folder, MANIFEST));
}

/** Every folder that `paths` lie in, each before those inside it. */
function foldersOf(paths: readonly string[]): string[] {
  const folders = new Set(paths.map((path) => dirname(path)));
  for (const folder of folders) folders.add(dirname(folder));
  folders.delete(".");
  return [...folders].sort();
}

function removeWithEmptyFolders(folder: string, path: string): void {
  if (entryAt(join(folder, path))?.isFile()) rmSync(join(folder, path));
  for (let parent = dirname(join(folder, path)); parent !== folder; parent = dirname(parent)) {
    if (!existsSync(parent) || readdirSync(parent).length > 0) return;
    rmdirSync(parent);
  }
}

function entryAt(path: string): Stats | undefined {
  return lstatSync(path, { throwIfNoEntry: false });
}

function cannotWrite(path: string, message: string, hint: string): Diagnostic {
  return error("cannot-write", startOf(path), message, hint);
}
