import { announce, on } from "../dom.ts";
import type { Game } from "../game/save.ts";
import { isBarred, partyOf, pathName, placed, timeInWords, travelled, waited, withParty } from "../game/travel.ts";
import { stopOf } from "../game/world.ts";
import { now } from "../moment.ts";
import type { Run } from "./screen.ts";

/** Works the controls that move the party or the clock. */
export function runMoves(run: Run): void {
  const { play, tray, world } = run;
  const move = (what: string, change: (game: Game) => Game): void => {
    play.refresh();
    const first = play.game.log.length;
    play.act(what, change);
    tray.show(first);
    if (play.game.log.length > first) tray.announce(first);
    else announce(timeInWords(play.game, world()));
  };
  const focusPlace = (): void => document.querySelector<HTMLElement>(".here-panel h2")?.focus();

  on("click", "[data-begin]", ({ dataset }) => {
    move("Setting out", (game) => {
      const begun = withParty(game, world(), () => ({ reveal: dataset.begin === "reveal" }));
      return placed(begun, world(), stopOf(game, world()), "The party sets out.", now());
    });
    focusPlace();
  });
  on("click", "[data-wait]", (button) => move(button.textContent, (game) => waited(game, world(), now())));
  on("click", "[data-exit]", ({ dataset }) => {
    const { node, exits } = stopOf(play.game, world());
    const exit = exits[Number(dataset.exit)];
    play.refresh();
    // Another tab may have moved the party, and then this was a way out of somewhere else.
    if (!exit || stopOf(play.game, world()).node !== node) return;
    if (isBarred(exit, partyOf(play.game, world()))) {
      const path = pathName(node.id, exit.to.id);
      play.act("Opening the way", (game) => withParty(game, world(), ({ opened }) => ({ opened: [...opened, path] })));
      announce(`The way ${exit.bearing} is open.`);
      return;
    }
    move(`Going ${exit.bearing}`, (game) => travelled(game, world(), exit, now()));
    if (document.activeElement === document.body) focusPlace();
  });
}
