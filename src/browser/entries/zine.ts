import { followContents } from "../zine/contents.ts";
import { keepOffline } from "../zine/offline.ts";
import { offerSearch } from "../zine/search-box.ts";
import { offerThemes } from "../zine/theme.ts";

const root = new URL("..", (document.currentScript as HTMLScriptElement).src);

offerThemes();
offerSearch(root);
addEventListener("load", () => {
  followContents();
  void keepOffline(root);
});
