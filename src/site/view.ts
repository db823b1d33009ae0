/** All that the templates are given. A field whose name ends in "Html" is finished markup; any other is text. */
export interface SiteView {
  readonly title: string;
  readonly pages: readonly PageView[];
}

export interface PageView {
  readonly kind: "front" | "document" | "edition" | "fresh";
  /** Paths are from the site's root. The `from` filter makes links of them. */
  readonly path: string;
  readonly language: string;
  /** For the browser's tab. */
  readonly title: string;
  readonly description?: string;
  /** Where it is published, if the author has said. */
  readonly address?: string;
  /** What the page is a part of, shown above its heading. */
  readonly parent?: Link;
  readonly heading: string;
  readonly subtitle?: string;
  readonly author?: string;
  readonly seed?: string;
  /** The toolkit, its editions, and the pages that key fresh ones. */
  readonly versions?: readonly Link[];
  /** On a page that keys fresh editions: the words of the link that keys another. */
  readonly another?: string;
  readonly downloads?: readonly Link[];
  readonly contentsHtml?: string;
  readonly bodyHtml: string;
  readonly previous?: Link;
  readonly next?: Link;
  readonly smallPrint: readonly string[];
  /** JSON that is safe inside a script element. */
  readonly dataHtml?: string;
  readonly scripts: readonly string[];
}

export interface Link {
  readonly words: string;
  readonly path: string;
  readonly anchor?: string;
}
