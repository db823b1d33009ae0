import { constant } from "../dice/dice.ts";
import { renderResult } from "../html/result.ts";
import type { Surroundings } from "../html/scope.ts";
import type { Expression } from "../model/expression.ts";
import type { Id } from "../model/id.ts";
import { blockText } from "../model/plain-text.ts";
import { dataAround, on, toDom } from "./dom.ts";
import type { Play } from "./play.ts";
import { markRows } from "./rows.ts";
import { Tray } from "./tray.ts";

/** What a tap asked for, which "Roll again" asks for once more. */
interface Request {
  readonly expression: Expression;
  readonly title: string;
  readonly here: Id | undefined;
}

/** Rolls whatever has `data-roll`, on the page or in a result. */
export function rollOnTap(play: Play, page: Surroundings): void {
  const tray = new Tray(() => markRows([], page));
  const requests = new WeakMap<Element, Request>();
  const answer = (request: Request, after: Element | null, event: MouseEvent): void => {
    const result = play.roll(request.expression, request.here);
    const card = toDom(renderResult(result, request.title, request.here, page)).firstElementChild as HTMLElement;
    requests.set(card, request);
    tray.show(card, after, `${request.title}: ${blockText(result.blocks)}`);
    markRows(result.trail, page);
    // A click that the keyboard made has no count. The tray is far from the text, so the focus is taken there.
    if (event.detail === 0) card.querySelector<HTMLElement>("[data-again]")?.focus();
  };

  on("click", "[data-roll]", (button, event) => {
    const within = button.closest(".result");
    if (!within) tray.openedBy(button);
    answer(requestOf(button), within, event);
  });
  on("click", "[data-again]", (button, event) => {
    const card = button.closest(".result");
    const request = card && requests.get(card);
    if (request) answer(request, card.previousElementSibling, event);
  });
}

function requestOf(button: HTMLElement): Request {
  const written: Expression = JSON.parse(button.dataset.roll ?? "");
  const modifier = Math.trunc(
    button.closest(".bar")?.querySelector<HTMLInputElement>("[data-modifier]")?.valueAsNumber || 0,
  );
  return {
    expression: written.type === "draw" && modifier !== 0 ? { ...written, modifier: constant(modifier) } : written,
    title: button.dataset.title ?? button.textContent ?? "",
    here: dataAround(button, "here"),
  };
}
