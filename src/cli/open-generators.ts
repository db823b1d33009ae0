import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { KeptEditions } from "../edition/kept.ts";
import { generatorsIn } from "../edition/publish.ts";
import type { Generator } from "../generators/generator.ts";
import { readLock } from "../project/lock.ts";
import { type OpenProject, openProject } from "./open.ts";

interface OpenGenerators extends OpenProject {
  readonly generators: readonly Generator[];
  /** What is wrong in the generators' blocks and the lock file. Those with errors are not among `generators`. */
  readonly problems: readonly Diagnostic[];
}

export function openGenerators(path: string): OpenGenerators | undefined {
  const opened = openProject(path);
  if (!opened) return undefined;
  const problems: Diagnostic[] = [];
  const report = (problem: Diagnostic): void => void problems.push(problem);
  const written = generatorsIn(opened.project.documents, opened.project, report);
  const kept = new KeptEditions(readLock(opened.sources, report), written);
  return { ...opened, generators: written.map((generator) => kept.withChoices(generator)), problems };
}
