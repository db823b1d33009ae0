import { keepOffline } from "../zine/offline.ts";
import { markPlaceInContents } from "../zine/place.ts";
import { offerSearch } from "../zine/search-box.ts";
import { offerThemes } from "../zine/theme.ts";

const root = new URL("..", (document.currentScript as HTMLScriptElement).src);

offerThemes();
offerSearch(root);
addEventListener("load", () => {
  markPlaceInContents();
  void keepOffline(root);
});
