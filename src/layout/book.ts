import { type Report, startOf } from "../diagnostics/diagnostic.ts";
import { type Book, pagePath } from "../model/book.ts";
import { catalogueOf } from "../model/catalogue.ts";
import { UniqueNames } from "../model/id.ts";
import { blockText } from "../model/plain-text.ts";
import type { PrintSettings, Theme } from "../model/project.ts";
import { anchorsOf } from "./anchors.ts";
import { composeIndex, INDEX } from "./apparatus/book-index.ts";
import { composeContents } from "./apparatus/contents.ts";
import { composeCredits } from "./apparatus/credits.ts";
import { outlineOf } from "./apparatus/outline.ts";
import { compose } from "./blocks/compose.ts";
import { composeChapters } from "./chapters.ts";
import { type Design, designOf, type Format, inTwoColumns } from "./design.ts";
import { FIRST_LEAF, type Leaf, paginate } from "./flow/paginate.ts";
import { heightOf, starting } from "./flow/slice.ts";
import { composeNotes, numberNotes } from "./notes.ts";
import type { Bookmark, SetBook } from "./page.ts";
import { paintPages } from "./paint.ts";
import { acrossPage, type Job, type Scope } from "./scope.ts";
import { bodyStyle } from "./text/style.ts";

export interface SetOptions extends Pick<Job, "typefaces" | "imageSizes" | "hyphenate"> {
  readonly print: PrintSettings;
  readonly theme: Theme;
  readonly language: string;
  readonly siteUrl?: string;
  readonly format: Format;
}

/** In pages of text: a shorter book is quicker to leaf through than to look things up in. */
const NEEDS_CONTENTS = 5;
const NEEDS_INDEX = 8;

/** Sets a book: composes its blocks into slices, cuts those into pages, and paints the pages as plain data. */
export function setBook(book: Book, options: SetOptions, report: Report): SetBook {
  const design = designOf(options.print, options.theme.accent, options.format);
  const language = book.about.language ?? options.language;
  const siteAddress = options.siteUrl && book.page ? options.siteUrl + pagePath(book.page) : undefined;
  // Lines leave room for page numbers of so many figures. Only a book that outgrows the guess is set again.
  for (let digits = guessDigits(book, design); ; digits++) {
    const scope = bookScope(book, { ...options, language }, design, digits, report);
    const { leaves, bookmarks } = fillLeaves(book, options.format, scope);
    if (String(leaves.length + FIRST_LEAF).length > digits) continue;
    const pages = paintPages(book, leaves, bookmarks, siteAddress, acrossPage(scope));
    const { width, height } = design;
    return { title: book.title, author: book.about.author, language, width, height, pages, bookmarks };
  }
}

function fillLeaves(book: Book, format: Format, scope: Scope): { leaves: Leaf[]; bookmarks: Bookmark[] } {
  const { design } = scope.job;
  const text = composeChapters(book.chapters, scope);
  const notes = composeNotes(acrossPage(scope));
  const length = format === "pocket" ? 0 : heightOf(text) / design.textHeight / design.columns;
  const bookmarks = outlineOf(book.chapters, book.title);

  const inColumns = inTwoColumns(design);
  const index = length < NEEDS_INDEX ? [] : composeIndex({ ...scope, width: inColumns.columnWidth });
  if (index.length > 0) bookmarks.push({ title: "Index", anchor: INDEX, children: [] });
  const credits = composeCredits(book.about, scope);
  const slices =
    length < NEEDS_CONTENTS || bookmarks.length < 3
      ? [...text, ...credits]
      : [...composeContents(bookmarks, length, scope), ...credits, ...starting("page", text)];
  return { leaves: [...paginate(slices, notes, design), ...paginate(index, notes, inColumns)], bookmarks };
}

function bookScope(book: Book, options: SetOptions, design: Design, digits: number, report: Report): Scope {
  const { typefaces, imageSizes, hyphenate, print, language } = options;
  const catalogue = catalogueOf(book.chapters);
  const noteNumbers = numberNotes(book.chapters, catalogue);
  const job: Job = {
    design,
    typefaces,
    imageSizes,
    hyphenate,
    report,
    compose,
    showsOdds: print.odds,
    catalogue,
    anchors: anchorsOf(book.chapters, noteNumbers),
    madeUpIds: new UniqueNames(),
    noteNumbers,
    digits,
  };
  return {
    job,
    left: 0,
    width: design.columnWidth,
    style: bodyStyle(design),
    align: "justify",
    language,
    span: book.chapters[0]?.span ?? startOf(book.id),
    structure: { role: "Document" },
    maySpread: design.columns === 2,
    listDepth: 0,
  };
}

/** A page of prose, lists and tables holds about one character to each square em. */
function guessDigits(book: Book, design: Design): number {
  const characters = book.chapters.reduce((sum, chapter) => sum + blockText(chapter.blocks).length, 0);
  const pages = (characters * design.size ** 2) / (design.textWidth * design.textHeight);
  return Math.max(2, String(Math.ceil(pages)).length);
}
