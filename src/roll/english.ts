import indefinite from "indefinite";
import pluralize from "pluralize";
import { type Inline, type Settled, text } from "../model/inline.ts";
import { inlineText } from "../model/plain-text.ts";

const ARTICLE_AT_END = /(?<![\p{L}\d’'])(an?|a\(n\)|a\/an) $/iu;
const OPENING_ARTICLE = /^(an?|the|some) /i;
const OPENING_SMALL_WORD = /^(An?|The|Some|No|Several|One|Two|Three|Four|Five|Six|Nothing)\b(?! \p{Lu})/u;
export const SENTENCE_END = /(?<!\b(?:vs|e\.g|i\.e|etc|ft|lb|St|Mr|Mrs|Dr))[.!?]["”’)]?\s+$/;
// A counted noun comes before any of these, so the search for it stops there.
const AFTER_NOUN =
  /^(of|in|on|at|to|for|from|with|and|or|per|is|was|has|as|plus|less|times?|that|which|if|when|its|his|this|the|an?)$/i;
const COUNTED_WORDS = /^ (?:[\p{L}’'-]+(?:\(e?s\))? ?){1,3}/u;

/** Mends the joins between an author's words and the results set among them: a/an, plurals, capitals and stops. */
export function mendJoins(inlines: readonly Inline[]): Inline[] {
  const mended = [...inlines];
  for (let index = 0; index < mended.length; index++) {
    const result = mended[index];
    if (result?.type !== "settled" || result.beside || result.children.length === 0) continue;
    const words = inlineText(result.children);
    if (/^\d+$/.test(words)) agreeWithCount(mended, index, Number(words));
    fitOpening(mended, index, result);
    fitEnding(mended, index, words);
  }
  return mended;
}

function agreeWithCount(inlines: Inline[], index: number, count: number): void {
  const [next, afterNext] = [inlines[index + 1], inlines[index + 2]];
  if (next?.type !== "text") return;
  const counted = next.value === " " && afterNext && "children" in afterNext ? afterNext : undefined;
  if (counted) {
    const inflect =
      counted.type === "settled" && count !== 1
        ? pluralPhrase
        : (words: string): string => agreed(` ${words}`, count).slice(1);
    if (counted.children.length === 1)
      inlines[index + 2] = { ...counted, children: editEdge(counted.children, "first", inflect) };
  } else inlines[index + 1] = text(agreed(next.value, count));
}

/** “ rations left” after 1 becomes “ ration left”, and “ rat(s)” takes a side. Singulars stay: “3 damage” is right. */
function agreed(following: string, count: number): string {
  if (count !== 1 && !following.includes("s)")) return following;
  return following.replace(COUNTED_WORDS, (run) => {
    const words = run.split(" ");
    for (const [index, word] of words.entries()) {
      if (AFTER_NOUN.test(word) && word !== "times") break;
      const stem = word.replace(/\(e?s\)$/, "");
      const isPlural = count === 1 && /\p{Ll}$/u.test(word) && !pluralize.isSingular(word) && !/(ous|ss)$/.test(word);
      if (stem === word && !isPlural) continue;
      words[index] = stem === word ? pluralize.singular(word) : pluralize(stem, count);
      break;
    }
    return words.join(" ");
  });
}

/** “a jar of bees” becomes “jars of bees”. Whole sentences are left alone. */
function pluralPhrase(words: string): string {
  const [, head = "", noun, rest = ""] =
    /^(?:an? )?((?:[\p{L}’'-]+ ){0,3}?)([\p{L}’'-]+)((?: (?:of|in|with|from|on) |,| \().*|\.?)$/iu.exec(words) ?? [];
  return noun && /\p{Ll}$/u.test(noun) ? head + pluralize.plural(noun) + rest : words;
}

function fitOpening(inlines: Inline[], index: number, result: Settled): void {
  const previous = inlines[index - 1];
  const before = previous === undefined ? "" : inlineText([previous]);
  const edit = (change: (words: string) => string): void => {
    inlines[index] = { ...result, children: editEdge(result.children, "first", change) };
  };
  const opensParagraph = index === 0 || (index === 1 && before.trim() === "");
  if (
    opensParagraph
      ? inlines.length > index + 1 && /[.!?]["”’)]?\s*$/.test(inlineText(inlines.slice(-1)))
      : SENTENCE_END.test(before)
  ) {
    edit((words) => words.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()));
    return;
  }
  if (opensParagraph || previous?.type !== "text") return;

  const article = ARTICLE_AT_END.exec(before)?.[1];
  // A capital A in mid-sentence is a label, as in “Table A”.
  const isArticle = article && (article !== "A" || /(^|[.!?:]\s+)A $/.test(before));
  if (isArticle || /\bthe $/i.test(before)) edit((words) => words.replace(OPENING_ARTICLE, ""));
  else if (/[\p{L},;] $/u.test(before))
    edit((words) => words.replace(OPENING_SMALL_WORD, (word) => word.toLowerCase()));
  if (!isArticle) return;
  const firstWord = /[\p{L}\d]+/u.exec(inlineText(inlines.slice(index, index + 1)))?.[0] ?? "";
  const right = indefinite(firstWord, { articleOnly: true });
  inlines[index - 1] = text(`${before.slice(0, -article.length - 1)}${article.charAt(0)}${right.slice(1)} `);
}

/** A row's own full stop goes when the sentence round it carries on, or has one too. */
function fitEnding(inlines: Inline[], index: number, words: string): void {
  const [result, next] = [inlines[index], inlines[index + 1]];
  if (result?.type !== "settled" || next?.type !== "text") return;
  if (/[^.]\.$/.test(words) && /^(?:[.,;:!?)]| \p{Ll})/u.test(next.value)) {
    inlines[index] = { ...result, children: editEdge(result.children, "last", (last) => last.replace(/\.$/, "")) };
  } else if (/[!?]$/.test(words) && /^\.(?!\.)/.test(next.value)) inlines[index + 1] = text(next.value.slice(1));
}

/** Changes the first or last piece of text, however deep in styles it lies. */
function editEdge(
  inlines: readonly Inline[],
  edge: "first" | "last",
  change: (words: string) => string,
): readonly Inline[] {
  const index = edge === "first" ? 0 : inlines.length - 1;
  const inline = inlines[index];
  if (inline?.type === "text") return inlines.with(index, text(change(inline.value)));
  return inline && "children" in inline
    ? inlines.with(index, { ...inline, children: editEdge(inline.children, edge, change) })
    : inlines;
}
