import { scopeFor } from "../html/blocks.ts";
import { quietButton } from "../html/controls.ts";
import { type Child, h } from "../html/element.ts";
import type { Surroundings } from "../html/scope.ts";
import { otherGames, type Stored } from "./game/games.ts";
import type { Play } from "./game/play.ts";
import { type Rename, renamesToOffer } from "./game/renamed-file.ts";
import { LONGEST_NAME, type Save } from "./game/save.ts";
import { couldBeHere } from "./game/stranded.ts";
import { blocksFrom } from "./game/words.ts";
import { linkToGame } from "./surroundings.ts";

const MOST_ENTRIES_SHOWN = 100;

export function undoButtons({ history }: Play): Child {
  return (["undo", "redo"] as const).map((direction) => {
    const what = history[direction].at(-1)?.what;
    const label = `${direction === "undo" ? "Undo" : "Redo"}${what ? `: ${what}` : ""}`;
    // A button that is truly disabled would drop the keyboard's focus.
    const state = { "aria-label": label, title: label, "aria-disabled": String(!what) };
    return h("button", { type: "button", class: `tool ${direction}`, "data-retrace": direction, ...state });
  });
}

/** The latest entries, newest first, under a line to write in. */
export function logView({ game: { log } }: Play, page: Surroundings): Child {
  const scope = scopeFor(page, "copy");
  const first = Math.max(0, log.length - MOST_ENTRIES_SHOWN);
  const items = log.slice(first).map((entry, index) => {
    const { kind, title, dice } = entry;
    return h(
      "li",
      { class: kind === "move" && kind, "data-key": `log ${first + index}` },
      h("p", { class: "title" }, title),
      scope.blocks(blocksFrom(entry)),
      dice && h("p", { class: "thrown" }, dice),
    );
  });
  return [
    lineForm("data-note", { name: "note", "aria-label": "Note", placeholder: "What happened?" }, "Add note"),
    log.length === 0
      ? h("p", { class: "aside" }, "Nothing yet. Every roll is kept here.")
      : h("ol", { class: "log" }, items.reverse()),
    first > 0 && h("p", { class: "aside" }, `The ${first} entries before these are in the play report.`),
  ];
}

export function savesView(play: Play, page: Surroundings): Child {
  const others = otherGames(play);
  const newGroup = { name: "group", "aria-label": "Group", placeholder: "Another group", maxlength: LONGEST_NAME };
  const controls = h(
    "div",
    {},
    h("p", {}, h("b", {}, play.save.group), ` · ${subjectInWords(play.save)}`),
    h("p", { class: play.trouble ? "told" : "aside" }, play.trouble ?? "Saved in this browser after every action."),
    h(
      "div",
      { class: "bar" },
      quietButton({ "data-export": true }, "Export"),
      h(
        "label",
        { class: "button quiet" },
        "Import",
        h("input", { type: "file", class: "unseen", "data-import": true }),
      ),
      quietButton({ "data-report": true }, "Play report"),
      quietButton({ "data-restart": true }, "Start again"),
    ),
    renamesToOffer(play.game, play.setting.catalogue).map(renameOffer),
    lineForm("data-new-group", newGroup, "Play as"),
    others.length > 0 &&
      h(
        "ul",
        { "aria-label": "Other saved games" },
        others.map((each) => savedGame(each, play, page)),
      ),
  );
  const { earlierKey } = play;
  const earlier = others.find(({ key }) => key === earlierKey)?.save;
  const offer =
    earlier &&
    h(
      "div",
      { class: "earlier", "data-key": "earlier" },
      h("p", {}, `“${earlier.group}” has a game of ${subjectInWords(earlier)}, saved under another name.`),
      h("button", { type: "button", class: "button", "data-continue": earlierKey }, "Go on with it here"),
    );
  const summary = h("summary", {}, `Saved games: ${play.save.group}`);
  return [offer, h("details", { class: "games", "data-key": "games" }, summary, controls)];
}

function renameOffer([from, to]: Rename): Child {
  return h(
    "div",
    { class: "earlier", "data-key": `${from}#${to}` },
    h("p", {}, `This game has spent rows or trackers in “${from}”. Has that file been renamed “${to}”?`),
    quietButton({ "data-renamed-from": from, "data-renamed-to": to }, "Yes, move them"),
  );
}

function savedGame({ key, save }: Stored, play: Play, page: Surroundings): Child {
  const name = save ? `${save.group} · ${subjectInWords(save)}` : "A game that cannot be read";
  const opener = !save
    ? h("button", { type: "button", "data-export": key }, `${name}: export it`)
    : key === play.store.keyOf(play.stage.subject, save.group)
      ? h("button", { type: "button", "data-group": save.group }, name)
      : h("a", { href: linkToGame(page, save.of), "data-group": save.group }, name);
  const remove = quietButton(
    { "data-delete": key, "data-name": `“${name}”`, "aria-label": `Delete ${name}` },
    "Delete",
  );
  const copy = quietButton({ "data-continue": key, "aria-label": `Copy here: ${name}` }, "Copy here");
  return h("li", {}, opener, save && couldBeHere(save, play) && copy, remove);
}

export function subjectInWords({ of: { title, seed } }: Save): string {
  return seed === undefined ? title : `${title}, “${seed}”`;
}

function lineForm(hook: string, field: Record<string, string | number>, action: string): Child {
  return h(
    "form",
    { class: "line", [hook]: true },
    h("input", { type: "text", autocomplete: "off", ...field }),
    h("button", { class: "button quiet" }, action),
  );
}
