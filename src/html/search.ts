/** The global to which the search index's script gives its pages. */
export const SEARCH_INDEX = "dicepressSearch";
export const SEARCH_INDEX_PATH = "data/search.js";

/** The first part is the page's opening, under its title and with no anchor. */
export type SearchPage = readonly [path: string, parts: readonly SearchPart[]];
export type SearchPart = readonly [anchor: string, heading: string, text: string];
