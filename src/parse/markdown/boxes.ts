import type { Blockquote, RootContent } from "mdast";
import { slug } from "../../model/id.ts";
import { type Box, paragraphOf, positionOver, type Verbatim } from "./nodes.ts";
import { slice, textOf, trimmed } from "./phrasing.ts";
import { parsePhrasing } from "./tree.ts";

const OPENING = /^:{3,}\s*(?:\{([^}]*)\}|([\p{L}\d_-]+)|(?=[^\s:]))(.*)$|^\{\{(?!<)(\S*)[ #]*(.*)$/u;
const CLOSING = /^(?::{3,}|\}\})\s*$/;
const CALLOUT = /^\s*\[!\s*(?!\s)([^\]\n]+)\]([-+]?)[ \t]*(.*)\n?/;
const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [/(^|-)(secrets?|(gm|dm|referee|warden)-only)(-|$)|^(gm|dm|referee)$/, "secret"],
  [/^(descriptive|read-?aloud|boxed-text|quote)(-|$)/, "read-aloud"],
  [/^(monster|untitled)(-|$)/, "box"],
];

/** Wraps what stands between `:::` lines, or Homebrewery's `{{` and `}}`. An unclosed box runs to the end. */
export function nestBoxes(siblings: readonly RootContent[]): RootContent[] {
  const top: RootContent[] = [];
  const open: Box[] = [];
  for (const node of siblings) {
    const box = node.type === "marker" ? openedBy(node) : undefined;
    if (node.type === "marker" && CLOSING.test(node.value)) {
      const closed = open.pop();
      if (closed) closed.position = positionOver(closed, node);
    } else (open.at(-1)?.children ?? top).push(box ?? node);
    if (box) open.push(box);
  }
  return top;
}

/** A quote that opens with `[!kind]`, as a box. */
export function asCallout(quote: Blockquote): Box | undefined {
  const [first, ...rest] = quote.children;
  if (first?.type !== "paragraph") return undefined;
  const [opening, kind = "", fold, title = ""] = CALLOUT.exec(textOf(first.children)) ?? [];
  if (opening === undefined) return undefined;
  const titleEnd = opening.replace(/\n$/, "").length;
  const body = slice(first.children, opening.length).filter(() => opening.endsWith("\n"));
  return {
    ...quote,
    type: "box",
    kind,
    title: trimmed(slice(first.children, titleEnd - title.length, titleEnd)),
    folded: fold === "-",
    children: body.length > 0 ? [paragraphOf(body), ...rest] : rest,
  };
}

/** The model's word for a box's kind. Any mention of a secret wins, since the cost of missing one is high. */
export function kindOf(box: Box): string {
  if (/^(secrets?|(gm|dm|referee) only)\W*$/i.test(textOf(box.title))) return "secret";
  const written = slug(box.kind);
  return SYNONYMS.find(([pattern]) => pattern.test(written))?.[1] ?? slug(box.kind.split(/[,|]/)[0] ?? "");
}

function openedBy(marker: Verbatim<"marker">): Box | undefined {
  const [opening, attributes, word, rest, homebrew, homebrewTitle] = OPENING.exec(marker.value) ?? [];
  if (opening === undefined) return undefined;
  const title = (rest ?? homebrewTitle ?? "").replace(/(?<!:):{3,}\s*$/, "").trim();
  const words = /title="([^"]*)"/.exec(opening)?.[1] ?? title.replace(/^\[(.*)\]$|^\{.*\}$/, "$1");
  return {
    type: "box",
    kind:
      attributes?.match(/\.[\w-]+/g)?.join(",") ??
      attributes ??
      word ??
      (homebrew === "" ? "wide" : (homebrew ?? "note")),
    title: parsePhrasing(words, marker.position?.start ?? { line: 1, column: 1 }),
    folded: false,
    children: [],
    position: marker.position,
  };
}
