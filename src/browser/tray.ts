import { h } from "../html/element.ts";
import { on, toDom } from "./dom.ts";

/** Where results are shown: the last roll made on the page, and under it those made from within that one. */
export class Tray {
  readonly #element: HTMLElement;
  readonly #cards: HTMLElement;
  readonly #announcer: HTMLElement;
  readonly #onClose: () => void;
  #opener: HTMLElement | undefined;

  constructor(onClose: () => void) {
    const close = h("button", { type: "button", class: "close", "aria-label": "Close the results" }, "×");
    const parts = toDom([
      h("aside", { class: "tray", "aria-label": "Results", hidden: true }, close, h("div", { class: "cards" })),
      h("p", { class: "unseen", role: "status" }),
    ]);
    this.#element = parts.firstElementChild as HTMLElement;
    this.#cards = this.#element.lastElementChild as HTMLElement;
    this.#announcer = parts.lastElementChild as HTMLElement;
    this.#onClose = onClose;
    document.body.append(parts);
    on("click", ".tray .close", () => this.#close());
    on("keydown", "body", (_, { key }) => key === "Escape" && this.#close());
  }

  /** Shows `card` under the card `after`, or with none, alone. `words` are for screen readers. */
  show(card: HTMLElement, after: Element | null, words: string): void {
    while (this.#cards.lastElementChild && this.#cards.lastElementChild !== after)
      this.#cards.lastElementChild.remove();
    this.#cards.append(card);
    this.#element.hidden = false;
    this.#cards.scrollTop = card.offsetTop;
    // A new node is announced even when its words are the same as the last.
    this.#announcer.replaceChildren(toDom(h("span", {}, words)));
  }

  /** Notes where the focus should go back to. */
  openedBy(button: HTMLElement): void {
    this.#opener = button;
  }

  #close(): void {
    if (this.#element.contains(document.activeElement)) this.#opener?.focus({ preventScroll: true });
    this.#element.hidden = true;
    this.#onClose();
  }
}
