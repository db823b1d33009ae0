import { createHash } from "node:crypto";
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { error, type Report, startOf } from "../diagnostics/diagnostic.ts";
import type { OutputFile } from "../model/book.ts";

/** Holds a digest of each file of exported Markdown, and marks its folder as no part of the project. */
export const EXPORT_RECORD = ".dicepress-exported";

/** The record of `files`, which are meant to be edited. Each that would replace an edited file is reported. */
export function recordOf(files: readonly OutputFile[], folder: string, report: Report): OutputFile {
  const digests = new Set(contentAt(join(folder, EXPORT_RECORD))?.toString().match(/\w+/g));
  for (const file of files) {
    digests.add(digestOf(file));
    const content = contentAt(join(folder, file.path));
    if (!content || digests.has(digestOf({ ...file, content }))) continue;
    const message = "This has been edited since it was exported, and exporting again would lose the edits.";
    const hint = "Move or delete its folder, or choose another with --out.";
    report(error("cannot-write", startOf(join(folder, file.path)), message, hint));
  }
  return { path: EXPORT_RECORD, content: `${[...digests].sort().join("\n")}\n` };
}

function contentAt(path: string): Buffer | undefined {
  try {
    return lstatSync(path).isFile() ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}

function digestOf({ path, content }: OutputFile): string {
  return createHash("sha256").update(`${path}\n`).update(content).digest("hex");
}
