import type { Definition, Document } from "../model/document.ts";
import { resolveDocument } from "./resolve.ts";
import type { Scope } from "./scope.ts";

/** All that a document can learn of the rest of its project. */
type Source = "names" | "files" | "tags" | "catalogue";

/** A call to one of them. */
interface Question {
  readonly source: Source;
  readonly method: string | symbol;
  readonly given: readonly unknown[];
}

interface Resolved {
  readonly document: Document;
  readonly inputs: readonly unknown[];
  readonly asked: readonly { readonly question: Question; readonly answer: unknown }[];
}

const known = new WeakMap<Document, Resolved>();

/**
 * As `resolveDocument`, but if all that the document asked the last time still has the same answer, it gives the same
 * object as then. One with problems is always resolved again, since hints depend on every name there is.
 */
export function resolveIfChanged(document: Document, definitions: readonly Definition[], scope: Scope): Document {
  const inputs = [scope.project.isVault, scope.project.settings.language, ...definitions];
  const last = known.get(document);
  const holds = last?.asked.every(({ question, answer }) => isSame(answerTo(question, scope), answer));
  if (last && holds && isSame(last.inputs, inputs)) return last.document;

  const asked: Resolved["asked"][number][] = [];
  const watched = <Key extends Source>(source: Key): Scope[Key] =>
    new Proxy(scope[source], {
      get(target, method) {
        const member = Reflect.get(target, method);
        if (typeof member !== "function") return member;
        return (...given: unknown[]) => {
          const question = { source, method, given };
          const answer = answerTo(question, scope);
          asked.push({ question, answer });
          return answer;
        };
      },
    });
  let isSound = true;
  const resolved = resolveDocument(document, definitions, {
    ...scope,
    names: watched("names"),
    files: watched("files"),
    tags: watched("tags"),
    catalogue: watched("catalogue"),
    report(diagnostic) {
      isSound = false;
      scope.report(diagnostic);
    },
  });
  if (isSound) known.set(document, { document: resolved, inputs, asked });
  return resolved;
}

function answerTo({ source, method, given }: Question, scope: Scope): unknown {
  return Reflect.apply(Reflect.get(scope[source], method), scope[source], given);
}

function isSame(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((each, at) => each === b[at]);
}
