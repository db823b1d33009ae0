import type { Node, Paragraph, RootContent } from "mdast";
import { die } from "../../dice/dice.ts";
import type { Place } from "../context.ts";
import { rolledBlockOf } from "../links.ts";
import { shownText } from "../markdown/phrasing.ts";
import type { Clue } from "./die.ts";
import { readStatement, type Statement } from "./statement.ts";

const LONGEST_CAPTION = 80;
const ROLLING = /\b(?:roll|throw|random|table|würf|wirf|lance|jet|tira|rzu|zar|atın)/iu;
/** Words for what a table is looked up by, where it is not rolled. */
export const LOOKED_UP =
  /\b(?:levels?|lvl|stages?|steps?|tiers?|ranks?|phases?|rounds?|turns?|days?|weeks?|hours?|years?|ages?|damage|score|cost|price|xp|hd|hp|cr|dc|size|page|room|area|hex|stufe|niveau|nivel)\b/i;

/** What the lines before a table say about it. */
export interface LeadIn {
  /** A short line that is the table's title. */
  readonly caption?: Paragraph;
  readonly name: string;
  readonly clues: readonly Clue[];
  /** The sentence before speaks of rolling. */
  readonly saysRoll: boolean;
  /** No other table or list stands between the heading and this one. */
  readonly isFirst: boolean;
}

export function leadInOf(siblings: readonly RootContent[], index: number): LeadIn {
  const before: Paragraph[] = [];
  for (let node = siblings[index - 1]; node?.type === "paragraph" && before.length < 3; ) {
    before.push(node);
    node = siblings[index - 1 - before.length];
  }
  const [nearest] = before;
  const words = nearest ? shownText(nearest.children) : "";
  const isTitle = nearest !== undefined && isCaption(nearest, words);
  const clues = before.flatMap((paragraph, distance): Clue[] => {
    const sentences = shownText(paragraph.children);
    if (rolledBlockOf(sentences)) return [];
    const statement = readStatement(sentences);
    if (distance === 0 && isTitle) return [{ statement, weight: "likely" }];
    const last = sentences.slice(sentences.slice(0, -1).search(/[^.!?]*$/));
    const leadsIn = distance === 0 && ROLLING.test(last) && /:$|below|following|table/i.test(last);
    const isAboutRolling = ROLLING.test(sentences) || (distance === 0 && /:$/.test(sentences));
    return [
      ...(leadsIn ? [{ statement: readStatement(last), weight: "likely" as const }] : []),
      ...(isAboutRolling ? [{ statement, weight: "possible" as const }] : []),
    ];
  });
  return {
    ...(isTitle && { caption: nearest }),
    name: isTitle
      ? readStatement(words)
          .name.replace(/^table\s*\d*\s*[-–—:.]\s*|[:.]$/gi, "")
          .replace(/^roll$/i, "")
      : "",
    clues,
    saysRoll: /\broll\b/i.test(words) && /:$|below|following/i.test(words),
    isFirst: siblings.findIndex((node) => node.type === "grid" || node.type === "list") === index,
  };
}

/** Everywhere outside a table that its die may be stated, nearest first. */
export function cluesAround(node: Node, leadIn: LeadIn, place: Place, rows: number): Clue[] {
  const headings = place.clues.map(
    (clue): Clue => (leadIn.isFirst && !place.nested ? clue : { ...clue, weight: "possible" }),
  );
  // "50 Mundane Items"
  const counted = [leadIn.name, place.name].some(
    (name) =>
      rows >= 6 && name.startsWith(`${rows} `) && !/\b(steps|rules|tips|questions|principles|ways)\b/i.test(name),
  );
  const byCount: Statement = { dice: [die(rows)], noRepeats: false, pickOne: false, name: "" };
  return [
    ...forcedBy(node),
    ...leadIn.clues,
    ...headings,
    ...(counted ? [{ statement: byCount, weight: "possible" as const }] : []),
  ];
}

export function forcedBy({ data }: Node): Clue[] {
  return data?.rolling && !data.rolling.forbidden
    ? [{ statement: readStatement(data.rolling.words), weight: "certain" }]
    : [];
}

/** Whether markup, or a Dice Roller link, asks for a block to be rolled whatever its keys. */
export function isForced(node: Node, place: Place): boolean {
  return forcedBy(node).length > 0 || (node.data?.aliases ?? []).some((id) => place.context.rolledBlocks.has(id));
}

function isCaption({ children }: Paragraph, words: string): boolean {
  if (words.length > LONGEST_CAPTION || words === "" || children.some((node) => node.type === "inlineCode"))
    return false;
  const [first] = children;
  const rest = readStatement(shownText(children.slice(1))).name;
  const isSetOff = /^(strong|emphasis|decorated)$/.test(first?.type ?? "") && /^[:.]?$/.test(rest);
  const isTitled = /^table\s*\d*\s*[-–—:]|^\d*[dw]\d+ \p{Lu}[^.,]*$|^[^.,]{1,40}\(\d*[dwkz][\d%][^)]*\):?$/iu.test(
    words,
  );
  return isSetOff || isTitled;
}
