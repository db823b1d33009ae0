import { error, type Report, warning } from "../diagnostics/diagnostic.ts";
import type { Generator, NamedSeed } from "../generators/generator.ts";
import type { Catalogue } from "../model/catalogue.ts";
import type { Document } from "../model/document.ts";
import { documentOf, type Id, type UniqueNames } from "../model/id.ts";
import type { Keep } from "../model/keep.ts";
import { isTooMuch } from "../roll/session.ts";
import { type Allowance, lettersIn } from "./allowance.ts";
import { type Edition, keyEdition } from "./edition.ts";
import type { KeptEditions } from "./kept.ts";
import { rewriteInlines } from "./rewrite.ts";

/** How many editions one build keys for rooms that lead to other generators. */
const MOST_NESTED = 100;

interface Wanted {
  readonly generator: Generator;
  readonly named: NamedSeed;
}

/**
 * Keys every named seed, and every edition that their rooms lead to. Each generator comes back with all its seeds and
 * their choices, so that a browser keys them as they were published.
 */
export function keyEditions(
  generators: readonly Generator[],
  catalogue: Catalogue,
  kept: KeptEditions,
  pageIds: UniqueNames,
  allowance: Allowance,
  report: Report,
  keep: Keep,
): { generators: Generator[]; editions: Edition[] } {
  const byId = new Map(generators.map((generator) => [generator.id, generator]));
  const queue = generators.flatMap((generator) => generator.editions.map((named): Wanted => ({ generator, named })));
  const most = queue.length + MOST_NESTED;
  const pages = new Map<string, Id>();
  const keyed: { named: NamedSeed; edition: Edition }[] = [];

  for (const { span, editions } of generators) allowance.spend({ editions: editions.length }, span);
  for (const { generator, named } of queue) {
    if (allowance.isSpent) break;
    const source = catalogue.get(documentOf(generator.id)) as Document;
    const choices = kept.choicesFor(generator, named.seed);
    const alone = { ...generator, editions: [named] };
    const edition = keep(`${generator.id}\n${named.seed}`, [alone, source, choices], (known) =>
      keyEdition(alone, named.seed, source, known, choices),
    );
    if (isTooMuch(edition.effort)) {
      const message = `The “${named.seed}” edition calls for more rolls, or more text, than one map may have.`;
      report(error("too-large", named.span, message, "Look for a table that rolls many others, or use fewer rooms."));
      break;
    }
    const rooms = Object.keys(edition.choices.rooms).length;
    const toCome = named.within ? 0 : generator.editions.length - 1 - generator.editions.indexOf(named);
    allowance.spend({ rooms, rolls: edition.effort.rolls, letters: lettersIn(edition.document) }, named.span, toCome);
    kept.keep(generator, edition, named.span, report);
    const page = pageIds.claim(edition.document.id);
    pages.set(`${generator.id}\n${named.seed}`, page);
    keyed.push({ named, edition: { ...edition, document: { ...edition.document, id: page } } });

    for (const { generator: id, seed, from } of edition.onward) {
      const next = byId.get(id);
      const isWanted = queue.some((each) => each.generator === next && each.named.seed === seed);
      if (!next || isWanted) continue;
      if (queue.length === most) {
        const message = `Rooms lead to more than ${MOST_NESTED} other maps, so “${seed}” has no page or PDF of its own.`;
        report(warning("too-many-editions", named.span, message, "Name fewer editions, or link from fewer rooms."));
        break;
      }
      const title = `${from}, in ${edition.title}`;
      const within = [...(named.within ?? []), { generator: generator.id, seed: named.seed }];
      queue.push({ generator: next, named: { seed, title, span: named.span, pins: [], within } });
    }
  }

  return {
    generators: generators.map((generator) => ({
      ...generator,
      editions: keyed
        .filter(({ edition }) => edition.generator === generator.id)
        .map(({ named, edition }) => ({ ...named, choices: edition.choices })),
    })),
    editions: keyed.map(({ edition }) => (edition.onward.length > 0 ? leadingTo(pages, edition) : edition)),
  };
}

function leadingTo(pages: ReadonlyMap<string, Id>, edition: Edition): Edition {
  const document = rewriteInlines(edition.document, (inline) => {
    if (inline.type !== "reference") return [inline];
    const page = pages.get(`${inline.generator}\n${inline.seed}`);
    return [page === undefined ? inline : { ...inline, target: page, seed: undefined }];
  });
  return { ...edition, document };
}
