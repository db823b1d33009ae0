import type { PhrasingContent } from "mdast";
import type { Verbatim } from "./nodes.ts";
import { trimmed } from "./phrasing.ts";

/** kramdown's `{: .x}` and Pandoc's `{#id .x width=50%}`. */
const ATTRIBUTES = /^\{(?::[^{}]*|(?:\s*(?:[#.][\p{L}\d_-]+|[\w-]+=(?:"[^"]*"|[^\s"}]+))(?=[\s}]))+\s*)\}$/u;

/** Homebrewery's `{width:300px,top:0}`. */
const STYLES =
  /^\{(?:[\w-]{1,30},){0,9}(?:position|top|left|right|bottom|(?:m..-)?(?:width|height)|color|float|opacity|transform|filter|z-index|(?:margin|padding|font|text|background|border|mix|line|column)[a-z-]*):(?!\s)[^{}]*\}$/;

/** Whether `node` is attributes in the midst of words. Pandoc's are only so right after a picture or link. */
export function isAttributes(node: Verbatim<"braces">, before: PhrasingContent | undefined): boolean {
  const isAttached = /^(image|link|inlineCode)/.test(before?.type ?? "");
  if (STYLES.test(node.value)) return true;
  return ATTRIBUTES.test(node.value) && (isAttached || /^\{\s*[:.]|^\{#[\w-]+\}$/.test(node.value));
}

/** A heading's words, and the ids that attributes and HTML anchors give it. */
export function withoutAttributes(nodes: readonly PhrasingContent[]): { words: PhrasingContent[]; ids: string[] } {
  return { words: trimmed(nodes.filter((node) => !isBlockAttributes(node))), ids: idsIn(nodes) };
}

/** What the HTML anchors and `{#id}` among some words call the block that they stand in. */
export function idsIn(nodes: readonly PhrasingContent[]): string[] {
  const ids: string[] = [];
  for (const node of nodes) {
    const own = isBlockAttributes(node) ? node.value.match(/(?<=#)[\p{L}\d_-]+/gu) : node.data?.aliases;
    if (own) for (const id of own) ids.push(id);
  }
  return ids;
}

function isBlockAttributes(node: PhrasingContent): node is Verbatim<"braces"> {
  return node.type === "braces" && ATTRIBUTES.test(node.value);
}
