import { SEARCH_INDEX } from "../../html/search.ts";
import { answerSearches } from "../zine/search-results.ts";

const box = document.getElementById("_search");
const pages = Reflect.get(self, SEARCH_INDEX);
if (box && pages) answerSearches(box, pages, new URL("..", (document.currentScript as HTMLScriptElement).src));
