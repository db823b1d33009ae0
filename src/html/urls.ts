import { pagePath } from "../model/book.ts";
import { anchorOf, documentOf, type Id } from "../model/id.ts";

/** A link from one file of the site to another. It is relative, so the site works from any folder and from a disk. */
export function linkBetween(from: string, to: string): string {
  const folders = from.split("/").slice(0, -1);
  const parts = to.split("/");
  let shared = 0;
  while (shared < folders.length && shared < parts.length - 1 && folders[shared] === parts[shared]) shared++;
  return "../".repeat(folders.length - shared) + parts.slice(shared).map(encodeURIComponent).join("/");
}

export function linkToAnchor(anchor: string): string {
  return `#${encodeURIComponent(anchor)}`;
}

/** A link to a document's page, or to something on it. */
export function linkToEntry(from: string, target: Id): string {
  const home = documentOf(target);
  return linkBetween(from, pagePath(home)) + (target === home ? "" : linkToAnchor(anchorOf(target, home)));
}

/** A link to a page that keys an edition from the seed in its address. */
export function linkToSeed(from: string, to: string, seed: string): string {
  return `${linkBetween(from, to)}?${new URLSearchParams({ seed })}`;
}
