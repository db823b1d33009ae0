import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import type { OutputFile } from "../model/book.ts";
import type { DiskSources } from "../project/disk.ts";
import { attempt, DiskCache } from "../project/disk-cache.ts";
import { fingerprintOf } from "../project/fingerprint.ts";

interface Made {
  readonly diagnostics: readonly Diagnostic[];
  readonly hashes: readonly (readonly [path: string, hash: string])[];
}

/** What the last build into a folder made, so that one in which nothing has changed need make nothing. */
export class LastBuild {
  readonly #cache: DiskCache<Made>;
  readonly #folder: string;
  readonly #key: string;

  /** It must be made before the sources are read, or an edit during the build would be taken as built. */
  constructor(sources: DiskSources, folder: string, options: unknown) {
    this.#cache = new DiskCache(sources, "last build");
    this.#folder = folder;
    this.#key = JSON.stringify([options, fingerprintOf(sources)]);
  }

  /** Its files and warnings, if the sources are as they were and its files are all still there. */
  recall(): { files: OutputFile[]; diagnostics: readonly Diagnostic[] } | undefined {
    const made = this.#cache.get(this.#key);
    if (!made) return undefined;
    const files: OutputFile[] = [];
    for (const [path, wanted] of made.hashes) {
      const content = attempt(() => readFileSync(join(this.#folder, path)));
      if (!content || hash("sha1", content) !== wanted) return undefined;
      files.push({ path, content });
    }
    return { files, diagnostics: made.diagnostics };
  }

  record(files: readonly OutputFile[], diagnostics: readonly Diagnostic[]): void {
    this.#cache.set(this.#key, {
      diagnostics,
      hashes: files.map(({ path, content }) => [path, hash("sha1", content)]),
    });
    this.#cache.save();
  }
}
