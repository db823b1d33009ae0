import { toHtml } from "hast-util-to-html";
import type { Drawing } from "../drawing/drawing.ts";
import type { Edition } from "../edition/edition.ts";
import type { Publication } from "../edition/publication.ts";
import { paint } from "../html/svg.ts";
import type { OutputFile } from "../model/book.ts";
import { visit } from "../model/walk.ts";

export interface Thumbnail {
  readonly path: string;
  readonly drawing: Drawing;
}

/** A small picture of each edition's map. */
export function thumbnails({ adventures }: Publication): OutputFile[] {
  return adventures
    .flatMap(({ editions }) => editions.flatMap((edition) => thumbnailOf(edition) ?? []))
    .map(({ path, drawing }) => {
      // A picture cannot use the page's fonts, and its words would be too small to read.
      const wordless = { ...drawing, marks: drawing.marks.filter((mark) => mark.type === "path") };
      const root = { xmlns: "http://www.w3.org/2000/svg", style: "--paper:#fff;--ink:#000;--accent:#000" };
      return { path, content: toHtml(paint(wordless, root), { space: "svg" }) };
    });
}

export function thumbnailOf({ document }: Edition): Thumbnail | undefined {
  let drawing: Drawing | undefined;
  visit(document.blocks, {
    block(block) {
      if (block.type === "map") drawing ??= block.drawing;
    },
  });
  return drawing && { path: `maps/${document.id}.svg`, drawing };
}
