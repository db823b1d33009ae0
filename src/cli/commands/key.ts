import { type Diagnostic, error, startOf } from "../../diagnostics/diagnostic.ts";
import { didYouMean, listed } from "../../diagnostics/suggest.ts";
import { gistOfEntry, type Key, keyOf } from "../../edition/key.ts";
import { Search } from "../../edition/search.ts";
import { readWishes } from "../../edition/wishes.ts";
import type { Generator } from "../../generators/generator.ts";
import { nameKey } from "../../model/id.ts";
import { blockText, inlineText } from "../../model/plain-text.ts";
import { isInFocus, LOCK_FILE } from "../../project/sources.ts";
import { printColumns } from "../columns.ts";
import { openGenerators } from "../open-generators.ts";
import { type ExitCode, painterFor, printDiagnostics, printJson, TYPED } from "../terminal.ts";

interface Options {
  readonly seed?: string;
  readonly count: number;
  readonly where?: string;
  readonly json?: boolean;
}

export function run(path: string, name: string, options: Options): ExitCode {
  const opened = openGenerators(path);
  if (!opened) return 1;
  const { project, sources, generators, problems } = opened;
  const named = generators.filter((each) => nameKey(each.name) === nameKey(name));
  const nearby = named.filter(({ span }) => isInFocus(span.file, sources));
  const [generator, rival] = nearby.length > 0 ? nearby : named;
  const isBroken = problems.some(
    ({ severity, span }) => severity === "error" && (!generator || span.file === LOCK_FILE),
  );
  if (!generator || rival || isBroken) {
    printDiagnostics(isBroken ? problems : [whyNot(name, named, generators)], sources, name);
    return 1;
  }

  const wishes = readWishes(options.where ?? "", generator, project.catalogue);
  const refuse = ({ message, hint }: Pick<Diagnostic, "message" | "hint">, code: string): ExitCode => {
    printDiagnostics(
      [error(code, { ...startOf(TYPED), length: options.where?.length }, message, hint)],
      sources,
      options.where,
    );
    return 1;
  };
  if (!wishes.ok) return refuse(wishes.problem, wishes.problem.code);

  const search = new Search(
    generator,
    wishes.value,
    options.seed ?? crypto.randomUUID().slice(0, 6),
    project.catalogue,
  );
  const keys: Key[] = [];
  while (keys.length < options.count && !search.hasGivenUp) {
    const seed = search.next();
    if (seed !== undefined) keys.push(keyOf(generator, seed, project.catalogue));
  }
  if (options.json) printJson(keys.map(asJson));
  else for (const key of keys) printKey(generator, key, key === keys[0]);
  return keys.length < options.count ? refuse(search.failure, "nothing-fits") : 0;
}

function whyNot(name: string, named: readonly Generator[], all: readonly Generator[]): Diagnostic {
  const span = { ...startOf(TYPED), length: name.length };
  if (named.length > 1) {
    const files = listed(
      named.map((each) => each.span.file),
      "and",
    );
    return error(
      "ambiguous-name",
      span,
      `Generators in ${files} are called “${name}”.`,
      "Give one of those files as the path.",
    );
  }
  const names = all.map((each) => each.name);
  const advice = names.length > 0 ? `Choose ${listed(names, "or")}.` : "A fenced block marked “generator” makes one.";
  return error("unknown-name", span, `No generator is called “${name}”.`, didYouMean(name, names, advice));
}

function asJson({ plan, entries }: Key): unknown {
  return {
    seed: plan.seed,
    nodes: entries.map(({ node: { id, kind, x, y, key }, title, blocks }) => ({
      id,
      kind,
      x,
      y,
      key,
      title,
      text: blockText(blocks),
    })),
    paths: plan.paths.map(({ words, ...path }) => ({ ...path, words: words && inlineText(words) })),
  };
}

function printKey(generator: Generator, { plan, entries }: Key, isFirst: boolean): void {
  console.log(`${isFirst ? "" : "\n"}${painterFor(process.stdout)("bold", `${generator.name}, seed ${plan.seed}`)}`);
  const rooms = entries.filter(({ node }) => node.key !== null);
  printColumns(rooms.map((room) => [String(room.node.key).padStart(3), room.title, gistOfEntry(room)]));
}
