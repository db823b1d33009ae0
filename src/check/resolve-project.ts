import type { Report } from "../diagnostics/diagnostic.ts";
import { catalogueOf } from "../model/catalogue.ts";
import type { Project } from "../model/project.ts";
import { parseTyped } from "../parse/typed.ts";
import type { CheckedProject } from "./checked.ts";
import { defineNames } from "./definitions.ts";
import { indexOf, withLookUps } from "./index-project.ts";
import { resolveIfChanged } from "./resolve-if-changed.ts";

/** Finds what every name, link and image in a project means. */
export function resolveProject(project: Project, report: Report): CheckedProject {
  const index = indexOf(project);
  const definitions = defineNames(project.documents, index.names);
  const catalogue = catalogueOf([...project.documents, ...[...definitions.values()].flat()]);
  const documents = project.documents.map((document) =>
    resolveIfChanged(document, definitions.get(document.id) ?? [], {
      ...index,
      catalogue,
      document,
      report,
      told: new Set(),
    }),
  );
  return withLookUps({ ...project, documents }, index, parseTyped);
}
