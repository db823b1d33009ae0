import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { error, type Report, startOf } from "../diagnostics/diagnostic.ts";
import type { OutputFile } from "../model/book.ts";
import { addTo } from "../model/groups.ts";

/** In each book's folder: a digest of every file as it was exported. */
const RECORD = ".dicepress-exported";

/** `files` with a record of them. Each that would replace a file edited since the last export is reported. */
export function guardingEdits(files: readonly OutputFile[], folder: string, report: Report): OutputFile[] {
  const byRecord = new Map<string, OutputFile[]>();
  for (const file of files) addTo(byRecord, `${file.path.split("/")[0]}/${RECORD}`, file);
  return [...byRecord].flatMap(([record, own]) => {
    const exported = new Set(String(contentAt(join(folder, record))).split(/\s+/));
    for (const { path, content } of own) {
      const present = contentAt(join(folder, path));
      if (!present || exported.has(digestOf(present)) || digestOf(present) === digestOf(content)) continue;
      const message = "This has been edited since it was exported, and exporting again would lose the edits.";
      const hint = "Move or delete its folder, or choose another with --out.";
      report(error("cannot-write", startOf(join(folder, path)), message, hint));
    }
    return [...own, { path: record, content: own.map(({ content }) => `${digestOf(content)}\n`).join("") }];
  });
}

function contentAt(path: string): Buffer | undefined {
  return existsSync(path) && statSync(path).isFile() ? readFileSync(path) : undefined;
}

function digestOf(content: OutputFile["content"]): string {
  return createHash("sha256").update(content).digest("hex");
}
