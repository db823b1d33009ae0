import { distance } from "fastest-levenshtein";
import { type Report, type Span, warning } from "../../diagnostics/diagnostic.ts";
import { contentOf } from "../../model/catalogue.ts";
import { addTo } from "../../model/groups.ts";
import { inlineText } from "../../model/plain-text.ts";
import { visit } from "../../model/walk.ts";
import type { CheckedProject } from "../checked.ts";

const WORD = /[\p{L}\p{M}]+/gu;
const PROPER = /^\p{Lu}[\p{Ll}\p{M}]{5,29}$/u;
const PAIR = /(?<!\p{L})(?=(\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+))/gu;
const FEWEST_RIGHT_USES = 3;
/** A shorter paragraph is a label or one of a list of names, where alike names are meant. */
const SHORTEST_SENTENCE = 4;
const LONGEST_PARAGRAPH_LINES = 40;

interface Use {
  readonly span: Span;
  readonly inSentence: boolean;
}

/** A word or phrase that stands once, beside a defined name that it is very like and that stands often. */
export function checkNearMisses(
  { documents, catalogue }: CheckedProject,
  sourceOf: (file: string) => string | undefined,
  report: Report,
): void {
  const uses = new Map<string, Use[]>();
  visit(documents.flatMap(contentOf), {
    block(block) {
      if (block.type !== "paragraph") return;
      const text = inlineText(block.children);
      const use = { span: block.span, inSentence: text.split(" ").length >= SHORTEST_SENTENCE };
      for (const term of termsIn(text)) addTo(uses, term, use);
    },
  });
  const defined = new Set(
    [...catalogue.values()].flatMap((entry) => (entry.type === "note" ? [] : termsIn(entry.name))),
  );
  const countOf = (term: string): number => (uses.get(term)?.length ?? 0) + Number(defined.has(term));
  // A word that is also written in lower case is an ordinary word.
  const isProper = (word: string): boolean => PROPER.test(word) && !uses.has(word.toLowerCase());
  const slipsOf = (term: string): string[] => {
    const [first = "", second] = term.split(" ");
    if (!isProper(first)) return [];
    return second ? [`${first} `] : [term, ...Array.from(term, (_, at) => term.slice(0, at) + term.slice(at + 1))];
  };
  const names = new Map<string, string[]>();
  for (const name of defined) {
    if (countOf(name) >= FEWEST_RIGHT_USES) for (const slip of slipsOf(name)) addTo(names, slip, name);
  }

  for (const [term, [use, another]] of uses) {
    if (!use?.inSentence || another || defined.has(term)) continue;
    const isSlipFor = (name: string): boolean =>
      (uses.get(name) ?? []).some(({ span }) => span.file === use.span.file) &&
      (term.includes(" ") ? isOtherNoun(term, name, uses) : isMisspelt(term, name));
    const name = slipsOf(term)
      .flatMap((slip) => names.get(slip) ?? [])
      .find(isSlipFor);
    if (!name) continue;
    const message = `“${term}” is written only here, and “${name}” ${countOf(name)} times.`;
    report(warning("near-miss", pointAt(term, use.span, sourceOf(use.span.file)), message, `Did you mean “${name}”?`));
  }
}

/** Its words, and its pairs of words with capitals. */
function termsIn(text: string): string[] {
  return [...(text.match(WORD) ?? []), ...Array.from(text.matchAll(PAIR), (match) => match[1] ?? "")];
}

/** One letter wrong or two swapped. Another ending is more often a plural or a case. */
function isMisspelt(word: string, name: string): boolean {
  if (word[0] !== name[0] || word.startsWith(name.slice(0, -1))) return false;
  return distance(word, name) === 1 || [...word].sort().join("") === [...name].sort().join("");
}

/** The first word goes with one noun everywhere else, and this is no form of that noun. */
function isOtherNoun(phrase: string, name: string, uses: ReadonlyMap<string, readonly Use[]>): boolean {
  const [first = ""] = phrase.split(" ");
  const isForm = distance(phrase, name) <= 2 || phrase.startsWith(name);
  return !isForm && uses.get(first)?.length === (uses.get(name)?.length ?? 0) + 1;
}

function pointAt(words: string, paragraph: Span, source: string | undefined): Span {
  const lines = source?.split(/\r\n|\r|\n/, paragraph.line + LONGEST_PARAGRAPH_LINES).slice(paragraph.line - 1) ?? [];
  const offset = lines.findIndex((line) => line.includes(words));
  const column = (lines[offset]?.indexOf(words) ?? 0) + 1;
  return offset === -1 ? paragraph : { ...paragraph, line: paragraph.line + offset, column, length: words.length };
}
