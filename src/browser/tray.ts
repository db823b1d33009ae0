import { h } from "../html/element.ts";
import { renderLogged, renderResult } from "../html/result.ts";
import type { Surroundings } from "../html/scope.ts";
import { added, announce, on, redraw } from "./dom.ts";
import type { Play } from "./game/play.ts";
import { madeFor } from "./game/rolls.ts";
import type { LogEntry } from "./game/save.ts";
import { blocksFrom } from "./game/words.ts";
import { markRows } from "./rows.ts";

/** A step whose form is open: its entry's place in the log, and its own place in the trail. */
interface Adjusting {
  readonly entry: number;
  readonly path: string;
}

/** Where results are shown: the last roll made on the page, and under it those made from within that one. */
export class Tray {
  protected readonly element: HTMLElement;
  readonly #cards: HTMLElement;
  /** Places in the log. Those that have been undone show again when they are redone. */
  #wanted: readonly number[] = [];
  #adjusting: Adjusting | undefined;
  #opener: Element | null = null;

  constructor(
    readonly play: Play,
    readonly page: Surroundings,
    parent: Element,
    readonly foldsTrails = false,
  ) {
    const close = h("button", { type: "button", class: "close", "aria-label": "Close the results" }, "×");
    const cards = h("div", { class: "cards", tabindex: 0, role: "group", "aria-label": "Latest results" });
    this.element = added(parent, h("section", { class: "tray", "aria-label": "Results", hidden: true }, close, cards));
    this.#cards = this.element.lastElementChild as HTMLElement;
    let { key } = play;
    play.watch(() => {
      if (key !== play.key) this.#wanted = [];
      key = play.key;
      this.draw();
    });
    on("click", ".tray > .close", () => this.close());
    on("keydown", "body", (_, event) => event.key === "Escape" && !document.querySelector(":modal") && this.close());
  }

  /** The places in the log of the results in it. */
  get shown(): number[] {
    return this.#wanted.filter((index) => this.play.game.log[index]?.kind === "roll");
  }

  /** Shows the rolls from `first` on in the log, under those of its cards that stand before the entry `upTo`. */
  show(first: number, upTo = 0): void {
    const later = this.play.game.log.slice(first).map((_, index) => first + index);
    this.#wanted = [...this.#wanted.filter((index) => index < upTo), ...later];
    if (!this.element.contains(document.activeElement)) this.#opener = document.activeElement;
    this.adjust(undefined);
    this.scrollTo(first);
  }

  /** Opens the form of one step, or closes it. */
  adjust(step: Adjusting | undefined): void {
    this.#adjusting = step;
    this.draw();
  }

  close(): void {
    if (this.element.contains(document.activeElement)) (this.#opener as HTMLElement)?.focus({ preventScroll: true });
    this.#wanted = [];
    this.draw();
  }

  cardOf(index: number): HTMLElement | null {
    return this.#cards.querySelector(`[data-entry="${index}"]`);
  }

  /** Reads out the log's entries from `first` up to `end`. */
  announce(first: number, end?: number): void {
    const entries = this.play.game.log.slice(first, end);
    announce(entries.map(({ title, text }) => `${title}: ${text}`).join("\n"));
  }

  protected draw(): void {
    const { play, page, shown } = this;
    const cards = shown.map((index) => {
      const entry = play.game.log[index] as LogEntry;
      const made = madeFor(entry);
      if (!made) return renderLogged(blocksFrom(entry), { ...entry, index }, page);
      const adjusting = this.#adjusting?.entry === index ? this.#adjusting.path : undefined;
      return renderResult(made.result, { ...made.request, index, adjusting, isFolded: this.foldsTrails }, page);
    });
    redraw(this.#cards, cards);
    this.element.hidden = cards.length === 0;
    markRows(madeFor(play.game.log[shown.at(-1) ?? -1])?.result.trail ?? [], page);
  }

  protected scrollTo(index: number): void {
    this.#cards.scrollTop = this.cardOf(index)?.offsetTop ?? 0;
  }
}
