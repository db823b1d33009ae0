import { HAIRLINE } from "../design.ts";
import type { Sheet } from "../flow/slice.ts";
import type { Structure } from "../page.ts";
import type { Scope } from "../scope.ts";
import type { Box } from "./phrase.ts";
import { spaceOf, widthOf } from "./style.ts";

/** Boxes of one face and style, joined. */
interface Run {
  readonly box: Box;
  text: string;
  /** The width of its words without its spaces. */
  ink: number;
  spaces: number;
  readonly space: number;
}

/** A line that would need more than this many ems added to each space is left short instead. */
const LOOSEST = 0.75;
/** A reference to its own page loses its number, unless that adds more than this many ems to each space. */
const LOOSEST_BY_CHOICE = 0.22;

/**
 * Paints one line. Page numbers are known only now: the line was broken with room for the longest, and its spaces take
 * up the difference, so that no reference can move anything.
 */
export function paintLine(
  boxes: readonly Box[],
  scope: Scope,
  justified: boolean,
  sheet: Sheet,
  left: number,
  baseline: number,
): void {
  const { size } = scope.style;
  const needed = withoutNeedlessPages(boxes, sheet);
  let runs = joinRuns(needed, sheet);
  if (needed !== boxes && justified && fit(runs, scope.width).each > LOOSEST_BY_CHOICE * size) {
    runs = joinRuns(boxes, sheet);
  }
  const { slack, each } = fit(runs, scope.width);
  const extra = slack < 0 || (justified && each <= LOOSEST * size) ? each : 0;
  const share = scope.align === "center" ? 0.5 : scope.align === "right" ? 1 : 0;
  let x = left + Math.max(0, slack) * share;
  for (const run of runs) {
    const hyphenated = run === runs.at(-1) && boxes.at(-1)?.ending === "hyphen";
    paintRun(run, run.space + extra, hyphenated, scope.structure, sheet, x, baseline);
    x += run.ink + run.spaces * (run.space + extra);
  }
}

function withoutNeedlessPages(boxes: readonly Box[], sheet: Sheet): readonly Box[] {
  const needless = (box: Box): boolean => !!box.pageOf && box.text !== "" && sheet.pageOf(box.pageOf) === sheet.number;
  if (!boxes.some(needless)) return boxes;
  return boxes.flatMap((box, index) => {
    const next = boxes[index + 1];
    return needless(box) ? [] : next && needless(next) ? [{ ...box, space: next.space }] : [box];
  });
}

function joinRuns(boxes: readonly Box[], sheet: Sheet): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  let word = "";
  for (let index = 0, box = boxes[0]; box; box = boxes[++index]) {
    const { face, style } = box;
    const next = boxes[index + 1];
    if (!run) {
      run = { box, text: "", ink: 0, spaces: 0, space: spaceOf(face, style) };
      runs.push(run);
    }
    const runsOn = next?.style === style && next.face === face && !box.ornament && !next.ornament;
    word += box.text;
    // Syllables that meet again are kerned as one word.
    if (runsOn && box.space === 0) continue;
    if (box.pageOf) {
      if (word) addWord(run, word.trim(), widthOf(word.trim(), face, style), true);
      word = String(sheet.pageOf(box.pageOf) ?? "");
    } else if (!next && box.ending === "hyphen") word += "-";
    addWord(run, word, word === box.text ? box.width : widthOf(word, face, style), box.space > 0 && next !== undefined);
    word = "";
    if (!runsOn) run = undefined;
  }
  return runs;
}

function addWord(run: Run, word: string, width: number, spaced: boolean): void {
  run.text += spaced ? `${word} ` : word;
  run.ink += width;
  if (spaced) run.spaces++;
}

/** What a line falls short by, in all and for each of its spaces. */
function fit(runs: readonly Run[], width: number): { slack: number; each: number } {
  let slack = width;
  let spaces = 0;
  for (const run of runs) {
    slack -= run.ink + run.spaces * run.space;
    spaces += run.spaces;
  }
  return { slack, each: spaces ? slack / spaces : 0 };
}

function paintRun(
  run: Run,
  space: number,
  hyphenated: boolean,
  parent: Structure | undefined,
  sheet: Sheet,
  x: number,
  baseline: number,
): void {
  const { face, style, ornament } = run.box;
  const { size, colour, features, tracking, decoration, link } = style;
  const y = baseline - style.rise;
  const width = run.ink + (run.spaces - Number(run.text.endsWith(" "))) * space;
  const structure = link && parent ? { role: "Link", parent } : parent;
  const height = Math.max(size * 0.8, ornament?.height ?? 0);
  const area = { x, y: y - height, width, height: height + size * 0.25 };
  if (decoration === "highlight") sheet.add({ type: "box", ...area, fill: "#dddddd" });
  else if (decoration) {
    const fill = decoration === "hairline" ? HAIRLINE : colour;
    const drop = decoration === "strike" ? -0.26 : 0.13;
    sheet.add({ type: "box", x, y: y + drop * size, width, height: size * 0.04, fill });
  }
  if (ornament) ornament.paint(sheet, x, y);
  else {
    sheet.add({
      type: "text",
      x,
      y,
      text: run.text,
      face,
      features,
      size,
      space,
      tracking,
      colour,
      hyphenated: hyphenated || undefined,
      structure,
    });
  }
  if (link) sheet.add({ type: "link", ...area, ...link, structure });
}
