import { error, type Report, startOf } from "../diagnostics/diagnostic.ts";
import type { Document } from "../model/document.ts";
import { revised } from "../model/facts.ts";
import { addTo } from "../model/groups.ts";
import { type Id, slug, UniqueNames } from "../model/id.ts";
import type { Adventure, Project } from "../model/project.ts";
import { parseDocument } from "../parse/document.ts";
import { rolledBlocksIn } from "../parse/links.ts";
import { parseSpreadsheet } from "../parse/spreadsheet.ts";
import { readYaml } from "../parse/yaml.ts";
import { readProjectSettings } from "../settings/project.ts";
import { inBookOrder, isIndex, stemOf } from "./order.ts";
import type { ParseCache } from "./parse-cache.ts";
import {
  CONTENT_FOLDER,
  isDocument,
  isMarkdown,
  isSpreadsheet,
  LOCK_FILE,
  SETTINGS_FILE,
  type Sources,
  TABLES_FOLDER,
} from "./sources.ts";

const FRONT_PAGE = "index";

/** Parses an author's files, and sorts them into adventures, shared tables and a front page. */
export function loadProject(sources: Sources, report: Report, cache?: ParseCache): Project {
  const yaml = sources.files.includes(SETTINGS_FILE) ? sources.read(SETTINGS_FILE, report) : undefined;
  const settings = readProjectSettings(yaml ? readYaml(yaml, startOf(SETTINGS_FILE), report) : undefined, report);
  const { base, frontPage, pages, shared } = sortFiles(sources);
  if (pages.length + shared.length === 0) {
    const hint = "Write an adventure in a file whose name ends in .md, such as content/my-adventure.md.";
    report(error("no-sources", startOf(sources.focus), "There is no Markdown here.", hint));
  }

  const ids = new UniqueNames();
  ids.claim(FRONT_PAGE);
  const texts = new Map([frontPage ?? [], shared, pages].flat().map((file) => [file, sources.read(file, report)]));
  // A Dice Roller link in one note makes a list in another rollable.
  const rolled = [...new Set([...texts.values()].flatMap((text) => rolledBlocksIn(text ?? "")))];
  const parse = (file: string, id: Id, isShared: boolean): Document[] => {
    const text = texts.get(file);
    if (text === undefined) return [];
    const reader = isSpreadsheet(file) ? parseSpreadsheet : parseDocument;
    const own = text.includes("^") ? rolled.filter((block) => text.includes(block)) : [];
    const options = { diceSums: settings.diceSums, shared: isShared, rolledBlocks: new Set(own) };
    const read = (heard: Report): Document => reader({ file, id, text }, options, heard);
    return [cache ? cache.get(file, text, JSON.stringify([id, options, own]), report, read) : read(report)];
  };
  const front = frontPage ? parse(frontPage, FRONT_PAGE, false) : [];
  const tables = shared.flatMap((file) => parse(file, ids.claim(idFor(file, sources.name)), true));
  const chapters = inBookOrder(
    pages.flatMap((file) => parse(file, ids.claim(idFor(file.slice(base.length), sources.name)), false)),
  );

  const adventures =
    base === CONTENT_FOLDER ? bindByFolder(chapters) : bindAsOne(chapters, sources.name, settings.title);
  const adventureOf = new Map(adventures.flatMap(({ id, documents }) => documents.map((each) => [each, id] as const)));
  const onlyTitle = adventures.length === 1 ? adventures[0]?.title : undefined;
  const isRead = (file: string): boolean => texts.has(file) || file === SETTINGS_FILE || file === LOCK_FILE;
  return {
    settings: { ...settings, title: settings.title ?? front[0]?.name ?? onlyTitle ?? titleFor(sources.name) },
    documents: [...front, ...chapters.map((each) => placedIn(adventureOf.get(each.id), each)), ...tables],
    adventures,
    frontPage: front[0]?.id,
    files: sources.files.filter((file) => !isRead(file) && !isMarkdown(file)),
    isVault: sources.isVault,
  };
}

function placedIn(adventure: Id | undefined, chapter: Document): Document {
  return revised(chapter, { step: "placed", cause: `${adventure}`, head: () => ({ adventure }), body: () => chapter });
}

function sortFiles({ files, focus }: Sources): { base: string; frontPage?: string; pages: string[]; shared: string[] } {
  const base = files.some((file) => file.startsWith(CONTENT_FOLDER) && isMarkdown(file)) ? CONTENT_FOLDER : "";
  const isShared = (file: string): boolean => file.startsWith(TABLES_FOLDER) && isDocument(file);
  const isPage = (file: string): boolean =>
    file.startsWith(base) && (isMarkdown(file) || (file === focus && (isSpreadsheet(file) || /\.txt$/i.test(file))));
  const pages = files.filter((file) => isPage(file) && !isShared(file));
  const frontPage =
    base && pages.length > 1 ? pages.find((file) => stemOf(file).toLowerCase() === base + FRONT_PAGE) : undefined;
  return { base, frontPage, pages: pages.filter((file) => file !== frontPage), shared: files.filter(isShared) };
}

/** A folder's index takes the folder's name. */
function idFor(file: string, project: string): Id {
  const parts = stemOf(file).split("/");
  if (isIndex(file)) parts.pop();
  return (parts.length > 0 ? parts : [project]).map(slug).join("/");
}

/** Each file in `content/` is an adventure, and so is each folder, with the file of the same name if there is one. */
function bindByFolder(chapters: readonly Document[]): Adventure[] {
  const folders = new Map<string, Document[]>();
  for (const chapter of chapters) addTo(folders, stemOf(chapter.span.file).split("/")[1] ?? "", chapter);
  const ids = new UniqueNames();
  return [...folders].map(([folder, documents]) => {
    const [first] = documents;
    const speaksForAll = first && (documents.length === 1 || !first.id.includes("/"));
    return {
      id: ids.claim(slug(folder)),
      title: speaksForAll ? first.name : titleFor(folder),
      documents: documents.map(({ id }) => id),
    };
  });
}

function bindAsOne(chapters: readonly Document[], folder: string, title: string | undefined): Adventure[] {
  const [first] = chapters;
  if (!first) return [];
  const speaksForAll = chapters.length === 1 || (isIndex(first.span.file) && !first.span.file.includes("/"));
  const id = chapters.length === 1 ? first.id : slug(folder);
  return [
    { id, title: title ?? (speaksForAll ? first.name : titleFor(folder)), documents: chapters.map((each) => each.id) },
  ];
}

function titleFor(folder: string): string {
  return (
    folder
      .replace(/[-_]+/g, " ")
      .replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase())
      .trim() || "Untitled"
  );
}
