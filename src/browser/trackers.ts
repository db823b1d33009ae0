import { trackerInPlay } from "../html/tracker.ts";
import type { Tracker } from "../model/block.ts";
import type { PlayState } from "../roll/state.ts";
import { all, dataAround, on, toDom } from "./dom.ts";
import type { Play } from "./play.ts";

const TICKED = "yes";

/** Gives trackers their controls, and keeps them in step with the playthrough, which rolls also change. */
export function runTrackers(play: Play): void {
  /** The part of the state that each tracker shows. One that is up to date is left alone, with its caret. */
  const shown = new WeakMap<Element, unknown>();
  const trackerAround = (element: Element): Tracker =>
    play.catalogue.get(dataAround(element, "tracker") ?? "") as Tracker;
  const linesOf = ({ id, entries, size, labels }: Tracker): string[][] => {
    const lines = play.state.lines[id] ?? entries;
    return Array.from({ length: Math.max(size, lines.length) }, (_, line) =>
      ["", ...labels].map((_, column) => lines[line]?.[column] ?? ""),
    );
  };
  const setLines = (id: string, lines: string[][]): void =>
    play.update({ lines: { ...play.state.lines, [id]: lines } });
  const setCount = (id: string, count: number): void => play.update({ counts: { ...play.state.counts, [id]: count } });

  play.watch((state) => {
    for (const element of all(document, "[data-tracker]")) {
      const tracker = trackerAround(element);
      const part = state.counts[tracker.id] ?? state.lines[tracker.id] ?? tracker;
      if (shown.get(element) !== part) redraw(element, tracker, state);
      shown.set(element, part);
    }
  });
  on("click", "[data-count]", (button) => setCount(trackerAround(button).id, Number(button.dataset.count)));
  on("change", "[data-typed-count]", (field) => {
    const { id, size } = trackerAround(field);
    const count = Math.min(size, Math.max(0, Math.trunc((field as HTMLInputElement).valueAsNumber || 0)));
    (field as HTMLInputElement).valueAsNumber = count;
    setCount(id, count);
  });
  on("click", "[data-add-line]", (button) => {
    const tracker = trackerAround(button);
    const holder = button.closest("[data-tracker]");
    setLines(tracker.id, [...linesOf(tracker), []]);
    holder?.querySelector<HTMLElement>("tbody tr:last-child input")?.focus();
  });
  on("input", "[data-cell]", (field) => {
    const { type, checked, value } = field as HTMLInputElement;
    const [line = 0, column = 0] = (field.dataset.cell ?? "").split(" ").map(Number);
    const tracker = trackerAround(field);
    const lines = linesOf(tracker);
    lines[line]?.splice(column, 1, type === "checkbox" ? (checked ? TICKED : "") : value);
    shown.set(field.closest("[data-tracker]") as Element, lines);
    setLines(tracker.id, lines);
  });
}

function redraw(element: HTMLElement, tracker: Tracker, state: PlayState): void {
  const controls = (): HTMLElement[] => all(element, "button, input");
  const focused = controls().indexOf(document.activeElement as HTMLElement);
  element.replaceChildren(toDom(trackerInPlay(tracker, state)));
  controls()[focused]?.focus();
}
