import type { Diagnostic } from "../../diagnostics/diagnostic.ts";

/** No page's address starts with an underscore. */
export const PREVIEW_FOLDER = "_dicepress";

/** What `dicepress serve` tells an open page. */
export interface PreviewNews {
  /** Changes with each good build. */
  readonly build: string;
  /** The first few, errors first, each with its line of source. */
  readonly problems: readonly (Diagnostic & { readonly source?: string })[];
  /** “2 errors and 1 warning”. */
  readonly tally: string;
  /** The book that has this page's text, and what the names of its headings start with there. */
  readonly pdf?: { readonly path: string; readonly prefix: string };
}
