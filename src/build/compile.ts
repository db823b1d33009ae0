import { checkProject } from "../check/check.ts";
import type { CheckedProject } from "../check/checked.ts";
import { withoutSilenced } from "../check/rules/silence.ts";
import { type Diagnostic, inReadingOrder } from "../diagnostics/diagnostic.ts";
import { loadProject } from "../project/load.ts";
import type { Sources } from "../project/sources.ts";

export interface Compilation {
  readonly checked: CheckedProject;
  readonly diagnostics: readonly Diagnostic[];
}

/** From an author's files to the checked model, with every problem found on the way. */
export function compile(sources: Sources): Compilation {
  const found: Diagnostic[] = [];
  const report = (diagnostic: Diagnostic): void => void found.push(diagnostic);
  const checked = checkProject(loadProject(sources, report), report);
  return { checked, diagnostics: inReadingOrder(withoutSilenced(found, checked.documents)) };
}
