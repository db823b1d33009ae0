import type { Exit } from "../../generators/exits.ts";
import { scopeFor } from "../../html/blocks.ts";
import { quietButton, rollButton } from "../../html/controls.ts";
import { type Child, classes, h } from "../../html/element.ts";
import { renderInlines } from "../../html/inlines.ts";
import { renderNotes } from "../../html/notes.ts";
import type { Surroundings } from "../../html/scope.ts";
import { inlineText, withCapital } from "../../model/plain-text.ts";
import { removedFrom } from "../game/recollections.ts";
import type { Game, Party } from "../game/save.ts";
import { checkHere, costOf, isBarred, isResting, partyOf } from "../game/travel.ts";
import { type Stop, stopOf, titleOf, type World } from "../game/world.ts";

const LONGEST_SIGN = 5;
const POINT_OF_COMPASS = /^(?:(?:north|south|east|west)-?)+$/;

/** The entry of the place where the party is. Before it has set out, the choice of how to play. */
export function placeView(game: Game, world: World, page: Surroundings): Child {
  if (!game.party) return welcome(world);
  const scope = scopeFor(page, "copy");
  const { node, name, blocks, exits } = stopOf(game, world);
  const ways = exits.flatMap(({ bearing, words }) =>
    words ? h("li", {}, h("b", {}, withCapital(bearing)), ": ", renderInlines(words, scope)) : [],
  );
  const losses = removedFrom(game, world).length > 0;
  return h(
    "div",
    { "data-key": node.id },
    h(
      "h2",
      { tabindex: -1 },
      node.key !== null && [h("span", { class: "badge" }, `${node.key}`), " "],
      withCapital(name),
    ),
    losses && h("p", { class: "aside" }, "The adventure has changed since this game began. See Memory."),
    blocks.length > 0 ? scope.blocks(blocks) : h("p", { class: "aside" }, "There is nothing keyed here."),
    ways.length > 0 && h("ul", { class: "exits", "aria-label": "Exits" }, ways),
    renderNotes(scope),
  );
}

/** What the thumb reaches: the ways out, and the check. */
export function dockView(game: Game, world: World): Child {
  if (!game.party) {
    return h(
      "div",
      { class: "actions" },
      h("button", { type: "button", class: "button", "data-begin": "whole" }, "Whole map"),
      h("button", { type: "button", class: "button", "data-begin": "reveal" }, "Reveal mode"),
    );
  }
  const party = partyOf(game, world);
  const { exits } = stopOf(game, world);
  const check = checkHere(game, world);
  return [
    h(
      "div",
      {
        class: classes("ways", exits.length > 4 && exits.every(({ words }) => !words) && "many"),
        role: "group",
        "aria-label": "Ways out",
      },
      exits.map((exit, index) => exitButton(exit, index, party, world)),
    ),
    h(
      "div",
      { class: "actions", "data-here": check?.here },
      check && rollButton(check.expression, check.title, check.title),
      quietButton({ "data-wait": true }, isResting(game, world) ? "Camp" : "Wait"),
    ),
  ];
}

function exitButton(exit: Exit, index: number, party: Party, world: World): Child {
  const { bearing, to, barred, words, beyond } = exit;
  const { sign, more } = signOf(bearing);
  const isSeen = party.visited.includes(to.id);
  const isShut = isBarred(exit, party);
  const onward = beyond.flatMap((next) => next.to.key ?? []).sort((a, b) => a - b);
  const name =
    onward.length > 0 && !party.reveal ? `Fork to ${onward.join(", ")}` : titleOf(world.stops.get(to.id) as Stop);
  const where = isSeen || !party.reveal ? name : "Unexplored";
  const detail = isShut
    ? `${barred}: tap to ${barred === "hidden" ? "find" : "clear"}`
    : (costOf(exit, world) ?? (words && inlineText(words)));
  return h(
    "button",
    {
      type: "button",
      class: classes("way", isSeen && "seen", isShut && "barred"),
      "data-exit": index,
    },
    h("span", { class: "unseen" }, `${withCapital(bearing)}: `),
    h("span", { class: "bearing", "aria-hidden": "true" }, sign),
    h("b", {}, where),
    h("small", {}, [detail, more].filter(Boolean).join(", ")),
    isSeen && h("span", { class: "unseen" }, ", visited"),
  );
}

function welcome({ edition, generator }: World): Child {
  return h(
    "div",
    { "data-key": "welcome" },
    h("h2", {}, "Ready to set out"),
    h(
      "p",
      {},
      "Tap a way out to move the party. ",
      generator.wandering
        ? "Time passes, and the checks for encounters are made for you. "
        : "Time passes as it goes. ",
      "Everything is saved as you play, and can be undone.",
    ),
    h("p", {}, h("b", {}, "Whole map"), " shows every place from the start."),
    h(
      "p",
      {},
      h("b", {}, "Reveal mode"),
      " shows each only when it is entered, so you find out along with the players.",
    ),
    h("p", { class: "aside" }, `Seed: ${edition.seed}`),
  );
}

/** As much of a bearing as fits beside an exit's name, and the rest of it: “ENE” and “off the O”. */
function signOf(bearing: string): { sign: string; more: string } {
  const [first = "", ...rest] = bearing.split(", ");
  const sign = POINT_OF_COMPASS.test(first) ? first.replace(/(\w)\w*-?/g, "$1").toUpperCase() : first;
  return sign.length <= LONGEST_SIGN ? { sign, more: rest.join(", ") } : { sign: "→", more: bearing };
}
