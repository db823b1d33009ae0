import { checkOutput } from "../../build/check.ts";
import { compile } from "../../build/compile.ts";
import { type Diagnostic, inReadingOrder } from "../../diagnostics/diagnostic.ts";
import { counted } from "../../diagnostics/wording.ts";
import { openSources } from "../../project/disk.ts";
import { parsesOnDisk } from "../../project/parse-cache.ts";
import { isDocument, isInFocus } from "../../project/sources.ts";
import { type ExitCode, printDiagnostics, printJson, shownPath, tally } from "../terminal.ts";

export async function run(path: string, options: { json?: boolean; trustTemplates?: boolean }): Promise<ExitCode> {
  const opening: Diagnostic[] = [];
  const sources = openSources(path, (diagnostic) => opening.push(diagnostic));
  const cache = sources && parsesOnDisk(sources);
  const compilation = sources && compile(sources, { cache });
  const found = [...(compilation?.diagnostics ?? [])];
  if (compilation)
    await checkOutput(compilation, sources.root, (diagnostic) => found.push(diagnostic), options.trustTemplates);
  cache?.save();
  // Settings, the lock and layouts bear on every file.
  const concerns = ({ span }: Diagnostic): boolean =>
    !sources || !isDocument(span.file) || isInFocus(span.file, sources);
  const diagnostics = [...opening, ...inReadingOrder(found).filter(concerns)];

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
