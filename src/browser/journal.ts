import { h } from "../html/element.ts";
import type { Surroundings } from "../html/scope.ts";
import { slug } from "../model/id.ts";
import { added, announce, on, onSubmit, redraw } from "./dom.ts";
import { importInto, otherGames } from "./game/games.ts";
import type { Play } from "./game/play.ts";
import { readSave, TOO_LARGE } from "./game/read-save.ts";
import { withFileRenamed } from "./game/renamed-file.ts";
import { reportOf } from "./game/report.ts";
import { LARGEST_SAVE, NEW_GAME } from "./game/save.ts";
import { continueHere } from "./game/stranded.ts";
import { logView, savesView, undoButtons } from "./journal-view.ts";
import { now } from "./moment.ts";
import { saveFile } from "./save-file.ts";

/** On a page of text, the log and the saves are in a dialog. */
export function openJournal(play: Play, page: Surroundings): void {
  const dialog = added(document.body, h("dialog", { class: "journal", "aria-label": "Log and saves" }));
  if (!(dialog instanceof HTMLDialogElement)) return;
  const close = h("button", { type: "button", class: "close", "aria-label": "Close" }, "×");
  const draw = (): void =>
    redraw(dialog, [
      h("header", {}, h("h2", {}, "Log"), undoButtons(play), close),
      // The page's own notice is out of reach behind a dialog.
      h("p", { class: "told", role: "status" }, play.notice),
      savesView(play, page),
      logView(play, page),
    ]);
  const open = (): void => {
    draw();
    dialog.showModal();
  };
  play.watch(() => dialog.open && draw());
  on("click", "[data-journal]", open);
  // A link that has opened in place has stayed in the dialog.
  on("click", ".journal :is(.close, [data-roll], a)", (_, { defaultPrevented }) => defaultPrevented || dialog.close());
  dialog.addEventListener("close", () => play.tell(undefined));
  runJournal(play);
  open();
}

/** Works the controls of the log and the saves, wherever they are shown. */
export function runJournal(play: Play): void {
  onSubmit("[data-note]", (field, form) => {
    const text = field("note");
    (form as HTMLFormElement).reset();
    if (text === "") return;
    play.act("Note", (game) => ({
      ...game,
      log: [...game.log, { kind: "note", on: now().today, title: "Note", text }],
    }));
    announce("Noted.");
  });

  onSubmit("[data-new-group]", (field) => field("group") !== "" && play.playAs(field("group")));
  on("click", "[data-group]", (link) => play.playAs(link.dataset.group ?? ""));
  on("click", "[data-continue]", ({ dataset }) => {
    const save = otherGames(play).find(({ key }) => key === dataset.continue)?.save;
    if (save) continueHere(save, play);
  });
  on("click", "[data-renamed-from]", (button) => {
    const { renamedFrom = "", renamedTo = "" } = button.dataset;
    // This button is about to go.
    button.closest("details")?.querySelector("summary")?.focus();
    play.act("Following a renamed file", (game) => withFileRenamed(game, [renamedFrom, renamedTo]));
    announce("Moved.");
  });
  on("click", "[data-restart]", () => play.act("Start again", () => NEW_GAME));
  on("click", "[data-delete]", ({ dataset }) => {
    if (confirm(`Delete ${dataset.name}? This cannot be undone.`)) play.delete(dataset.delete ?? "");
  });
  const fileName = (): string => slug(`${play.save.group} ${play.save.of.title} ${play.save.of.seed ?? ""}`);
  on("click", "[data-export]", ({ dataset }) => {
    const text = dataset.export ? play.store.read(dataset.export) : JSON.stringify(play.save);
    saveFile(dataset.export ? "unreadable-save.json" : `${fileName()}.dicepress.json`, text ?? "", "application/json");
  });
  on("click", "[data-report]", () => saveFile(`${fileName()}.md`, reportOf(play.save, now().today), "text/markdown"));
  on("change", "[data-import]", async (field) => {
    const [file] = (field as HTMLInputElement).files ?? [];
    if (!file) return;
    // A character takes three bytes at most.
    importInto(play, file.size > 3 * LARGEST_SAVE ? TOO_LARGE : readSave(await file.text()));
    (field as HTMLInputElement).value = "";
  });
}
