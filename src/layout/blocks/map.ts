import type { KeyedMap, KeyLine } from "../../model/block.ts";
import { text } from "../../model/inline.ts";
import { anchored, marked, type Slice, slice, starting, widened } from "../flow/slice.ts";
import { acrossPage, line, type Part, type Scope, within } from "../scope.ts";
import { composeGrid } from "../tables/grid.ts";
import { collectBoxes } from "../text/collect.ts";
import { restyled } from "../text/phrase.ts";
import { composeHeading, under } from "./heading.ts";
import { composePointer } from "./pointer.ts";

/** The map takes a page of its own, and its key the page that faces it. */
export function composeMap(map: KeyedMap, scope: Scope): Slice[] {
  const page = acrossPage(scope);
  const spread = map.key.length > 0;
  const picture = marked(anchored(map.id, [drawn(map, page)]), { type: "head", level: "insert", title: map.name });
  const slices = widened(spread ? [...picture, ...starting("page", composeKey(map, page))] : picture);
  return composePointer(
    `${map.name}: ${spread ? "map and key" : "map"}`,
    map.id,
    { type: "insert", spread, slices },
    scope,
  );
}

function drawn({ drawing, alt }: KeyedMap, scope: Scope): Slice {
  const { design, anchors } = scope.job;
  const scale = Math.min(design.textWidth / drawing.width, design.textHeight / drawing.height);
  // Labels are painted with the drawing, but only here is there a line to report a missing glyph at.
  for (const mark of drawing.marks) if (mark.type === "text") collectBoxes([text(mark.text)], scope);
  const { structure } = within(scope, "Figure", alt);
  return slice(design.textHeight, (sheet, left, top) => {
    const x = left + (design.textWidth - drawing.width * scale) / 2;
    const y = top + (design.textHeight - drawing.height * scale) / 2;
    sheet.add({ type: "drawing", drawing, x, y, scale, structure });
    for (const mark of drawing.marks) {
      const anchor = mark.type === "link" && anchors.get(mark.target);
      if (!anchor) continue;
      sheet.add({
        type: "link",
        to: { anchor },
        label: mark.label,
        x: x + mark.x * scale,
        y: y + mark.y * scale,
        width: mark.width * scale,
        height: mark.height * scale,
        structure: within(scope, "Link").structure,
      });
    }
  });
}

function composeKey(map: KeyedMap, scope: Scope): Slice[] {
  const columns = [
    { title: [text("No.")], align: "center", snug: true },
    { title: [text("Place")] },
    { title: [text("Page")], align: "right", snug: true },
  ] as const;
  const rows = map.key.map((entry) => ({ cells: keyCells(entry, scope) }));
  return under(composeHeading([text("Key")], 2, scope), composeGrid({ columns, rows }, scope), scope, 0.5);
}

function keyCells({ label, title, gist, room }: KeyLine, scope: Scope): Part[][] {
  const anchor = scope.job.anchors.get(room);
  const link = anchor ? { to: { anchor }, label: title } : undefined;
  const stop = gist.length > 0 && /[\p{L}\d)]$/u.test(title) ? "." : "";
  return [
    [line(restyled({ family: "display" }, text(label)))],
    [line(restyled({ bold: true, link }, text(title + stop)), text(" "), ...gist)],
    anchor ? [line(restyled({ link }, { type: "pageNumber", anchor }))] : [],
  ];
}
