import type { Diagnostic, Report } from "../diagnostics/diagnostic.ts";
import type { Document } from "../model/document.ts";

interface Parsed {
  /** The text, and all else that reading it depends on. */
  readonly input: string;
  readonly document: Document;
  readonly diagnostics: readonly Diagnostic[];
}

/** Remembers each file's document and problems, so that only what has changed is parsed again. */
export class ParseCache {
  readonly #files = new Map<string, Parsed>();

  get(file: string, input: string, report: Report, parse: (report: Report) => Document): Document {
    let parsed = this.#files.get(file);
    if (parsed?.input !== input) {
      const diagnostics: Diagnostic[] = [];
      parsed = { input, diagnostics, document: parse((diagnostic) => diagnostics.push(diagnostic)) };
      this.#files.set(file, parsed);
    }
    for (const diagnostic of parsed.diagnostics) report(diagnostic);
    return parsed.document;
  }
}
