import { hash } from "node:crypto";
import { type Heard, hearing, type Report, retold } from "../diagnostics/diagnostic.ts";
import type { Document } from "../model/document.ts";
import type { DiskSources } from "./disk.ts";
import { DiskCache } from "./disk-cache.ts";

/** Remembers each file's document and problems, so that only what has changed is parsed again. */
export interface ParseCache {
  /** `input` is the text, and all else that reading it depends on. */
  get(file: string, input: string, report: Report, parse: (report: Report) => Document): Document;
}

/** For a long-lived process. An unchanged file gives the very same document, so later steps can pass over it too. */
export function parsesInMemory(): ParseCache {
  const files = new Map<string, Heard<Document> & { readonly input: string }>();
  return {
    get(file, input, report, parse) {
      let parsed = files.get(file);
      if (parsed?.input !== input) parsed = { input, ...hearing(parse) };
      files.set(file, parsed);
      return retold(parsed, report);
    },
  };
}

/** For a command that runs once. JSON is read back faster than any other form. */
export function parsesOnDisk(sources: DiskSources): ParseCache & { save(): void } {
  const cache = new DiskCache<Buffer>(sources, "parsed");
  return {
    get(file, input, report, parse) {
      const key = `${hash("sha1", input)} ${file}`;
      const stored = cache.get(key);
      const parsed: Heard<Document> = stored ? JSON.parse(stored.toString()) : hearing(parse);
      cache.set(key, stored ?? Buffer.from(JSON.stringify(parsed)));
      return retold(parsed, report);
    },
    save: () => cache.save(),
  };
}
