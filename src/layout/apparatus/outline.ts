import type { Block } from "../../model/block.ts";
import type { Document } from "../../model/document.ts";
import { curlQuotes } from "../../model/quotes.ts";
import type { Bookmark } from "../page.ts";

/** The chapters and what they hold, under their parts. A book of one chapter goes straight to its sections. */
export function outlineOf(chapters: readonly Document[], title: string): Bookmark[] {
  const outline: Bookmark[] = [];
  let part: { chapter: Document; children: Bookmark[] } | undefined;
  for (const [index, chapter] of chapters.entries()) {
    const { name, id, blocks } = chapter;
    const own = bookmark(name, id, blocks);
    if (part && isPartOf(chapter, part.chapter)) part.children.push(own);
    else if (chapters.length === 1 || (index === 0 && name === title && chapters.length === 2))
      outline.push(bookmark(name, id, []), ...own.children);
    else if (index === 0 && name === title) outline.push(own);
    else {
      part = { chapter, children: [...own.children] };
      outline.push({ ...own, children: part.children });
    }
  }
  return outline;
}

/** A file opens a part when the chapters after it are in the folder of its name. */
export function isPartOf(chapter: Document | undefined, opener: Document): boolean {
  return chapter?.id.startsWith(`${opener.id.replace(/\/index$/, "")}/`) ?? false;
}

function bookmark(title: string, anchor: string, blocks: readonly Block[]): Bookmark {
  return { title: curlQuotes(title), anchor, children: bookmarksIn(blocks) };
}

function bookmarksIn(blocks: readonly Block[]): Bookmark[] {
  return blocks.flatMap((block): Bookmark[] => {
    switch (block.type) {
      case "section":
        // A section that holds a keyed map stands for it.
        return [
          bookmark(
            block.name,
            block.id,
            block.blocks.filter((each) => each.type !== "map" || each.key.length === 0),
          ),
        ];
      case "room":
        return [bookmark(`${block.label}. ${block.name}`, block.id, [])];
      case "map":
        return [bookmark(block.key.length > 0 ? `${block.name}: map` : block.name, block.id, [])];
      case "callout":
        return bookmarksIn(block.blocks);
      case "rollTable":
        return block.form === "headings"
          ? block.rows.map((row) => bookmark(`${row.label}. ${row.name}`, row.id, []))
          : [];
      default:
        return [];
    }
  });
}
