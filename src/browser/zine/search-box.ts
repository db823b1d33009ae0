import { SEARCH_INDEX_PATH } from "../../html/search.ts";

/** Opens the search box, and only then loads the index. Scripts load from a disk, where `fetch` does not. */
export function offerSearch(root: URL): void {
  const box = document.querySelector<HTMLDialogElement>("#_search");
  if (!box) return;
  let isLoaded = false;
  const open = (): void => {
    box.showModal();
    box.querySelector("input")?.select();
    if (isLoaded) return;
    isLoaded = true;
    for (const path of [SEARCH_INDEX_PATH, "assets/search.js"]) {
      const script = Object.assign(document.createElement("script"), { src: new URL(path, root), async: false });
      script.addEventListener("error", () => {
        isLoaded = false;
        box.querySelector("p")?.replaceChildren("Search could not be loaded. Try again when you have a signal.");
      });
      document.head.append(script);
    }
  };
  document.getElementById("_find")?.addEventListener("click", open);
  box.addEventListener("click", ({ target }) => {
    if (target === box || (target as Element).closest("a, button")) box.close();
  });
  addEventListener("keydown", (event) => {
    const isTyping = (event.target as Element).closest("input, textarea, select, [contenteditable]");
    if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    open();
  });
}
