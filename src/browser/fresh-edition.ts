import type { Edition } from "../edition/edition.ts";
import type { Keying, PageData } from "../html/data.ts";
import { renderDocument } from "../html/document.ts";
import type { Child } from "../html/element.ts";
import { toDom } from "./dom.ts";
import { resumeKeyed } from "./keyed-page.ts";
import { startReading } from "./start.ts";
import { linkToGame } from "./surroundings.ts";

/** Keys the seed in the page's address, and fills the page with that edition. */
export function showFreshEdition(data: PageData, keying: Keying): void {
  const { play, stage, page } = resumeKeyed(data, keying, (same) => same);
  const { title } = document;
  let shown: Edition | undefined;
  // Another group's game of this seed may have been keyed from older sources.
  play.watch(() => {
    const { edition } = stage.settingOf(play.game);
    if (edition === shown) return;
    shown = edition;
    const { body, contents } = renderDocument(edition.document, { ...page, wandering: keying.generator.wandering });
    document.title = `${edition.title} · ${title}`;
    fill("h1", edition.title);
    fill(".opening .subtitle", edition.summary);
    fill(".contents div", contents);
    fill(".text", body);
  });
  document.querySelector("[name=seed]")?.setAttribute("value", stage.subject.seed);
  document.querySelector("[data-run]")?.setAttribute("href", linkToGame(page, stage.subject));
  startReading(play, page);
}

function fill(selector: string, content: Child): void {
  document.querySelector(selector)?.replaceChildren(toDom(content));
}
