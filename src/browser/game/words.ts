import type { Block } from "../../model/block.ts";
import { type Inline, text } from "../../model/inline.ts";
import { blockText, inlineText } from "../../model/plain-text.ts";
import { visit } from "../../model/walk.ts";
import { paragraph, ROLLED } from "../../roll/value.ts";
import { MOST_LINKS, type Words } from "./save.ts";

/** As a save holds text: with its links, and none of the model's shapes, which may change. */
export function wordsOf(blocks: readonly Block[]): Words {
  const links: [string, string][] = [];
  visit(blocks, {
    inline(inline) {
      if (inline.type === "reference" && inline.target) links.push([inlineText(inline.children), inline.target]);
    },
  });
  return { text: blockText(blocks), ...(links.length > 0 && { links: links.slice(0, MOST_LINKS) }) };
}

export function blocksFrom({ text: whole, links = [] }: Words): Block[] {
  let next = 0;
  return (whole === "" ? [] : whole.split("\n")).map((line) => {
    const inlines: Inline[] = [];
    let rest = line;
    for (let link = links[next]; link && rest.includes(link[0]); link = links[++next]) {
      const [words, target] = link;
      const start = rest.indexOf(words);
      if (start > 0) inlines.push(text(rest.slice(0, start)));
      inlines.push({
        type: "reference",
        span: ROLLED,
        form: "wiki",
        destination: words,
        target,
        children: [text(words)],
      });
      rest = rest.slice(start + words.length);
    }
    return paragraph(rest === "" ? inlines : [...inlines, text(rest)]);
  });
}
