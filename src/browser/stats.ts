import { renderOpenedStats } from "../html/result.ts";
import type { Surroundings } from "../html/scope.ts";
import { statsOf } from "../model/catalogue.ts";
import { on, toDom } from "./dom.ts";

/** A link to a stat block opens it under the text that names it, and closes it again. */
export function openStatsInPlace(page: Surroundings): void {
  const opened = new WeakMap<Element, Element>();
  on("click", "a[data-stats]", (link, event) => {
    const stats = statsOf(page.catalogue.get(link.dataset.stats ?? ""));
    if (!stats || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const open = opened.get(link);
    link.ariaExpanded = String(!open);
    if (open) {
      open.remove();
      opened.delete(link);
      return;
    }
    const card = toDom(renderOpenedStats(stats, link.getAttribute("href") ?? "", page)).firstElementChild as Element;
    opened.set(link, card);
    const holder = link.closest("p, dl, li, td, th, header, h2, h3, h4, h5, h6");
    if (holder?.matches("li, td, th")) holder.append(card);
    else holder?.after(card);
  });
}
