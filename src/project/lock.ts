import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CST, Document, isNode, isScalar, Lexer, LineCounter, parseDocument, visit } from "yaml";
import { error, type Report, startOf, warning } from "../diagnostics/diagnostic.ts";
import type { KeptEdition } from "../edition/kept.ts";
import { isChoices } from "../model/choices.ts";
import type { DiskSources } from "./disk.ts";
import { LOCK_FILE, type Sources } from "./sources.ts";
import { withStaging } from "./staging.ts";

const VERSION = 1;
/** Enough for the most rooms that a project may have. */
const LONGEST_LOCK = 3_000_000;
/** A room takes about 30 values and marks, and the YAML parser needs up to a kilobyte for each. */
const MOST_TOKENS = 1_000_000;
const PREFACE = ` Dicepress writes this file so that editing your text never rerolls a published edition.
 Keep it with your sources. To roll an edition or one room afresh, delete its lines.`;

/** The editions that earlier builds have kept. A lock that cannot be read is an error, so that none writes over it. */
export function readLock(sources: Sources, report: Report): KeptEdition[] {
  const text = sources.files.includes(LOCK_FILE) ? sources.read(LOCK_FILE, report) : undefined;
  if (!text) return [];
  if (isTooLong(text, report)) return [];
  const lineCounter = new LineCounter();
  // The parser's own search for keys that come twice takes the square of their number.
  const document = parseDocument(text, { lineCounter, uniqueKeys: false, prettyErrors: false });
  const refuse = (offset: number, message: string, hint: string): [] => {
    report(error("bad-lock", { ...startOf(LOCK_FILE), line: lineCounter.linePos(offset).line || 1 }, message, hint));
    return [];
  };
  const damaged = (offset = 0): [] =>
    refuse(
      offset,
      "This record of your editions is damaged.",
      "Mend it or restore an earlier copy. Deleting it keys every edition afresh.",
    );
  let flaw = document.errors[0]?.pos[0];
  // Nothing that we write has an alias, and a few can stand for a billion lines.
  visit(document, {
    Alias(_, alias) {
      flaw ??= alias.range?.[0];
    },
    Map(_, { items, range }) {
      const keys = new Set(items.map(({ key }) => (isScalar(key) ? String(key.value) : undefined)));
      if (keys.size < items.length || keys.has(undefined)) flaw ??= range?.[0];
    },
  });
  if (flaw !== undefined) return damaged(flaw);
  if (document.contents === null) return [];

  const { version, editions } = (document.toJS() ?? {}) as { version?: unknown; editions?: unknown };
  if (typeof version === "number" && version > VERSION)
    return refuse(0, "A newer Dicepress wrote this record of your editions.", "Update Dicepress to build them.");
  if (version !== VERSION || !Array.isArray(editions ?? [])) return damaged();
  const kept = ((editions ?? []) as unknown[]).map(readEdition);
  const faulty = document.getIn(["editions", kept.indexOf(undefined)]);
  return kept.every((each) => each !== undefined) ? kept : damaged(isNode(faulty) ? faulty.range?.[0] : 0);
}

/** Writes the lock if it has changed: aside first, so that it is always whole. True if there was no need. */
export function writeLock(editions: readonly KeptEdition[], sources: DiskSources, report: Report): boolean {
  if (editions.length === 0) return true;
  const text = formatLock(editions);
  if (isTooLong(text, report)) return false;
  if (sources.files.includes(LOCK_FILE) && sources.read(LOCK_FILE, () => {})?.replaceAll("\r\n", "\n") === text)
    return true;
  try {
    withStaging(sources.root, (staging) => {
      writeFileSync(join(staging, LOCK_FILE), text, { flush: true });
      renameSync(join(staging, LOCK_FILE), join(sources.root, LOCK_FILE));
    });
  } catch (thrown) {
    const message = `This cannot be written (${(thrown as NodeJS.ErrnoException).code}), so later edits may reroll your editions.`;
    report(warning("cannot-lock", startOf(LOCK_FILE), message, "Build from a folder that you may write in."));
  }
  return false;
}

function isTooLong(text: string, report: Report): boolean {
  if (text.length <= LONGEST_LOCK && !hasTooManyTokens(text)) return false;
  const limit = text.length > LONGEST_LOCK ? `${LONGEST_LOCK} characters` : `${MOST_TOKENS} values and marks`;
  const message = `The record of your editions comes to more than ${limit}.`;
  report(error("too-large", startOf(LOCK_FILE), message, "Delete the editions that you no longer publish from it."));
  return true;
}

function hasTooManyTokens(text: string): boolean {
  if (text.length <= MOST_TOKENS) return false;
  let count = 0;
  for (const token of new Lexer().lex(text)) if (token !== CST.SCALAR && token !== " " && ++count > MOST_TOKENS) break;
  return count > MOST_TOKENS;
}

function readEdition(value: unknown): KeptEdition | undefined {
  const { generator, file, seed, "seeded-as": seededAs = generator, map, rooms } = Object(value);
  const choices = { seededAs, map, rooms: rooms ?? {} };
  const isNamed = [generator, file, seed].every((words) => typeof words === "string");
  return isNamed && isChoices(choices) ? { generator, file, seed, choices } : undefined;
}

export function formatLock(kept: readonly KeptEdition[]): string {
  const editions = kept.map(({ generator, file, seed, choices: { seededAs, map, rooms } }) => ({
    generator,
    "seeded-as": seededAs === generator ? undefined : seededAs,
    file,
    seed,
    map,
    rooms,
  }));
  const document = new Document({ version: VERSION, editions }, { aliasDuplicateObjects: false });
  document.commentBefore = PREFACE;
  // A line to each room, and to each of the map's tables.
  visit(document, {
    Collection(_, collection, path) {
      collection.flow = path.length > 6;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
