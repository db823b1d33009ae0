import GithubSlugger from "github-slugger";
import type { Definition, Node } from "mdast";
import { type Report, type Span, startOf } from "../diagnostics/diagnostic.ts";
import { DEEPEST_HEADING, type Named } from "../model/block.ts";
import type { Note } from "../model/document.ts";
import { type Id, idWithin, nameKey, slug, UniqueNames } from "../model/id.ts";
import type { Clue } from "./tables/die.ts";

export const COMMENT_OPENER = /(?:^|\s)(?:<!--|%%)/;

/** Every block under a heading may repeat its name. */
const LONGEST_PLACE_NAME = 1000;

export interface Source {
  readonly file: string;
  readonly id: Id;
  readonly text: string;
}

export interface ParseOptions {
  /** What `d6+d6` means in prose. */
  readonly diceSums: "add" | "keep-highest";
  /** The file is in `tables/`, where anything with keys is meant to be rolled. */
  readonly shared: boolean;
  /** The `^id` of each block that a Dice Roller link in any of the project's files rolls. */
  readonly rolledBlocks?: ReadonlySet<string>;
}

/** What all the steps that read one file share. */
export interface Context extends ParseOptions {
  readonly file: string;
  readonly id: Id;
  readonly report: Report;
  readonly anchors: UniqueNames;
  readonly githubAnchors: GithubSlugger;
  /** By mdast's identifier. */
  readonly links: Map<string, Definition>;
  readonly noteIds: Map<string, Id>;
  /** From `^[words]`, as they are met. */
  readonly inlineNotes: Note[];
  /** The lines on which a comment opens with no backslash, which parsed text no longer shows. */
  readonly commentLines: ReadonlySet<number>;
}

/** The heading, titled row or document that some blocks stand under. */
export interface Place {
  readonly context: Context;
  readonly name: string;
  /** The depth that a heading would have here. */
  readonly depth: number;
  /** What its heading and those above say about dice, nearest first. */
  readonly clues: readonly Clue[];
  /** Its heading or opening words, or those of a section around it, announce random tables. */
  readonly announced: boolean;
  /** How many of its blocks have taken each name. */
  readonly taken: Map<string, number>;
  /** Those of its blocks that have no id of their own. */
  readonly aliases: string[];
  /** Within a cell, list or box, where a block does not speak for the heading. */
  readonly nested: boolean;
}

export function contextFor(source: Source, options: ParseOptions, report: Report): Context {
  return {
    diceSums: options.diceSums,
    shared: options.shared,
    rolledBlocks: options.rolledBlocks,
    file: source.file,
    id: source.id,
    report,
    anchors: new UniqueNames(),
    githubAnchors: new GithubSlugger(),
    links: new Map(),
    noteIds: new Map(),
    inlineNotes: [],
    commentLines: commentLinesIn(source.text),
  };
}

function commentLinesIn(text: string): Set<number> {
  const lines = text.includes("<!--") || text.includes("%%") ? text.split(/\r\n?|\n/) : [];
  return new Set(lines.flatMap((line, index) => (COMMENT_OPENER.test(line) ? index + 1 : [])));
}

export function placeFor(context: Context, name: string, depth: number, clues: readonly Clue[]): Place {
  return {
    context,
    name: name.slice(0, LONGEST_PLACE_NAME),
    depth: Math.min(depth, DEEPEST_HEADING),
    clues,
    announced: false,
    taken: new Map(),
    aliases: [],
    nested: false,
  };
}

export function nestedIn(place: Place): Place {
  return place.nested ? place : { ...place, nested: true };
}

export function spanOf(node: Node, { file }: Context): Span {
  if (!node.position) return startOf(file);
  const { line, column } = node.position.start;
  const { end } = node.position;
  return end.line === line && end.column > column
    ? { file, line, column, length: end.column - column }
    : { file, line, column };
}

export function claimId(context: Context, anchor: string): Id {
  return idWithin(context.id, context.anchors.claim(anchor));
}

/** Names a block with the first of `wanted` that no other of its kind has in this place, or else by number. */
export function nameBlock(place: Place, kind: string, wanted: readonly string[], node: Node): Named {
  const candidates = wanted.filter((name) => name !== "");
  const keyOf = (name: string): string => `${kind} ${nameKey(name)}`;
  const chosen = candidates.find((each) => !place.taken.has(keyOf(each))) ?? candidates[0] ?? place.name;
  const uses = (place.taken.get(keyOf(chosen)) ?? 0) + 1;
  place.taken.set(keyOf(chosen), uses);
  const name = uses === 1 ? chosen : `${chosen} ${uses}`;
  const anchor = nameKey(name) === nameKey(place.name) ? `${slug(name)}-${kind}` : slug(name);
  return {
    id: claimId(place.context, anchor),
    name,
    aliases: node.data?.aliases ?? [],
    span: spanOf(node, place.context),
  };
}
