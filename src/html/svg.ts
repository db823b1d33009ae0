import type { Element } from "hast";
import type { Drawing, Ink, LinkMark, Mark, PathMark, TextMark } from "../drawing/drawing.ts";
import { type Attributes, type Child, h } from "./element.ts";

/**
 * Paints a drawing in the CSS colours --paper, --ink and --accent, so that a dark page swaps its inks. `linkFor` gives
 * the attributes of each link.
 */
export function paint(drawing: Drawing, attributes: Attributes, linkFor?: (target: string) => Attributes): Element {
  const markOf = (mark: Mark): Child =>
    mark.type === "path" ? path(mark) : mark.type === "text" ? text(mark) : linkFor && link(mark, linkFor(mark.target));
  return h(
    "svg",
    {
      ...attributes,
      viewBox: `0 0 ${drawing.width} ${drawing.height}`,
      fill: "none",
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    drawing.marks.map(markOf),
  );
}

function path({ data, fill, stroke, width, dash }: PathMark): Child {
  const style = [fill !== undefined && `fill:${colourOf(fill)}`, stroke !== undefined && `stroke:${colourOf(stroke)}`];
  return h("path", {
    d: data,
    style: style.filter(Boolean).join(";"),
    "stroke-width": width,
    "stroke-dasharray": dash?.join(" "),
  });
}

function text({ text: words, x, y, size, font, align, ink }: TextMark): Child {
  const style = `fill:${colourOf(ink)}`;
  return h("text", { x, y, class: font, "font-size": size, "text-anchor": align, style, "aria-hidden": "true" }, words);
}

function link({ label, x, y, width, height }: LinkMark, attributes: Attributes): Child {
  const area = h("rect", { x, y, width, height, rx: Math.min(width, height) / 2 });
  return h("a", { ...attributes, "aria-label": label }, h("title", {}, label), area);
}

function colourOf(ink: Ink): string {
  if (ink === "accent") return "var(--accent)";
  if (ink === 0 || ink === 1) return ink ? "var(--ink)" : "var(--paper)";
  return `color-mix(in srgb,var(--ink) ${Math.round(ink * 100)}%,var(--paper))`;
}
