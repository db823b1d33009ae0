import { error, type Report } from "../diagnostics/diagnostic.ts";
import { catalogueOf, contentOf } from "../model/catalogue.ts";
import type { Document } from "../model/document.ts";
import type { Project } from "../model/project.ts";
import { remembered } from "../model/remembered.ts";
import { visit } from "../model/walk.ts";
import { parseTyped } from "../parse/typed.ts";
import type { CheckedProject, Resolver } from "./checked.ts";
import { defineNames } from "./definitions.ts";
import { Names } from "./names.ts";
import { nameOfFile, PathIndex } from "./paths.ts";
import { resolveWritten } from "./resolve.ts";
import { resolveIfChanged } from "./resolve-if-changed.ts";
import { lookUp, type Scope } from "./scope.ts";
import { Spellings } from "./spellings.ts";

/** Finds what every name, link and image in a project means. */
export function resolveProject(project: Project, report: Report): CheckedProject {
  const names = new Names(project);
  const definitions = defineNames(project.documents, names);
  const files = new PathIndex<string>();
  const fileNames = new Spellings();
  for (const file of project.files) {
    files.add(file, file);
    fileNames.add(nameOfFile(file));
  }
  const unresolved = catalogueOf([...project.documents, ...[...definitions.values()].flat()]);
  const shared = { project, names, files, fileNames, tags: tagsOf(project.documents) };

  const documents = project.documents.map((document) =>
    resolveIfChanged(document, definitions.get(document.id) ?? [], {
      ...shared,
      catalogue: unresolved,
      document,
      report,
      told: new Set(),
    }),
  );
  const catalogue = catalogueOf(documents);
  return {
    ...project,
    documents,
    catalogue,
    resolverFor(id, reportLater) {
      const document = catalogue.get(id ?? "");
      return resolverIn({
        ...shared,
        catalogue,
        document: document?.type === "document" ? document : undefined,
        report: reportLater,
        told: new Set(),
      });
    },
  };
}

function resolverIn(scope: Scope): Resolver {
  return {
    entry: (name, span) => scope.catalogue.get(lookUp(name, "link", span, scope)?.id ?? ""),
    expression(source, span) {
      const written = source.trim().replace(/^\{([^{}]*)\}$/, "$1");
      const reading = parseTyped(written, span);
      const isName =
        !reading.ok && scope.names.find(written, scope.document, "roll").some((entry) => entry.name === written);
      if (!reading.ok && !isName) {
        scope.report(error(reading.problem.code, span, reading.problem.message, reading.problem.hint));
        return undefined;
      }
      let failed = false;
      const report: Report = (diagnostic) => {
        failed ||= diagnostic.severity === "error";
        scope.report(diagnostic);
      };
      const expression = resolveWritten(reading.ok ? reading.value : { type: "name", name: written }, written, span, {
        ...scope,
        report,
      });
      return failed ? undefined : expression;
    },
  };
}

function tagsOf(documents: readonly Document[]): Spellings {
  const tags = new Spellings();
  for (const tag of documents.flatMap(tagsIn)) tags.add(tag);
  return tags;
}

const tagsIn = remembered((document: Document): string[] => {
  const tags: string[] = [];
  visit(contentOf(document), {
    inline(inline) {
      if (inline.type === "tag") tags.push(inline.name.toLowerCase());
    },
  });
  return tags;
});
