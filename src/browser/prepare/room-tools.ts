import { listed } from "../../diagnostics/wording.ts";
import { gistOfEntry } from "../../edition/key.ts";
import { quietButton } from "../../html/controls.ts";
import { type Child, h } from "../../html/element.ts";
import { added, all, announce, on, onSubmit } from "../dom.ts";
import { LONGEST_NAME } from "../game/save.ts";
import { now } from "../moment.ts";
import { type Bench, entryOf } from "./bench.ts";
import type { Desk } from "./desk.ts";
import { addDialog, labelled, showDialog } from "./dialog.ts";
import { LONGEST_NOTE, tidy } from "./link.ts";
import { withRoom } from "./preparation.ts";
import { rerollBraces, rerollRoom, rerollUnlocked, swapRoom, swapsFor, type Tweaked } from "./tweaks.ts";

/** Works the controls of the rooms. */
export function runRoomTools(desk: Desk): void {
  const dialog = addDialog("slim");
  let [tool, number] = ["", 0];
  const lock = (): void => {
    const { preparation } = desk.bench;
    const isLocked = !preparation.rooms.get(number)?.isLocked;
    const refusal = desk.change(withRoom(preparation, number, { isLocked }), { isSlight: true });
    if (refusal) desk.play.tell(refusal);
  };
  const ask = (verb: string, fields: Child): void => {
    const buttons = [
      h("button", { type: "submit", class: "button" }, verb),
      quietButton({ "data-close": true }, "Cancel"),
    ];
    const form = h("form", { class: tool.split(" ")[0] }, fields, h("div", { class: "bar" }, buttons));
    showDialog(dialog, `${number} ${entryOf(desk.bench, number)?.title}`, form);
  };
  const actions: Record<string, () => void> = {
    lock,
    "key-lock": lock,
    reroll: () => apply(desk, rerollRoom(desk.bench, number, now().stream)),
    dice: () => apply(desk, rerollBraces(desk.bench, number)),
    rest: () => apply(desk, rerollUnlocked(desk.bench, now().stream)),
    swap: () => ask("Swap", swapField(desk, number)),
    note: () => ask("Save", noteFields(desk.bench, number)),
  };
  on("click", "[data-tool]", ({ dataset }) => {
    tool = dataset.tool ?? "";
    const [name = "", room] = tool.split(" ");
    number = Number(room);
    stayingAt(tool, () => actions[name]?.());
  });
  onSubmit(".desk .swap", (field) => {
    dialog.close();
    if (field("source")) stayingAt(tool, () => apply(desk, swapRoom(desk.bench, number, field("source"))));
  });
  onSubmit(".desk .note", (field, form) =>
    stayingAt(tool, () => {
      const change = { note: tidy(field("note"), "\n"), title: tidy(field("title")) };
      const refusal = desk.change(withRoom(desk.bench.preparation, number, change));
      if (refusal) added(form, h("p", { class: "told", role: "alert" }, refusal));
      else dialog.close();
    }),
  );
}

function apply(desk: Desk, { preparation, changed, disturbed }: Tweaked): void {
  const refusal =
    changed.length > 0 ? desk.change(preparation) : "Nothing else can go here while the rest stays as it is.";
  const entries = changed.slice(0, 2).flatMap((number) => entryOf(desk.bench, number) ?? []);
  const others = `That has also changed ${listed(disturbed.map(String), "and")}, because these places share a roll.`;
  if (refusal || disturbed.length > 0) desk.play.tell(refusal ?? others);
  else if (changed.length > entries.length) announce(`Rerolled. ${desk.edition.summary}`);
  else announce(entries.map((entry) => `${entry.node.key} is now ${entry.title}. ${gistOfEntry(entry)}`).join(" "));
}

/** The page is made anew by each change, so the control that was used is found again and kept under the finger. */
function stayingAt(tool: string, work: () => void): void {
  const find = (): HTMLElement | undefined => all(document, "[data-tool]").find(({ dataset }) => dataset.tool === tool);
  const before = find()?.getBoundingClientRect().top ?? 0;
  work();
  const control = find();
  scrollBy(0, (control?.getBoundingClientRect().top ?? before) - before);
  control?.focus({ preventScroll: true });
}

function swapField({ bench, places }: Desk, number: number): Child {
  const { present, absent } = swapsFor(bench, number);
  const group = (label: string, options: Child[]): Child => options.length > 0 && h("optgroup", { label }, options);
  const elsewhere = present.map((other) =>
    h("option", { value: bench.preparation.rooms.get(other)?.source }, `${other} ${entryOf(bench, other)?.title}`),
  );
  const spare = absent.map((source) => h("option", { value: source }, places.titleOf(source)));
  const options = [group("Not on this map", spare), group("Change places with", elsewhere)];
  return [
    labelled("Put here", h("select", { name: "source", autofocus: true }, options)),
    absent.length === 0 &&
      h("p", { class: "aside" }, "Nothing can take its place, but it can move to an unlocked room."),
  ];
}

function noteFields({ preparation }: Bench, number: number): Child {
  const { note, title, source } = preparation.rooms.get(number) ?? {};
  return [
    labelled("Your note", h("textarea", { name: "note", rows: 5, maxlength: LONGEST_NOTE, autofocus: true }, note)),
    source &&
      labelled(
        "Your own name for it",
        h("input", { name: "title", value: title, maxlength: LONGEST_NAME, autocomplete: "off" }),
      ),
  ];
}
