import { type Diagnostic, error, startOf } from "../../diagnostics/diagnostic.ts";
import { printable } from "../../diagnostics/render.ts";
import { blockText } from "../../model/plain-text.ts";
import type { Step } from "../../model/trail.ts";
import { Stream } from "../../random/stream.ts";
import { roll } from "../../roll/roll.ts";
import { FRESH_STATE } from "../../roll/state.ts";
import { openProject } from "../open.ts";
import { type ExitCode, painterFor, printDiagnostics, printJson, TYPED } from "../terminal.ts";

interface Options {
  readonly seed?: string;
  readonly times: number;
  readonly with?: number;
  readonly json?: boolean;
}

/** The rolls are one playthrough, so no-repeat and once-only rows are remembered from each to the next. */
export function run(path: string, written: string, options: Options): ExitCode {
  const opened = openProject(path);
  if (!opened) return 1;
  const { project, sources } = opened;
  const problems: Diagnostic[] = [];
  const home = project.documents.find(({ span }) => span.file === sources.focus);
  const span = { ...startOf(TYPED), length: written.length };
  const expression = project.resolverFor(home?.id, (problem) => problems.push(problem)).expression(written, span);
  printDiagnostics(problems, sources, written);
  if (!expression) return 1;

  const stream = Stream.fromSeed(options.seed ?? crypto.randomUUID());
  const results: { text: string; trail: readonly Step[] }[] = [];
  let state = FRESH_STATE;
  while (results.length < options.times) {
    const result = roll(expression, { catalogue: project.catalogue, stream, state, live: true, thrown: options.with });
    if (result.problem) {
      const hint = "“dicepress check” shows the table or line that is to blame.";
      printDiagnostics([error("cannot-roll", span, result.problem, hint)], sources, written);
      return 1;
    }
    results.push({ text: blockText(result.blocks), trail: result.trail });
    state = result.state;
  }

  if (options.json) printJson(results);
  else {
    // A pipe gets the results alone, for other programs to read.
    const paint = painterFor(process.stdout);
    const shown = results.map(({ text, trail }) =>
      [printable(text), ...(process.stdout.isTTY ? trailLines(trail, 1).map((line) => paint("dim", line)) : [])].join(
        "\n",
      ),
    );
    console.log(shown.join(shown.some((each) => each.includes("\n")) ? "\n\n" : "\n"));
  }
  return 0;
}

function trailLines(steps: readonly Step[], depth: number): string[] {
  return steps.flatMap(({ label, dice, faces, total, outcome, note, steps: inner }) => {
    const fallen =
      faces.length > 1 ? ` [${faces.map((face) => (face.dropped ? `(${face.value})` : face.value)).join(" ")}]` : "";
    const thrown = dice === "" ? "" : `${dice === label ? "" : `: ${dice}`}${fallen} = ${total}`;
    const result = outcome === String(total) || outcome === "" ? "" : ` → ${outcome.replaceAll("\n", " ")}`;
    return [
      `${"  ".repeat(depth)}${label}${thrown}${result}${note ? ` (${note})` : ""}`,
      ...trailLines(inner, depth + 1),
    ];
  });
}
