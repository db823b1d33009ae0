import { hash } from "node:crypto";
import type { Catalogue } from "../model/catalogue.ts";
import { documentOf, type Id } from "../model/id.ts";
import { remembered } from "../model/remembered.ts";
import type { Reuse } from "../model/reuse.ts";
import type { DiskSources } from "../project/disk.ts";
import { DiskCache } from "../project/disk-cache.ts";
import { made, type WorkStore } from "../site/cache.ts";

interface Stored {
  /** Of its inputs, and of the documents that it read. */
  readonly fingerprint: string;
  readonly documents: readonly Id[];
  readonly value: unknown;
  readonly isPromised?: true;
}

/** What one build leaves on disk for the next. It holds the results, and only fingerprints of what they came from. */
export class StoredWork {
  readonly #caches: DiskCache<Stored>[] = [];
  readonly #promised: Promise<void>[] = [];

  constructor(
    readonly sources: DiskSources,
    readonly audience: string,
  ) {}

  /** Each has a file of its own, so that building one leaves the other as it is. */
  part(name: "site" | "books"): WorkStore {
    const cache = new DiskCache<Stored>(this.sources, `${name} for the ${this.audience}`);
    this.#caches.push(cache);
    // Laying a page out again is as quick as finding that it has not changed.
    return { keepsPages: false, open: (catalogue) => this.#reuseIn(cache, catalogue) };
  }

  async save(): Promise<void> {
    await Promise.all(this.#promised);
    for (const cache of this.#caches) cache.save();
  }

  #reuseIn(cache: DiskCache<Stored>, catalogue: Catalogue): Reuse {
    return <Value>(key: string, inputs: readonly unknown[], make: (catalogue: Catalogue) => Value): Value => {
      const fingerprintWith = (documents: readonly Id[]): string =>
        hash("sha1", textOf([inputs, documents.map((id) => catalogue.get(id))]));
      const old = cache.get(key);
      if (old && old.fingerprint === fingerprintWith(old.documents)) {
        cache.set(key, old);
        return (old.isPromised ? Promise.resolve(old.value) : old.value) as Value;
      }
      const { reads, value } = made(make, catalogue);
      const documents = [...new Set(Array.from(reads, documentOf))];
      const stored = { fingerprint: fingerprintWith(documents), documents, value };
      if (value instanceof Promise) {
        this.#promised.push(value.then((kept) => cache.set(key, { ...stored, value: kept, isPromised: true })));
      } else cache.set(key, stored);
      return value;
    };
  }
}

/** Text that differs whenever plain data does. */
function textOf(value: unknown): string {
  if (typeof value === "string") return `${value.length}"${value}`;
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(textOf)}]`;
  const isLarge = value instanceof Uint8Array || value instanceof Map || "blocks" in value;
  return isLarge ? hashOf(value) : `{${Object.entries(value).map(textOf)}}`;
}

/** Bytes, maps and documents are inputs to many things, so each is gone through once. */
const hashOf = remembered((value: object): string =>
  hash("sha1", value instanceof Uint8Array ? value : value instanceof Map ? textOf([...value]) : JSON.stringify(value)),
);
