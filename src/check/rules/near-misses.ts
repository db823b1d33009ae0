import { distance } from "fastest-levenshtein";
import { type Report, type Span, warning } from "../../diagnostics/diagnostic.ts";
import { catalogueOf, contentOf } from "../../model/catalogue.ts";
import type { Document } from "../../model/document.ts";
import { addTo } from "../../model/groups.ts";
import { inlineText } from "../../model/plain-text.ts";
import { remembered } from "../../model/remembered.ts";
import { visit } from "../../model/walk.ts";
import type { CheckedProject } from "../checked.ts";

/** A shorter word is never taken for a name. */
const WORD = /[\p{L}\p{M}]{6,}/gu;
const PROPER = /^\p{Lu}[\p{Ll}\p{M}]{5,29}$/u;
const PAIR = /(?<!\p{L})(?=(\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+))/gu;
const FEWEST_RIGHT_USES = 3;
/** A word with a capital that stands this often is a name, though no heading says so. */
const FEWEST_USES_OF_A_NAME = 4;
/** A shorter paragraph is a label or one of a list of names, where alike names are meant. */
const SHORTEST_SENTENCE = 4;
const LONGEST_PARAGRAPH_LINES = 40;

interface Use {
  readonly span: Span;
  readonly inSentence: boolean;
}

/** A word or phrase that stands once, beside a name that it is very like and that stands often. */
export function checkNearMisses(
  { documents }: CheckedProject,
  sourceOf: (file: string) => string | undefined,
  report: Report,
): void {
  const uses = new Map<string, Use[]>();
  const defined = new Set<string>();
  for (const terms of documents.map(termsOf)) {
    for (const { term, use } of terms.uses) addTo(uses, term, use);
    for (const term of terms.defined) defined.add(term);
  }
  const countOf = (term: string): number => (uses.get(term)?.length ?? 0) + Number(defined.has(term));
  // A word that is often written in lower case is an ordinary word.
  const isProper = (word: string): boolean => PROPER.test(word) && countOf(word.toLowerCase()) * 4 <= countOf(word) - 1;
  const slipsOf = (term: string): string[] => {
    const [first = "", second] = term.split(" ");
    if (!isProper(first)) return [];
    return second ? [`${first} `] : [term, ...Array.from(term, (_, at) => term.slice(0, at) + term.slice(at + 1))];
  };
  const names = new Map<string, string[]>();
  for (const name of uses.keys()) {
    const isKnown = countOf(name) >= (defined.has(name) ? FEWEST_RIGHT_USES : FEWEST_USES_OF_A_NAME);
    if (isKnown) for (const slip of slipsOf(name)) addTo(names, slip, name);
  }

  const linesOf = new Map<string, readonly string[]>();
  for (const [term, [use, another]] of uses) {
    if (!use?.inSentence || another || defined.has(term)) continue;
    const isSlipFor = (name: string): boolean =>
      (uses.get(name) ?? []).some(({ span }) => span.file === use.span.file) &&
      (term.includes(" ") ? isOtherNoun(term, name, uses) : isMisspelt(term, name, defined.has(name)));
    const name = slipsOf(term)
      .flatMap((slip) => names.get(slip) ?? [])
      .find(isSlipFor);
    if (!name) continue;
    const message = `“${term}” is written only here, and “${name}” ${countOf(name)} times.`;
    const { file } = use.span;
    if (!linesOf.has(file)) linesOf.set(file, sourceOf(file)?.split(/\r\n|\r|\n/) ?? []);
    report(warning("near-miss", pointAt(term, use.span, linesOf.get(file) ?? []), message, `Did you mean “${name}”?`));
  }
}

/** The terms that a document uses in its paragraphs, and those in the names that it gives. */
const termsOf = remembered((document: Document): { uses: { term: string; use: Use }[]; defined: string[] } => {
  const uses: { term: string; use: Use }[] = [];
  visit(contentOf(document), {
    block(block) {
      if (block.type !== "paragraph") return;
      const text = inlineText(block.children);
      const use = { span: block.span, inSentence: text.split(" ", SHORTEST_SENTENCE).length === SHORTEST_SENTENCE };
      for (const term of termsIn(text)) uses.push({ term, use });
    },
  });
  const names = [...catalogueOf([document]).values()].map((entry) => (entry.type === "note" ? "" : entry.name));
  return { uses, defined: termsIn(names.join("\n")) };
});

/** Its words, and its pairs of words with capitals. */
function termsIn(text: string): string[] {
  return [...(text.match(WORD) ?? []), ...Array.from(text.matchAll(PAIR), (match) => match[1] ?? "")];
}

/**
 * One letter added or lost, or two swapped. Another ending is more often a plural or a case, and one letter changed is
 * often another word, unless the name is a defined one.
 */
function isMisspelt(word: string, name: string, isDefined: boolean): boolean {
  if (word[0] !== name[0] || word.startsWith(name.slice(0, -1))) return false;
  if (distance(word, name) === 1) return isDefined || word.length !== name.length;
  const at = [...word].findIndex((letter, index) => letter !== name[index]);
  return word === name.slice(0, at) + name.charAt(at + 1) + name.charAt(at) + name.slice(at + 2);
}

/** The first word goes with one noun everywhere else, and this is no form of that noun. */
function isOtherNoun(phrase: string, name: string, uses: ReadonlyMap<string, readonly Use[]>): boolean {
  const [first = ""] = phrase.split(" ");
  const isForm = distance(phrase, name) <= 2 || phrase.startsWith(name);
  return !isForm && uses.get(first)?.length === (uses.get(name)?.length ?? 0) + 1;
}

function pointAt(words: string, paragraph: Span, source: readonly string[]): Span {
  const lines = source.slice(paragraph.line - 1, paragraph.line + LONGEST_PARAGRAPH_LINES);
  const offset = lines.findIndex((line) => line.includes(words));
  const column = (lines[offset]?.indexOf(words) ?? 0) + 1;
  return offset === -1 ? paragraph : { ...paragraph, line: paragraph.line + offset, column, length: words.length };
}
