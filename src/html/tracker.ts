import type { Tracker } from "../model/block.ts";
import type { PlayState } from "../roll/state.ts";
import { type Attributes, type Child, classes, h } from "./element.ts";

/** A longer counter is a number to change, not boxes to tick. */
const MOST_BOXES = 40;

type Lines = readonly (readonly string[])[];

/** A tracker as print has it, for a page without scripts. */
export function trackerOnPaper(tracker: Tracker): Child {
  const { kind, name, labels, size, start, entries } = tracker;
  const box = (isTicked: boolean): Child => h("span", { class: classes("box", isTicked && "ticked") });
  const title = h("p", { class: "title" }, name);
  if (kind === "clock")
    return [
      title,
      h(
        "ol",
        { class: "steps" },
        labels.map((label) => h("li", {}, label)),
      ),
    ];
  if (kind === "counter") {
    const track = size > MOST_BOXES ? `${start} of ${size}` : times(size, (index) => box(index < start));
    return [title, h("div", { class: "track" }, track)];
  }
  return [title, sheet(tracker, entries, (value, isFlag) => (isFlag ? box(value !== "") : value))];
}

/**
 * A tracker with controls, as it stands in `state`. A button's `data-count` is the count that it sets, and a field's
 * `data-cell` is its line and column.
 */
export function trackerInPlay(tracker: Tracker, state: PlayState): Child {
  const { id, kind, name, labels, start, entries } = tracker;
  const count = state.counts[id] ?? start;
  if (kind === "counter") return counter(tracker, count);
  if (kind === "clock") return clock(tracker, count);
  const field = (value: string, isFlag: boolean, line: number, column: number): Child =>
    h("input", {
      ...(isFlag ? { type: "checkbox", checked: value !== "" } : { type: "text", value, autocomplete: "off" }),
      "aria-label": `${labels[column - 1] ?? name}, line ${line + 1}`,
      "data-cell": `${line} ${column}`,
    });
  return [
    h("p", { class: "title" }, name),
    sheet(tracker, state.lines[id] ?? entries, field),
    h("div", { class: "bar" }, button({ "data-add-line": true }, "Add a line")),
  ];
}

function counter({ name, size }: Tracker, count: number): Child {
  const box = (index: number): Child =>
    h("button", {
      type: "button",
      class: classes("box", index < count && "ticked"),
      "aria-label": `${name} ${index + 1}`,
      "aria-pressed": String(index < count),
      // The last ticked box unticks itself.
      "data-count": index + 1 === count ? index : index + 1,
    });
  const field = h("input", {
    type: "number",
    min: 0,
    max: size,
    value: count,
    "aria-label": name,
    "data-typed-count": true,
  });
  return [
    h("p", { class: "title" }, name, " ", h("span", { class: "reading" }, `${count} of ${size}`)),
    h("div", { class: "track" }, size > MOST_BOXES ? field : times(size, box)),
  ];
}

function clock({ name, labels }: Tracker, count: number): Child {
  const length = Math.max(1, labels.length);
  const now = count % length;
  const step = (label: string, index: number): Child =>
    h(
      "li",
      { "aria-current": index === now && "step" },
      h("button", { type: "button", "data-count": count - now + index }, label),
    );
  return [
    h("p", { class: "title" }, name, " ", h("span", { class: "reading" }, `round ${Math.floor(count / length) + 1}`)),
    h("ol", { class: "steps" }, labels.map(step)),
    h(
      "div",
      { class: "bar" },
      button({ "data-count": Math.max(0, count - 1) }, "Back"),
      button({ "data-count": count + 1 }, "Advance"),
    ),
  ];
}

function sheet(
  { kind, labels, size }: Tracker,
  lines: Lines,
  cell: (value: string, isFlag: boolean, line: number, column: number) => Child,
): Child {
  const row = (line: number): Child =>
    h(
      "tr",
      {},
      times(labels.length + 1, (column) =>
        h("td", {}, cell(lines[line]?.[column] ?? "", kind === "flags" && column > 0, line, column)),
      ),
    );
  const titles = labels.map((label) => h("th", { scope: "col" }, label));
  return h(
    "div",
    { class: "scrolls" },
    h(
      "table",
      { class: kind },
      labels.length > 0 && h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Name"), titles)),
      h("tbody", {}, times(Math.max(size, lines.length), row)),
    ),
  );
}

function button(attributes: Attributes, words: string): Child {
  return h("button", { type: "button", class: "button quiet", ...attributes }, words);
}

function times(count: number, make: (index: number) => Child): Child {
  return Array.from({ length: count }, (_, index) => make(index));
}
