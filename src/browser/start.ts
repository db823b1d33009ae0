import { h } from "../html/element.ts";
import type { Surroundings } from "../html/scope.ts";
import { linkBetween } from "../html/urls.ts";
import { ANNOUNCER, added, all, makeDiceButtons, on, redraw } from "./dom.ts";
import { Play, type Stage } from "./game/play.ts";
import { Store } from "./game/store.ts";
import { offerJournal } from "./journal-door.ts";
import { linkRoomsToMap } from "./map.ts";
import { openInPlace } from "./opening.ts";
import { rehearse } from "./rehearsal.ts";
import { rollOnTap } from "./rolling.ts";
import { showSpentRows } from "./rows.ts";
import { runTrackers } from "./trackers.ts";
import { Tray } from "./tray.ts";
import { runUndo } from "./undo.ts";

/** Takes up the current group's game, on the page at `path`. */
export function resume(stage: Stage, path: string): Play {
  const root = new URL(".", new URL(linkBetween(path, "index.html"), location.href)).pathname;
  const store = new Store(
    root,
    () => localStorage,
    () => sessionStorage,
  );
  const play = new Play(stage, store);
  addEventListener("storage", () => play.refresh());
  // A page that Back restores from memory has heard of nothing that happened meanwhile.
  addEventListener("pageshow", () => play.refresh());
  return play;
}

/** Brings a page of text to life. */
export function startReading(play: Play, page: Surroundings): void {
  makeDiceButtons(document);
  startPlaying(play, page, new Tray(play, page, document.body));
  showSpentRows(play, page);
  offerJournal(play, page);
  linkRoomsToMap();
  addEventListener("load", () => setTimeout(rehearse, 0, play, page));
  // The arrow keys scroll only what can take the focus.
  for (const box of all(document, ".scrolls, pre").filter((each) => each.scrollWidth > each.clientWidth))
    box.tabIndex = 0;
}

/** What a page of text and the run screen share. */
export function startPlaying(play: Play, page: Surroundings, tray: Tray): void {
  added(document.body, h("p", { id: ANNOUNCER, class: "unseen", role: "status" }));
  showNotices(play);
  rollOnTap(play, page, tray);
  runTrackers(play);
  runUndo(play);
  openInPlace(page);
}

function showNotices(play: Play): void {
  const holder = added(document.body, h("div", { class: "notice", role: "alert" }));
  const close = h("button", { type: "button", class: "close", "aria-label": "Dismiss this message" }, "×");
  play.watch(() => redraw(holder, play.notice !== undefined && [h("p", {}, play.notice), close]));
  on("click", ".notice .close", () => play.tell(undefined));
}
