import type { Paragraph } from "mdast";
import type { RollTable } from "../../model/block.ts";
import type { Place } from "../context.ts";
import { lineOf, paragraphOf } from "../markdown/nodes.ts";
import { slice } from "../markdown/phrasing.ts";
import { buildTable } from "./build.ts";
import { type Clue, findDie } from "./die.ts";
import { isUnbroken, readKey } from "./keys.ts";
import { readStatement } from "./statement.ts";

const LONGEST_PARAGRAPH = 3000;
const KEY =
  /(?<=[.:;,|(\n)]\s*|\d*d\d+\s+)(?:(?:and |or )?on an? (\d+(?:(?:[-–]| or )\d+)?),|\(?(\d+(?: ?[-–] ?\d+)?\+?)(?:[:)=]|\s[-–—=]|\.(?= \p{Lu})))\s*(?=\S)/giu;

/** The table in a sentence such as "Roll 1d6. 1: head, 2-6: leg", if there is one. Its keys must fill the die. */
export function readSentenceTable(paragraph: Paragraph, words: string, place: Place): RollTable[] {
  if (words.length > LONGEST_PARAGRAPH || !/[dwkz][\d%]/i.test(words) || paragraph.data?.rolling?.forbidden) return [];
  const marks = [...words.matchAll(KEY)];
  const keys = marks.flatMap((mark) => readKey(mark[1] ?? mark[2] ?? "") ?? []);
  const [first] = marks;
  if (!first || keys.length < 2 || keys.length < marks.length || !isUnbroken(keys)) return [];
  const clues: Clue[] = [{ statement: readStatement(words.slice(0, first.index)), weight: "possible" }];
  const agreed = findDie(keys, clues);
  if (!agreed) return [];
  const rows = marks.map((mark, index) => {
    const start = mark.index + mark[0].length;
    const rest = words.slice(start, marks[index + 1]?.index);
    const result = index + 1 < marks.length ? rest : lastResult(rest, words.slice(0, first.index));
    const end = start + result.replace(/(?:[\s,;.|]|\b(?:or|and)\s*$)+$/, "").length;
    return { line: lineOf(paragraph), cells: [[paragraphOf(slice(paragraph.children, start, end))]] };
  });
  const label = /^([^.:;\d]{3,40}):/.exec(words)?.[1]?.replace(/^roll\b.*/i, "") ?? "";
  const node = { type: "paragraph", position: paragraph.position };
  return [buildTable({ ...agreed, form: "implied", node, names: [label || `${place.name} roll`], clues }, rows, place)];
}

/** The last result ends with its sentence, or with the bracket that the table stands in. */
function lastResult(rest: string, before: string): string {
  const inBrackets = before.lastIndexOf("(") > before.lastIndexOf(")");
  return rest.slice(0, rest.search(inBrackets ? /\)|$/ : /[.;](?:\s|$)|$/));
}
