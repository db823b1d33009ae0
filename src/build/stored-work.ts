import { hash } from "node:crypto";
import type { Catalogue } from "../model/catalogue.ts";
import type { Document } from "../model/document.ts";
import { factsOf } from "../model/facts.ts";
import type { Id } from "../model/id.ts";
import type { Reuse } from "../model/reuse.ts";
import type { DiskSources } from "../project/disk.ts";
import { DiskCache } from "../project/disk-cache.ts";
import { parsesOnDisk } from "../project/parse-cache.ts";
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
  readonly parses: ReturnType<typeof parsesOnDisk>;
  readonly #caches: DiskCache<Stored>[] = [];
  readonly #promised: Promise<void>[] = [];

  constructor(
    readonly sources: DiskSources,
    readonly audience: string,
  ) {
    this.parses = parsesOnDisk(sources);
  }

  /** Each has a file of its own, so that building one leaves the other as it is. */
  part(name: "editions" | "site" | "books"): WorkStore {
    const cache = new DiskCache<Stored>(this.sources, `${name} for the ${this.audience}`);
    this.#caches.push(cache);
    return { open: (catalogue) => this.#reuseIn(cache, catalogue) };
  }

  async save(): Promise<void> {
    await Promise.all(this.#promised);
    for (const cache of [this.parses, ...this.#caches]) cache.save();
  }

  #reuseIn(cache: DiskCache<Stored>, catalogue: Catalogue): Reuse {
    return <Value>(key: string, inputs: readonly unknown[], make: (catalogue: Catalogue) => Value): Value => {
      const given = textOf(inputs);
      const fingerprintWith = (documents: readonly Id[]): string =>
        hashOf(key + given + textOf(documents.map(catalogue.get, catalogue)));
      const store = (stored: Stored): void => {
        cache.set(key, stored);
        // As the input of later work, it need not be gone through.
        if (typeof stored.value === "object" && stored.value) fingerprints.set(stored.value, stored.fingerprint);
      };
      const old = cache.get(key);
      if (old && old.fingerprint === fingerprintWith(old.documents)) {
        store(old);
        return (old.isPromised ? Promise.resolve(old.value) : old.value) as Value;
      }
      const { homes: documents, value } = made(make, catalogue);
      const fresh = { fingerprint: fingerprintWith(documents), documents, value };
      if (value instanceof Promise) {
        this.#promised.push(value.then((settled) => store({ ...fresh, value: settled, isPromised: true })));
      } else store(fresh);
      return value;
    };
  }
}

const fingerprints = new WeakMap<object, string>();

/** Text that differs whenever plain data does. */
function textOf(value: unknown): string {
  if (typeof value === "string") return `${value.length}"${value}`;
  if (typeof value !== "object" || value === null) return String(value);
  const known = fingerprints.get(value) ?? fingerprintIfLarge(value);
  if (known) return `<${known}>`;
  let text = "";
  if (Array.isArray(value)) for (const item of value) text += `${textOf(item)},`;
  else for (const key in value) text += `${key.length}"${key}${textOf(value[key as keyof object])},`;
  return Array.isArray(value) ? `[${text}]` : `{${text}}`;
}

/** Bytes, maps and documents are inputs to many things, so each is gone through once at most. */
function fingerprintIfLarge(value: object): string | undefined {
  let whole: string | Uint8Array;
  if (value instanceof Uint8Array) whole = value;
  else if (value instanceof Map) whole = textOf([...value]);
  else if ("blocks" in value) whole = factsOf(value as Document).stamp ?? JSON.stringify(value);
  else return undefined;
  const fingerprint = hashOf(whole);
  fingerprints.set(value, fingerprint);
  return fingerprint;
}

function hashOf(whole: string | Uint8Array): string {
  return hash("sha1", whole, "base64");
}
