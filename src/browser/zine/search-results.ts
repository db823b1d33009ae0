import { counted } from "../../diagnostics/wording.ts";
import { type Child, h } from "../../html/element.ts";
import type { SearchPage } from "../../html/search.ts";
import { linkBetween, linkToAnchor } from "../../html/urls.ts";
import { all, toDom } from "../dom.ts";
import { excerpt, type Hit, searcher } from "./search.ts";

const MOST_SHOWN = 30;

/** Answers what is typed in the search box. The arrow keys go through the results, and Enter takes the first. */
export function answerSearches(box: HTMLElement, pages: readonly SearchPage[], root: URL): void {
  const search = searcher(pages);
  const input = box.querySelector("input") as HTMLInputElement;
  const answer = (): void => {
    const query = input.value.trim();
    const hits = search(query);
    const items = hits.slice(0, MOST_SHOWN).map((hit) => item(hit, query, root));
    box.querySelector("ol")?.replaceChildren(toDom(items));
    box.querySelector("p")?.replaceChildren(query && tally(hits.length));
  };
  input.addEventListener("input", answer);
  answer();
  box.addEventListener("submit", (event) => {
    event.preventDefault();
    box.querySelector("a")?.click();
  });
  box.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = all(box, "input, a");
    stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  });
}

function item({ path, anchor, heading, page, text }: Hit, query: string, root: URL): Child {
  const marked = (words: string): Child =>
    excerpt(words, query).map((piece, index) => (index % 2 ? h("mark", {}, piece) : piece));
  const href = new URL(linkBetween("", path) + (anchor && linkToAnchor(anchor)), root).href;
  return h(
    "li",
    {},
    h("a", { href }, h("b", {}, heading), " ", h("small", {}, page), " ", h("span", {}, marked(text))),
  );
}

function tally(count: number): string {
  if (count === 0) return "Nothing found.";
  return count > MOST_SHOWN ? `The best ${MOST_SHOWN} of ${count} results.` : `${counted(count, "result")}.`;
}
