import { drawOn } from "../html/controls.ts";
import type { Surroundings } from "../html/scope.ts";
import { revisionForm } from "../html/trail.ts";
import { tableOf } from "../model/catalogue.ts";
import type { Revision, Step } from "../model/trail.ts";
import { dataAround, on, onSubmit, toDom } from "./dom.ts";
import type { Play } from "./game/play.ts";
import { madeFor, type Request, withRevision, withRoll } from "./game/rolls.ts";
import { now } from "./moment.ts";
import type { Tray } from "./tray.ts";

/** Rolls whatever has `data-roll`, on the page or in a result, and lets the reader have a say in any part of it. */
export function rollOnTap(play: Play, page: Surroundings, tray: Tray): void {
  const entryOf = (control: Element): number => Number(dataAround(control, "entry") ?? -1);
  const answer = (request: Request, upTo: number, takesFocus: boolean, byHand?: Revision): void => {
    play.act(request.title, (game, setting) => withRoll(game, request, setting, now(), byHand));
    const index = play.game.log.length - 1;
    tray.show(index, upTo);
    tray.announce(index);
    if (takesFocus) tray.cardOf(index)?.querySelector<HTMLElement>("[data-again]")?.focus({ preventScroll: true });
  };
  const change = (control: Element, revision: Revision): void => {
    const index = entryOf(control);
    const entry = play.game.log[index];
    const path = dataAround(control, "step") ?? "";
    const step = stepAt(madeFor(entry)?.result.trail ?? [], path.split(" "));
    if (!entry || !step) return;
    play.act(`Change to ${step.label}`, (game, setting) => withRevision(game, entry, step, revision, setting, now()));
    tray.adjust(undefined);
    tray.announce(index, index + 1);
    tray
      .cardOf(index)
      ?.querySelector<HTMLElement>(`[data-step="${path}"] [data-reroll]`)
      ?.focus({ preventScroll: true });
  };

  // A click that the keyboard made has no count. The tray is far from the text, so the focus is taken there.
  on("click", "[data-roll]", (button, { detail }) => {
    const modifier = button.closest(".bar")?.querySelector<HTMLInputElement>("[data-modifier]")?.valueAsNumber;
    const request = {
      expression: JSON.parse(button.dataset.roll ?? ""),
      title: button.dataset.title ?? button.textContent ?? "",
      here: dataAround(button, "here"),
    };
    answer(request, entryOf(button) + 1, detail === 0, modifier ? { modifier: Math.trunc(modifier) } : undefined);
  });
  on("click", "[data-again]", (button, { detail }) => {
    const request = madeFor(play.game.log[entryOf(button)])?.request;
    if (request) answer(request, entryOf(button), detail === 0);
  });
  on("click", "[data-reroll]", (button) => change(button, {}));
  on("click", "[data-adjust]", (button) => {
    const isOpen = button.ariaExpanded === "true";
    tray.adjust(isOpen ? undefined : { entry: entryOf(button), path: dataAround(button, "step") ?? "" });
    button.closest("li")?.querySelector(".by-hand")?.scrollIntoView({ block: "nearest" });
  });
  on("click", "[data-by-hand]", (button) => {
    const bar = button.closest(".bar");
    const table = tableOf(page.catalogue.get(dataAround(button, "table") ?? ""));
    const isOpen = button.ariaExpanded === "true";
    button.ariaExpanded = String(!isOpen);
    if (isOpen) bar?.nextElementSibling?.remove();
    else bar?.after(toDom(revisionForm(table)));
  });
  onSubmit(".by-hand", (field, form) => {
    const number = (name: string): number | undefined => (field(name) === "" ? undefined : Number(field(name)));
    const revision = { thrown: number("thrown"), modifier: number("modifier"), row: field("row") || undefined };
    if (dataAround(form, "step") !== undefined) return change(form, revision);
    const table = tableOf(page.catalogue.get(dataAround(form, "table") ?? ""));
    if (!table) return;
    const request = { expression: drawOn(table), title: table.name, here: dataAround(form, "here") };
    answer(request, entryOf(form) + 1, false, revision);
    (form as HTMLFormElement).reset();
  });
}

function stepAt(steps: readonly Step[], [first, ...rest]: readonly string[]): Step | undefined {
  const step = steps[Number(first)];
  return step && rest.length > 0 ? stepAt(step.steps, rest) : step;
}
