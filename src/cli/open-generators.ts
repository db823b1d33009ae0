import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { generatorsIn } from "../edition/publish.ts";
import type { Generator } from "../generators/generator.ts";
import { type OpenProject, openProject } from "./open.ts";

interface OpenGenerators extends OpenProject {
  readonly generators: readonly Generator[];
  /** What is wrong in the generators' blocks. Those with errors are not among `generators`. */
  readonly problems: readonly Diagnostic[];
}

export function openGenerators(path: string): OpenGenerators | undefined {
  const opened = openProject(path);
  if (!opened) return undefined;
  const problems: Diagnostic[] = [];
  const generators = generatorsIn(opened.project.documents, opened.project, (problem) => problems.push(problem));
  return { ...opened, generators, problems };
}
