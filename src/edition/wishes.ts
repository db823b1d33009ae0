import pluralize from "pluralize";
import { didYouMean } from "../diagnostics/suggest.ts";
import { listed } from "../diagnostics/wording.ts";
import type { Reading } from "../dice/scanner.ts";
import { entriesUsedBy } from "../generators/generate.ts";
import type { Generator } from "../generators/generator.ts";
import { nameOfPlace } from "../generators/read-stock.ts";
import { type Catalogue, contentOf } from "../model/catalogue.ts";
import { type Id, nameKey } from "../model/id.ts";
import { everyTagIn } from "../model/rows.ts";
import { NUMBER_WORDS } from "../roll/value.ts";
import { placesOf } from "./places.ts";

/** One thing that is asked of a key, such as “Stone at least three squares in”. */
export interface Wish {
  readonly written: string;
  readonly subject: Subject | { readonly type: "loops" };
  /** What is measured: how many there are, or with this, how far the nearest is from somewhere. */
  readonly from?: Subject | { readonly type: "entrance" };
  readonly least: number;
  readonly most: number;
}

export type Subject = { readonly type: "place"; readonly id: Id } | { readonly type: "tag"; readonly tag: string };

interface Vocabulary {
  readonly places: readonly { readonly id: Id; readonly name: string }[];
  readonly tags: readonly string[];
}

const LONGEST_CONDITION = 1000;
const NUMBER = String.raw`(\d{1,6}|${NUMBER_WORDS.join("|")})`;
const BOUND = "(at least|at most|no more than|more than|over|fewer than|less than|under|within|exactly)";
const AMOUNT = `(?:${BOUND} )?${NUMBER}(?: (or more|or fewer|or less))?`;
const UNIT = "(?: (?:square|step|room|hex|hexe|path|point)s?)?";
const DISTANCE = new RegExp(`^(.+?) (?:is )?${AMOUNT}${UNIT}(?: (?:in|deep|away)| (?:away )?(?:from|of) (.+))?$`);
const COUNT = new RegExp(`^(?:has |with )?${AMOUNT} (.+)$`);
const ABSENT = /^(?:no|not|without) (.+)$|^(.+?) (?:is )?(?:absent|missing|not present)$/;
const PRESENT = /^(?:has |with |some )?(.+?)(?: is)?(?: present)?$/;
const EXAMPLES = "Ask for things like “Camp present, Camp at least 3 in, no ambush, at least 2 loops”.";

class Misread {
  constructor(
    readonly message: string,
    readonly hint: string,
  ) {}
}

/** Reads a referee's wishes, parted by commas or “and”. */
export function readWishes(condition: string, generator: Generator, catalogue: Catalogue): Reading<Wish[]> {
  const vocabulary = vocabularyOf(generator, catalogue);
  const read = (clause: string): Wish[] => {
    try {
      return [readWish(clause, vocabulary)];
    } catch (thrown) {
      // A place's own name may have “and” in it.
      if (!/ and /i.test(clause)) throw thrown;
      return clause.split(/ and /i).map((part) => readWish(part, vocabulary));
    }
  };
  try {
    if (condition.length > LONGEST_CONDITION)
      throw new Misread(`This is longer than ${LONGEST_CONDITION} characters.`, "Ask for less.");
    const clauses = condition.split(/[,;\n]/).map((clause) => clause.trim().replace(/^and /i, ""));
    return { ok: true, value: clauses.filter((clause) => clause !== "").flatMap(read) };
  } catch (thrown) {
    if (!(thrown instanceof Misread)) throw thrown;
    return { ok: false, problem: { code: "bad-expression", message: thrown.message, hint: thrown.hint } };
  }
}

function readWish(written: string, vocabulary: Vocabulary): Wish {
  const words = nameKey(written);
  const isTag = written.includes("#");
  const subjectOf = (name: string): Subject => findSubject(name, isTag, vocabulary);
  const counted = (name: string): Wish["subject"] =>
    /^(?:a )?loops?$/.test(name) ? { type: "loops" } : subjectOf(name);
  const named = vocabulary.places.find(({ name }) => nameKey(name) === words);
  if (named && !isTag) return { written, subject: { type: "place", id: named.id }, least: 1, most: Infinity };

  const count = COUNT.exec(words);
  if (count) return { written, subject: counted(count[4] ?? ""), ...rangeOf(count.slice(1), "at least") };
  const distance = DISTANCE.exec(words);
  if (distance) {
    const [, name = "", , , , other = "entrance"] = distance;
    const from = /^(?:the )?(?:entrance|start)$/.test(other) ? { type: "entrance" as const } : subjectOf(other);
    return { written, subject: subjectOf(name), from, ...rangeOf(distance.slice(2), "exactly") };
  }
  const absent = ABSENT.exec(words);
  if (absent) return { written, subject: counted(absent[1] ?? absent[2] ?? ""), least: 0, most: 0 };
  return { written, subject: counted(PRESENT.exec(words)?.[1] ?? words), least: 1, most: Infinity };
}

function rangeOf([before, number = "", after]: (string | undefined)[], usual: string): Pick<Wish, "least" | "most"> {
  const amount = /^\d/.test(number) ? Number(number) : NUMBER_WORDS.indexOf(number);
  const bound = before ?? after ?? (amount === 0 ? "exactly" : usual);
  if (bound === "exactly") return { least: amount, most: amount };
  if (/^(?:at least|or more)$/.test(bound)) return { least: amount, most: Infinity };
  if (/^(?:more than|over)$/.test(bound)) return { least: amount + 1, most: Infinity };
  return { least: 0, most: /^(?:fewer than|less than|under)$/.test(bound) ? amount - 1 : amount };
}

/** A place by its name or by whole words of it, or a tag in the singular or plural. */
function findSubject(written: string, isTag: boolean, { places, tags }: Vocabulary): Subject {
  const bare = (name: string): string => nameKey(name).replace(/^(?:the|an?) /, "");
  const wanted = bare(written);
  const exact = isTag ? undefined : places.find(({ name }) => bare(name) === wanted);
  if (exact) return { type: "place", id: exact.id };
  const tag = tags.find((each) => pluralize.singular(nameKey(each)) === pluralize.singular(wanted));
  if (tag !== undefined) return { type: "tag", tag };
  const [place, ...rivals] = places.filter(({ name }) => ` ${bare(name)} `.includes(` ${wanted} `));
  if (place && rivals.length === 0) return { type: "place", id: place.id };
  if (place) {
    const names = [place, ...rivals].slice(0, 5).map(({ name }) => `“${name}”`);
    throw new Misread(`“${written}” could be ${listed(names, "or")}.`, "Give more of the name.");
  }
  const names = [...places.flatMap(({ name }) => [name, ...name.split(" ")]), ...tags];
  throw new Misread(`No place or tag of this map is called “${written}”.`, didYouMean(wanted, names, EXAMPLES));
}

function vocabularyOf(generator: Generator, catalogue: Catalogue): Vocabulary {
  const tags = everyTagIn(entriesUsedBy(generator, catalogue).flatMap(contentOf));
  const places = [...new Set(placesOf(generator, catalogue))].map((place) => ({
    id: place.id,
    name: nameOfPlace(place),
  }));
  return { places, tags };
}
