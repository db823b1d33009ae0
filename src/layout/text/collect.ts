import type { Span } from "../../diagnostics/diagnostic.ts";
import type { Id } from "../../model/id.ts";
import type { Reference, Styled } from "../../model/inline.ts";
import { inlineText } from "../../model/plain-text.ts";
import { curlQuotes } from "../../model/quotes.ts";
import { remembered } from "../../model/remembered.ts";
import type { Scope } from "../scope.ts";
import type { Features, Typeface } from "../typeface.ts";
import { chooseFaces } from "./glyphs.ts";
import { inlineImage } from "./image.ts";
import { type Box, boxOf, type Phrase } from "./phrase.ts";
import { faceOf, LINING, type Style, spaceOf, TABULAR, tagStyle, widthOf } from "./style.ts";
import { bindSpaces, isFigures, splitAtBreaks, unbreakable } from "./words.ts";

/** Measures a paragraph's words, and marks where its lines may end. */
export function collectBoxes(phrases: readonly Phrase[], scope: Scope): Box[] {
  const collector = new Collector(scope);
  collector.add(phrases, scope.style);
  return collector.boxes;
}

const SPACES = /(\s+)/;
/** How many characters back an opening quotation mark is remembered. */
const MEMORY = 200;
const NO_BREAK_SPACES = /^[\u00a0\u2007\u202f\ufeff]+$/;

class Collector {
  readonly boxes: Box[] = [];
  readonly #scope: Scope;
  /** The end of the text so far, which tells opening quotes from closing ones. */
  #before = "";
  #linesPassed = 0;

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  add(phrases: readonly Phrase[], style: Style): void {
    for (const phrase of phrases) this.#addPhrase(phrase, style);
  }

  #addPhrase(phrase: Phrase, style: Style): void {
    switch (phrase.type) {
      case "text":
        this.#addWords(bindSpaces(curlQuotes(phrase.value, this.#before)), style);
        break;
      case "styled":
        this.add(phrase.children, { ...style, ...emphasis(phrase.style, style) });
        break;
      case "restyled":
        this.add(phrase.children, { ...style, ...phrase.style });
        break;
      case "code":
        this.#addWords(phrase.value, { ...style, family: "mono", features: "" });
        break;
      case "break":
        if ((this.boxes.at(-1)?.ending ?? "forced") === "forced") this.#addBox("", style, {});
        this.#end("forced");
        this.#before += "\n";
        this.#linesPassed++;
        break;
      case "link": {
        const link = { to: { url: phrase.url }, label: inlineText(phrase.children) };
        this.add(phrase.children, { ...style, link, decoration: "hairline" });
        break;
      }
      case "reference":
        this.#addReference(phrase, style);
        break;
      case "pageNumber":
        this.#addPageNumber("", phrase.anchor, style);
        break;
      case "noteCall": {
        const number = this.#scope.job.noteNumbers.get(phrase.note);
        const raised = { ...style, ...emphasis("superscript", style), features: LINING };
        if (this.boxes.at(-1)?.note && !this.boxes.at(-1)?.space) this.#addBox(",", raised, {});
        if (number) this.#addBox(String(number), raised, { note: phrase.note });
        break;
      }
      case "image":
        this.#addPhrase(inlineImage(phrase, this.#scope), style);
        break;
      case "ornament":
        this.#addBox("", style, { ornament: phrase, width: phrase.width });
        break;
      case "tag":
        this.#addWords(phrase.name, { ...tagStyle(this.#scope.job.design), leading: style.leading });
        break;
      case "bareRoll":
        this.#addWords(/\p{L}{5}/u.test(phrase.written) ? bindSpaces(phrase.written) : unbreakable(phrase.written), {
          ...style,
          features: style.features || LINING,
        });
        break;
      case "bracedRoll":
        this.add(phrase.instruction, rolled(style));
        break;
      case "settled":
        if (phrase.beside) this.#addWords(" [", rolled(style));
        this.add(phrase.children, rolled(style));
        if (phrase.beside) this.#addWords("]", rolled(style));
        break;
    }
  }

  #addReference(reference: Reference, style: Style): void {
    const anchor = reference.target && this.#scope.job.anchors.get(reference.target);
    if (!anchor) {
      this.add(reference.children, style);
      return;
    }
    const linked = { ...style, link: { to: { anchor }, label: inlineText(reference.children) } };
    this.add(reference.children, linked);
    const size = Math.min(style.size, this.#scope.job.design.size) * 0.88;
    this.#addWords("\u00a0", style);
    this.#addPageNumber("p. ", anchor, { ...linked, family: "heading", bold: false, italic: true, size, tracking: 0 });
  }

  #addPageNumber(prefix: string, anchor: Id, around: Style): void {
    const style = { ...around, features: TABULAR };
    const { typefaces, digits } = this.#scope.job;
    const face = faceOf(style, typefaces);
    const lead = prefix ? widthOf(prefix.trim(), face, style) + spaceOf(face, style) : 0;
    this.#addBox(prefix, style, { pageOf: anchor, width: lead + widthOf("0".repeat(digits), face, style) });
  }

  #addWords(text: string, style: Style): void {
    const { job } = this.#scope;
    const wanted = faceOf(style, job.typefaces);
    const space = spaceOf(wanted, style);
    const plainWords = plainWordsIn(wanted, style.features);
    const isPlainStyle = style.tracking === 0 && style.family !== "mono";
    // Words and runs of space take turns, starting with a word that may be empty.
    const pieces = text.split(SPACES);
    for (let index = 0; index < pieces.length; index += 2) {
      const word = pieces[index] ?? "";
      const after = pieces[index + 1];
      const ems = isPlainStyle && after === " " ? plainWords.get(word) : undefined;
      if (ems !== undefined) {
        this.boxes.push(boxOf(word, wanted, style, ems * style.size, space, "free"));
        continue;
      }
      if (word !== "" && this.#addWord(word, wanted, style)) plainWords.set(word, wanted.measure(word, style.features));
      if (after !== undefined) this.#addSpace(after, style);
    }
    this.#before = (this.#before + text).slice(-MEMORY);
  }

  /** Tells whether the word was plain: one box, as written, in the wanted face and style. */
  #addWord(word: string, wanted: Typeface, style: Style): boolean {
    const own = style.features === "" && isFigures(word) ? { ...style, features: LINING } : style;
    const softly = word.includes("\u00ad");
    const count = this.boxes.length;
    for (const [index, part] of (softly ? word.split("\u00ad") : splitAtBreaks(word)).entries()) {
      if (index > 0) this.#end(softly ? "hyphen" : "dash");
      for (const { text, face } of chooseFaces(part, wanted, this.#scope.job, () => this.#span())) {
        this.boxes.push(boxOf(text, face, own, widthOf(text, face, own), 0, "never"));
      }
    }
    const box = this.boxes[count];
    return box?.text === word && box.face === wanted && own === style;
  }

  #addSpace(spaces: string, style: Style): void {
    if (spaces.includes("\n")) this.#linesPassed++;
    const last = this.boxes.at(-1);
    if (!last || last.ending === "forced") return;
    last.space = spaceOf(last.face, last.style);
    if (!NO_BREAK_SPACES.test(spaces)) last.ending = "free";
    // Code keeps every one of its spaces.
    if (style.family !== "mono") return;
    for (const _ of spaces.slice(1)) this.#addBox("", style, { space: last.space, ending: last.ending });
  }

  #addBox(text: string, style: Style, rest: Partial<Box>): void {
    const face = faceOf(style, this.#scope.job.typefaces);
    const width = rest.width ?? widthOf(text, face, style);
    this.boxes.push(Object.assign(boxOf(text, face, style, width, 0, "never"), rest));
  }

  #end(ending: Box["ending"]): void {
    const last = this.boxes.at(-1);
    if (last) last.ending = ending;
  }

  #span(): Span {
    const { file, line, column } = this.#scope.span;
    return { file, line: line + this.#linesPassed, column: this.#linesPassed ? 1 : column };
  }
}

const plainWordsOf = remembered<Typeface, Map<Features, Map<string, number>>>(() => new Map());

/** The widths, in ems, of words that have proved to need no thought. Most of a book is these. */
function plainWordsIn(face: Typeface, features: Features): Map<string, number> {
  const styles = plainWordsOf(face);
  const words = styles.get(features) ?? new Map<string, number>();
  if (words.size === 0) styles.set(features, words);
  return words;
}

function emphasis(kind: Styled["style"], style: Style): Partial<Style> {
  switch (kind) {
    case "emphasis":
      return { italic: !style.italic };
    case "strong":
      return { bold: true };
    case "superscript":
      return { size: style.size * 0.7, rise: style.rise + style.size * 0.34 };
    case "subscript":
      return { size: style.size * 0.7, rise: style.rise - style.size * 0.14 };
    default:
      return { decoration: kind };
  }
}

/** What the dice gave, or are to give, changes to the sans face: distinct, but no louder than the sentence. */
function rolled(style: Style): Style {
  return style.family === "body" ? { ...style, family: "heading", features: LINING } : style;
}
