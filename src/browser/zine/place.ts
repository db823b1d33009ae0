/** Marks the part that is being read in the page's contents. */
export function markPlaceInContents(): void {
  // In the margin of a wide screen the list is always shown, and a screen reader should find it open too.
  const summary = document.querySelector(".contents summary");
  if (summary && getComputedStyle(summary).display === "none") summary.parentElement?.setAttribute("open", "");
  const links = [...document.querySelectorAll<HTMLAnchorElement>(".contents a")];
  const partOf = (link: HTMLAnchorElement): Element | null =>
    document.getElementById(decodeURIComponent(link.hash.slice(1)));
  const inView = new Set<Element | null>();
  const observer = new IntersectionObserver(
    (changes) => {
      for (const { target, isIntersecting } of changes) inView[isIntersecting ? "add" : "delete"](target);
      const innermost = links.findLast((link) => inView.has(partOf(link)));
      for (const link of links) link.classList.toggle("reading", link === innermost);
    },
    { rootMargin: "-8% 0px -91%" },
  );
  for (const part of links.map(partOf)) if (part) observer.observe(part);
}
