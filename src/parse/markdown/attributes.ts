import type { PhrasingContent } from "mdast";
import { trimmed } from "./phrasing.ts";

/** kramdown's `{: .x}` and Pandoc's `{#id .x width=50%}`. */
export const ATTRIBUTES = /^\{(?::[^{}]*|(?:\s*(?:[#.][\p{L}\d_-]+|[\w-]+=(?:"[^"]*"|[^\s"}]+))(?=[\s}]))+\s*)\}$/u;

/** Whether `node` is attributes in the midst of words. Pandoc's are only so right after a picture or link. */
export function isAttributes(node: PhrasingContent, before: PhrasingContent | undefined): boolean {
  if (node.type !== "braces") return false;
  const isAttached = /^(image|link|inlineCode)/.test(before?.type ?? "");
  if (before?.type === "image" && /^\{[a-z-]+:[^\s{}]+\}$/.test(node.value)) return true;
  return ATTRIBUTES.test(node.value) && (isAttached || /^\{\s*[:.]/.test(node.value));
}

/** A heading's words, and the ids that attributes and HTML anchors give it. */
export function withoutAttributes(nodes: readonly PhrasingContent[]): { words: PhrasingContent[]; ids: string[] } {
  const ids = nodes.flatMap((node) => node.data?.aliases ?? []);
  const words = nodes.filter((node) => {
    if (node.type !== "braces" || !ATTRIBUTES.test(node.value)) return true;
    ids.push(...(node.value.match(/(?<=#)[\p{L}\d_-]+/gu) ?? []));
    return false;
  });
  return { words: trimmed(words), ids };
}
