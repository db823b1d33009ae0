import type { Ink, PathMark, TextMark } from "../drawing/drawing.ts";
import type { DrawingItem } from "../layout/page.ts";
import type { Typeface, Typefaces } from "../layout/typeface.ts";
import { type Canvas, type Words, widthOf } from "./canvas.ts";

export interface DrawingTheme {
  readonly typefaces: Typefaces;
  readonly accent: string;
}

type Point = readonly [x: number, y: number];

const POINTS_TAKEN: Readonly<Record<string, number>> = { M: 1, L: 1, Q: 2, C: 3 };
const SHARE_BEFORE = { start: 0, middle: 0.5, end: 1 };
const ROUND_PEN = "1 J 1 j";

export function paintDrawing(canvas: Canvas, item: DrawingItem, theme: DrawingTheme): void {
  const { drawing, scale, x, y } = item;
  canvas.scaled({ x, y, width: drawing.width * scale, height: drawing.height * scale }, scale, () => {
    canvas.write(ROUND_PEN);
    for (const mark of drawing.marks) {
      if (mark.type === "path") paintPath(canvas, mark, theme.accent);
      else if (mark.type === "text") paintLabel(canvas, mark, theme);
    }
  });
}

function paintPath(canvas: Canvas, mark: PathMark, accent: string): void {
  canvas.path(
    pathOperators(mark.data, ([x, y]) => canvas.point(x, y)),
    {
      fill: mark.fill === undefined ? undefined : colourOf(mark.fill, accent),
      stroke: mark.stroke === undefined ? undefined : colourOf(mark.stroke, accent),
      lineWidth: mark.width,
      dash: mark.dash,
    },
  );
}

function pathOperators(data: string, place: (point: Point) => string): string {
  const operators: string[] = [];
  let command = "M";
  let figures: number[] = [];
  let pen: Point = [0, 0];
  let start = pen;
  for (const token of data.match(/[MLQCZ]|-?\d*\.?\d+(?:e[-+]?\d+)?/g) ?? []) {
    if (token === "Z") {
      operators.push("h");
      pen = start;
    } else if (token in POINTS_TAKEN) {
      command = token;
    } else if (figures.push(Number(token)) === 2 * (POINTS_TAKEN[command] ?? 1)) {
      const [a = 0, b = 0, c = a, d = b, e = c, f = d] = figures;
      const first: Point = [a, b];
      const end: Point = [e, f];
      if (command === "C") operators.push(`${place(first)} ${place([c, d])} ${place(end)} c`);
      else if (command === "Q")
        operators.push(`${place(toward(pen, first))} ${place(toward(end, first))} ${place(end)} c`);
      else operators.push(`${place(end)} ${command.toLowerCase()}`);
      // Further points after a move are lines.
      if (command === "M") [command, start] = ["L", end];
      pen = end;
      figures = [];
    }
  }
  return operators.join(" ");
}

/** PDF has only cubic curves, whose handles lie two thirds of the way to a quadratic's. */
function toward([x, y]: Point, [handleX, handleY]: Point): Point {
  return [x + ((handleX - x) * 2) / 3, y + ((handleY - y) * 2) / 3];
}

function paintLabel(canvas: Canvas, mark: TextMark, { typefaces, accent }: DrawingTheme): void {
  const { body, heading, fallbacks } = typefaces;
  const wanted = { body: body.regular, italic: body.italic, label: heading.regular, bold: heading.bold }[mark.font];
  const { size, y } = mark;
  const colour = colourOf(mark.ink, accent);
  const runs = runsOf(mark.text, wanted, fallbacks).map(
    (run): Words => ({ ...run, features: "lnum", size, space: wanted.measure(" ", "") * size, colour, x: 0, y }),
  );
  const width = runs.reduce((sum, run) => sum + widthOf(run), 0);
  let x = mark.x - width * SHARE_BEFORE[mark.align];
  for (const run of runs) {
    canvas.text({ ...run, x });
    x += widthOf(run);
  }
}

function runsOf(text: string, wanted: Typeface, fallbacks: readonly Typeface[]): { text: string; face: Typeface }[] {
  const runs: { text: string; face: Typeface }[] = [];
  for (const character of text) {
    const face = [wanted, ...fallbacks].find((each) => each.has(character.codePointAt(0) ?? 0)) ?? wanted;
    const last = runs.at(-1);
    if (last?.face === face) last.text += character;
    else runs.push({ text: character, face });
  }
  return runs;
}

function colourOf(ink: Ink, accent: string): string {
  if (ink === "accent") return accent;
  const level = Math.round((1 - ink) * 255).toString(16);
  return `#${level.padStart(2, "0").repeat(3)}`;
}
