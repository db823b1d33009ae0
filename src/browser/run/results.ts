import { h } from "../../html/element.ts";
import type { Surroundings } from "../../html/scope.ts";
import { on, redraw, toDom } from "../dom.ts";
import type { Play } from "../game/play.ts";
import { Tray } from "../tray.ts";

/** The run screen's tray has less room. Trails start folded, and it can shrink to a row with a button for each result. */
export class RunTray extends Tray {
  constructor(play: Play, page: Surroundings, parent: Element) {
    super(play, page, parent, true);
    this.element.prepend(toDom(h("div", { class: "jumps" })));
    on("click", "[data-jump]", ({ dataset }) => {
      this.element.classList.remove("shrunk");
      this.scrollTo(Number(dataset.jump));
    });
  }

  override show(first: number, upTo = 0): void {
    this.element.classList.remove("shrunk");
    super.show(first, upTo);
    // Of a journey's checks, the one that came off matters most.
    const eventful = this.shown.find((index) => index >= first && this.isEventful(index));
    if (eventful !== undefined) this.scrollTo(eventful);
  }

  shrink(): void {
    this.element.classList.add("shrunk");
  }

  protected override draw(): void {
    super.draw();
    const jumps = this.shown.map((index, place) => {
      const title = this.play.game.log[index]?.title;
      const attributes = { type: "button", class: this.isEventful(index) && "eventful", "data-jump": index, title };
      return h("button", attributes, `${place + 1}`);
    });
    redraw(this.element.querySelector(".jumps"), [h("span", {}, "Rolls"), jumps]);
  }

  private isEventful(index: number): boolean {
    return !this.cardOf(index)?.matches(".brief");
  }
}
