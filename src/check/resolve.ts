import type { Span } from "../diagnostics/diagnostic.ts";
import { describe, readsAsNoun } from "../language/describe.ts";
import type { Definition, Document } from "../model/document.ts";
import type { Expression } from "../model/expression.ts";
import { type BracedRoll, type Inline, text } from "../model/inline.ts";
import { inlineText } from "../model/plain-text.ts";
import { mapInlineRuns } from "../model/walk.ts";
import { resolveExpression } from "./resolve-expression.ts";
import { resolveImage, resolveReference } from "./resolve-links.ts";
import type { Scope } from "./scope.ts";

const ROLL_ON = /\broll(?:s|ing)?(?: once)? (?:on|for|from)(?: the)? $/i;

/** Gives every reference, image and name in `document` its target, and words its braces as instructions. */
export function resolveDocument(document: Document, definitions: readonly Definition[], scope: Scope): Document {
  const run = (inlines: readonly Inline[]): readonly Inline[] => resolveRun(inlines, scope, true);
  const { cover } = document.about;
  return {
    ...document,
    about: cover ? { ...document.about, cover: resolveImage(cover, scope) } : document.about,
    blocks: mapInlineRuns(document.blocks, run),
    notes: document.notes.map((note) => ({ ...note, blocks: mapInlineRuns(note.blocks, run) })),
    definitions: definitions.map((definition) => {
      const { id, value, span } = definition;
      // Its problems are reported with the braces that it came from.
      const resolved = value && resolveWritten(value, "", span, { ...scope, report: () => {} });
      return resolved
        ? { ...definition, value: resolved.type === "keep" ? { ...resolved, key: id } : resolved }
        : definition;
    }),
  };
}

export function resolveWritten(expression: Expression, written: string, span: Span, scope: Scope): Expression {
  return resolveExpression(expression, written, { span, scope, words: (inlines) => resolveRun(inlines, scope, false) });
}

function resolveRun(inlines: readonly Inline[], scope: Scope, opensBlock: boolean): readonly Inline[] {
  if (inlines.every((inline) => inline.type === "text")) return inlines;
  return inlines.map((inline, index): Inline => {
    switch (inline.type) {
      case "reference":
        return resolveReference({ ...inline, children: resolveRun(inline.children, scope, false) }, scope);
      case "image":
        return resolveImage(inline, scope);
      case "styled":
      case "link":
        return { ...inline, children: resolveRun(inline.children, scope, false) };
      case "bracedRoll": {
        const before = inlineText(inlines.slice(Math.max(0, index - 2), index));
        const isLast = index >= inlines.length - 2 && /^[\s.]*$/.test(inlineText(inlines.slice(index + 1)));
        return resolveBraces(inline, { before, isLast, opensBlock }, scope);
      }
      default:
        return inline;
    }
  });
}

interface Surroundings {
  readonly before: string;
  readonly isLast: boolean;
  readonly opensBlock: boolean;
}

function resolveBraces(braces: BracedRoll, { before, isLast, opensBlock }: Surroundings, scope: Scope): BracedRoll {
  const { span, written } = braces;
  const { catalogue, document, project } = scope;
  const expression = resolveWritten(braces.expression, written, span, scope);
  const isEnglish = /^en\b/i.test(document?.about.language ?? project.settings.language);
  const resolved: BracedRoll = { ...braces, expression, ...(!isEnglish && { notEnglish: true }) };
  if (written === "") return { ...resolved, keepsInstruction: true };

  const words = describe(expression, span, catalogue);
  const [first, ...rest] = words;
  if (first?.type === "text" && first.value === "roll on " && ROLL_ON.test(before)) {
    return { ...resolved, instruction: rest, keepsInstruction: true };
  }
  if (readsAsNoun(expression, catalogue)) return { ...resolved, instruction: words };
  // In the middle of a sentence an instruction is an aside. Alone, or after a label, it is the sentence.
  if (!isLast || !/(^|[:.!?–—])\s*$/.test(before))
    return { ...resolved, instruction: [text("["), ...words, text("]")] };
  const opensSentence = /[.!?]\s*$/.test(before) || (opensBlock && before.trim() === "");
  const opening =
    opensSentence && first?.type === "text" ? text(first.value.replace(/^./, (letter) => letter.toUpperCase())) : first;
  return { ...resolved, instruction: opening ? [opening, ...rest] : rest };
}
