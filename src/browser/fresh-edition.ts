import { keyEdition } from "../edition/edition.ts";
import type { PageData } from "../html/data.ts";
import { renderDocument } from "../html/document.ts";
import type { Child } from "../html/element.ts";
import type { Surroundings } from "../html/scope.ts";
import { catalogueOf } from "../model/catalogue.ts";
import { toDom } from "./dom.ts";
import { freshSeed } from "./fresh-seed.ts";
import { start } from "./start.ts";

/** Keys the seed in the page's address, and fills the page with that edition. */
export function showFreshEdition(
  { generator, document: toolkit }: NonNullable<PageData["keying"]>,
  page: Surroundings,
): void {
  const seed = seedInAddress();
  const edition = keyEdition(generator, seed, toolkit, page.catalogue);
  const { body, contents } = renderDocument(edition.document, { ...page, wandering: generator.wandering });
  document.title = `${edition.title} · ${document.title}`;
  fill("h1", edition.title);
  fill(".opening .subtitle", edition.summary);
  fill(".contents div", contents);
  fill(".text", body);
  document.querySelector("[name=seed]")?.setAttribute("value", seed);
  start({ ...page, catalogue: new Map([...catalogueOf([edition.document]), ...page.catalogue]) }, edition.state);
}

/** An address without a seed is given one, in place, so that a reload or Back comes to the same edition. */
function seedInAddress(): string {
  const given = new URLSearchParams(location.search).get("seed");
  if (given) return given;
  const seed = freshSeed();
  history.replaceState(null, "", `?seed=${seed}`);
  return seed;
}

function fill(selector: string, content: Child): void {
  document.querySelector(selector)?.replaceChildren(toDom(content));
}
