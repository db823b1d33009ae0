import type { Report } from "../diagnostics/diagnostic.ts";
import type { Project } from "../model/project.ts";
import type { CheckedProject } from "./checked.ts";
import { resolveProject } from "./resolve-project.ts";
import { checkRules } from "./rules/rules.ts";

/** Resolves a project's names, then looks for the faults that its tables and rolls may have. */
export function checkProject(
  project: Project,
  report: Report,
  sourceOf: (file: string) => string | undefined,
): CheckedProject {
  const checked = resolveProject(project, report);
  checkRules(checked, report, sourceOf);
  return checked;
}
