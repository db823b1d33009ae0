import { h } from "../html/element.ts";
import { renderLogged, renderResult } from "../html/result.ts";
import type { Surroundings } from "../html/scope.ts";
import { added, announce, on, redraw } from "./dom.ts";
import type { Play } from "./game/play.ts";
import { madeFor } from "./game/rolls.ts";
import { blocksFrom } from "./game/words.ts";
import { markRows } from "./rows.ts";

/** A step whose form is open: its entry's place in the log, and its own place in the trail. */
interface Adjusting {
  readonly entry: number;
  readonly path: string;
}

/** Where results are shown: the last roll made on the page, and under it those made from within that one. */
export class Tray {
  readonly #element: HTMLElement;
  readonly #cards: HTMLElement;
  /** Places in the log. Those that have been undone show again when they are redone. */
  #shown: readonly number[] = [];
  #adjusting: Adjusting | undefined;
  #opener: Element | null = null;

  /** A game that is being run has less room, so there each trail starts folded. */
  constructor(
    readonly play: Play,
    readonly page: Surroundings,
    parent: Element,
    readonly use: "reading" | "running",
  ) {
    const close = h("button", { type: "button", class: "close", "aria-label": "Close the results" }, "×");
    const jumps = use === "running" && h("div", { class: "jumps" });
    const cards = h("div", { class: "cards", tabindex: 0, role: "group", "aria-label": "Latest results" });
    this.#element = added(
      parent,
      h("section", { class: "tray", "aria-label": "Results", hidden: true }, close, jumps, cards),
    );
    this.#cards = this.#element.lastElementChild as HTMLElement;
    let { key } = play;
    play.watch(() => {
      if (key !== play.key) this.#shown = [];
      key = play.key;
      this.#draw();
    });
    on("click", "[data-jump]", ({ dataset }) => this.#scrollTo(this.cardOf(Number(dataset.jump))));
    on("click", ".tray > .close", () => this.#close());
    on("keydown", "body", (_, event) => event.key === "Escape" && !document.querySelector(":modal") && this.#close());
  }

  /** Shows the rolls from `first` on in the log, under those of its cards that stand before the entry `upTo`. */
  show(first: number, upTo = 0): void {
    const rolls = this.play.game.log.slice(first).flatMap(({ kind }, index) => (kind === "roll" ? first + index : []));
    this.#shown = [...this.#shown.filter((index) => index < upTo), ...rolls];
    if (!this.#element.contains(document.activeElement)) this.#opener = document.activeElement;
    this.adjust(undefined);
    // Of a journey's checks, the one that came off matters most.
    const cards = rolls.map((index) => this.cardOf(index));
    this.#scrollTo(cards.find((card) => !card?.matches(".brief")) ?? cards[0]);
  }

  /** Opens the form of one step, or closes it. */
  adjust(step: Adjusting | undefined): void {
    this.#adjusting = step;
    this.#draw();
  }

  cardOf(index: number): HTMLElement | null {
    return this.#cards.querySelector(`[data-entry="${index}"]`);
  }

  /** Reads out the log's entries from `first` up to `end`. */
  announce(first: number, end?: number): void {
    const entries = this.play.game.log.slice(first, end);
    announce(entries.map(({ title, text }) => `${title}: ${text}`).join("\n"));
  }

  #draw(): void {
    const { play, page, use } = this;
    const entries = this.#shown.flatMap((index) => {
      const entry = play.game.log[index];
      return entry?.kind === "roll" ? { index, entry, made: madeFor(entry) } : [];
    });
    const cards = entries.map(({ index, entry, made }) => {
      if (!made) return renderLogged(blocksFrom(entry), { ...entry, index }, page);
      const adjusting = this.#adjusting?.entry === index ? this.#adjusting.path : undefined;
      return renderResult(made.result, { ...made.request, index, adjusting, isFolded: use === "running" }, page);
    });
    redraw(this.#cards, cards);
    const jumps = entries.map(({ index, entry }, place) => {
      const isEventful = !this.cardOf(index)?.matches(".brief");
      const attributes = { type: "button", class: isEventful && "eventful", "data-jump": index, title: entry.title };
      return h("button", attributes, `${place + 1}`);
    });
    redraw(this.#element.querySelector(".jumps"), jumps.length > 1 && [h("span", {}, "Rolls"), jumps]);
    this.#element.hidden = cards.length === 0;
    markRows(entries.at(-1)?.made?.result.trail ?? [], page);
  }

  #scrollTo(card: HTMLElement | null | undefined): void {
    this.#cards.scrollTop = card?.offsetTop ?? 0;
  }

  #close(): void {
    if (this.#element.contains(document.activeElement)) (this.#opener as HTMLElement)?.focus({ preventScroll: true });
    this.#shown = [];
    this.#draw();
  }
}
