import { createHash, type Hash, hash, randomUUID } from "node:crypto";
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { inPackage } from "../site/packaged.ts";
import type { DiskSources } from "./disk.ts";

/** For all projects together. Those that were used longest ago go first. */
const MOST_BYTES = 500_000_000;
const SEAL_LENGTH = 20;
/** All at once would hold a second copy of a large site in memory. */
const ENTRIES_IN_BATCH = 500;
/** The folder may hold other things, which are not ours to remove. */
const OUR_FILES = /^[\da-f]{40}\.cache/;

/**
 * One part of what is remembered about a project between runs. It is a file in the user's own cache folder, so a project
 * can neither bring one nor publish one. A cache that is damaged, or cannot be written, is only slow.
 */
export class DiskCache<Value> {
  readonly #path: string;
  readonly #stored: ReadonlyMap<string, Value>;
  readonly #used = new Map<string, Value>();

  constructor({ root, reach, focus }: DiskSources, part: string) {
    // A lone file is a project apart from its neighbours.
    const name = hash("sha1", JSON.stringify([root, reach && focus, part]));
    this.#path = join(cacheFolder(), `${name}.cache`);
    this.#stored = attempt(() => unsealed<Value>(readFileSync(this.#path))) ?? new Map();
  }

  get(key: string): Value | undefined {
    return this.#stored.get(key);
  }

  /** Only what is set, whether it is new or not, is there the next time. */
  set(key: string, value: Value): void {
    this.#used.set(key, value);
  }

  /** The file is replaced whole, so of two builds at once the later one's stays. */
  save(): void {
    const isSame =
      this.#used.size === this.#stored.size && [...this.#used].every(([key, value]) => value === this.get(key));
    attempt(() => (isSame ? utimesSync(this.#path, new Date(), new Date()) : this.#write()));
  }

  #write(): void {
    const aside = `${this.#path}-${randomUUID()}`;
    // It holds the referee's secrets.
    mkdirSync(cacheFolder(), { recursive: true, mode: 0o700 });
    try {
      for (const bytes of sealed([...this.#used])) appendFileSync(aside, bytes, { mode: 0o600 });
      renameSync(aside, this.#path);
    } finally {
      rmSync(aside, { force: true });
    }
    keepWithin(MOST_BYTES, cacheFolder());
  }
}

function cacheFolder(): string {
  const { DICEPRESS_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
  return DICEPRESS_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || usual, "dicepress");
}

/** Batches of entries, each after its length, and then the seal. */
function* sealed(entries: readonly unknown[]): Generator<Uint8Array> {
  const seal = newSeal();
  for (let start = 0; start < entries.length; start += ENTRIES_IN_BATCH) {
    const batch = serialize(entries.slice(start, start + ENTRIES_IN_BATCH));
    const length = Buffer.alloc(4);
    length.writeUInt32BE(batch.length);
    seal.update(length).update(batch);
    yield* [length, batch];
  }
  yield seal.digest();
}

function unsealed<Value>(file: Buffer): Map<string, Value> | undefined {
  const body = file.subarray(0, -SEAL_LENGTH);
  if (!newSeal().update(body).digest().equals(file.subarray(-SEAL_LENGTH))) return undefined;
  const batches: [string, Value][][] = [];
  for (let at = 0; at < body.length; at += 4 + body.readUInt32BE(at)) batches.push(deserialize(body.subarray(at + 4)));
  return new Map(batches.flat());
}

/** It differs if the bytes do, or the code that made them. */
function newSeal(): Hash {
  return createHash("sha1")
    .update(readFileSync(inPackage("dist/build-hash")))
    .update(process.version);
}

function keepWithin(mostBytes: number, folder: string): void {
  const newestFirst = readdirSync(folder)
    .filter((name) => OUR_FILES.test(name))
    .map((name) => ({ path: join(folder, name), stats: statSync(join(folder, name)) }))
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  let bytes = 0;
  for (const { path, stats } of newestFirst) {
    bytes += stats.size;
    if (bytes > mostBytes) rmSync(path, { force: true });
  }
}

/** What `work` gives, unless it fails. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
