import { compile } from "../../build/compile.ts";
import type { Diagnostic } from "../../diagnostics/diagnostic.ts";
import { counted } from "../../diagnostics/suggest.ts";
import { openSources } from "../../project/disk.ts";
import { isInFocus, SETTINGS_FILE } from "../../project/sources.ts";
import { type ExitCode, printDiagnostics, printJson, shownPath, tally } from "../terminal.ts";

export function run(path: string, options: { json?: boolean }): ExitCode {
  const opening: Diagnostic[] = [];
  const sources = openSources(path, (diagnostic) => opening.push(diagnostic));
  const compilation = sources && compile(sources);
  const concerns = ({ span }: Diagnostic): boolean =>
    !sources || span.file === SETTINGS_FILE || isInFocus(span.file, sources);
  const diagnostics = [...opening, ...(compilation?.diagnostics ?? []).filter(concerns)];

  if (options.json) {
    printJson(
      diagnostics.map(({ code, severity, span: { file, line, column }, message, hint }) => {
        return { code, severity, file: shownPath(file, sources), line, column, message, hint };
      }),
    );
  } else if (diagnostics.length > 0) {
    printDiagnostics(diagnostics, sources, undefined, process.stdout);
    console.log(`Found ${tally(diagnostics)}.`);
  } else {
    const files = compilation?.checked.documents.filter(({ span }) => sources && isInFocus(span.file, sources)) ?? [];
    console.log(`No problems in ${counted(files.length, "file")}.`);
  }
  return diagnostics.length > 0 ? 1 : 0;
}
