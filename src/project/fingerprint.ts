import { hash } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import type { DiskSources } from "./disk.ts";
import { attempt } from "./disk-cache.ts";
import { isText } from "./sources.ts";

/** Differs whenever a project's files do. Text is told by its content, and pictures and the like by their dates. */
export function fingerprintOf({ root, files, focus, isVault, read }: DiskSources): string {
  const stampOf = (file: string): unknown => {
    const { size, mtimeMs, ctimeMs } = statSync(join(root, file));
    return [size, mtimeMs, ctimeMs];
  };
  const states = files.map((file) => (isText(file) ? hashOf(read(file, () => {})) : attempt(() => stampOf(file))));
  return hash("sha1", JSON.stringify([files, focus, isVault, states]));
}

function hashOf(text: string | undefined): string | undefined {
  return text && hash("sha1", text);
}
