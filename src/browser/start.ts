import type { Surroundings } from "../html/scope.ts";
import { FRESH_STATE, type PlayState } from "../roll/state.ts";
import { all, makeDiceButtons } from "./dom.ts";
import { linkRoomsToMap } from "./map.ts";
import { Play } from "./play.ts";
import { rollOnTap } from "./rolling.ts";
import { showSpentRows } from "./rows.ts";
import { openStatsInPlace } from "./stats.ts";
import { runTrackers } from "./trackers.ts";

/** Brings a page's text to life. */
export function start(page: Surroundings, state: PlayState = FRESH_STATE): void {
  const play = new Play(page.catalogue, state);
  makeDiceButtons(document);
  rollOnTap(play, page);
  showSpentRows(play, page);
  runTrackers(play);
  openStatsInPlace(page);
  linkRoomsToMap();
  // The arrow keys scroll only what can take the focus.
  for (const box of all(document, ".scrolls, pre").filter((each) => each.scrollWidth > each.clientWidth))
    box.tabIndex = 0;
}
