import { counted } from "../../diagnostics/wording.ts";
import { roundFloor } from "../../drawing/masonry/outline.ts";
import { describe } from "../../language/describe.ts";
import type { Block, Stat } from "../../model/block.ts";
import type { Catalogue } from "../../model/catalogue.ts";
import type { Expression, Words } from "../../model/expression.ts";
import { soleParagraph } from "../../model/fields.ts";
import { type Inline, text } from "../../model/inline.ts";
import { blocksOf, visit } from "../../model/walk.ts";
import { paragraph } from "../../roll/value.ts";
import type { Generator } from "../generator.ts";
import { sum } from "../lists.ts";
import type { PlanNode, PlanPath } from "../plan.ts";
import { type Reading, untagged } from "../reading.ts";
import { factsFrom, labelled, sentences } from "../wording.ts";
import { type Area, beyond, isBlocked, type Tunnel } from "./area.ts";
import type { Underworld } from "./settings.ts";
import type { Wanderer } from "./wanderers.ts";

export function nodeId({ key }: Area): string {
  return `room-${key}`;
}

/** An area as the key has it. */
export function nodeOf(
  area: Area,
  wanderers: readonly Wanderer[],
  generator: Generator<Underworld>,
  seed: string,
  catalogue: Catalogue,
): PlanNode {
  const { kind, key, point, about, quarter, condition } = area;
  const place = {
    id: nodeId(area),
    kind,
    x: point[0],
    y: point[1],
    key,
    title: about?.name ?? quarter?.name ?? `${kind === "cavern" ? "Cavern" : "District"} ${key}`,
    facts: factsOf(area, generator.settings),
    tags: [about, quarter, condition].flatMap((reading) => reading?.tags ?? []),
    outline: roundFloor(point, area.radius, 12),
  };
  // With a source of its own, it is never stocked.
  if (kind === "neighbour") return { ...place, source: about?.row?.id, after: onwardFrom(area, generator, seed) };
  const { check, condition: table } = generator.settings;
  const rolled = (label: string, expression: Expression): Block[] => {
    const instruction = describe(expression, generator.span, catalogue);
    return labelled(label, [
      sentences([{ type: "bracedRoll", span: generator.span, written: label, expression, instruction }], "."),
    ]);
  };
  const options = wanderers.map((wanderer) => optionFor(wanderer, area));
  const list: Expression | undefined = options.length > 1 ? { type: "choice", options } : options[0];
  const wandering: Expression | undefined = list && check ? { type: "branch", test: check, yes: list } : list;
  const after = [
    ...(condition?.blocks.length ? labelled(`${condition.name}.`, condition.blocks) : []),
    ...(table && !condition ? rolled("Left for later:", table) : []),
    ...(list ? rolled("Wandering:", list) : []),
  ];
  return { ...place, blocks: about?.blocks, after, ...(wandering && { wandering }) };
}

export function wordsFor(tunnel: Tunnel): Pick<PlanPath, "words" | "barred"> {
  const { way, condition, seal } = tunnel;
  const state = seal ? `sealed: ${seal.name}` : (condition?.name ?? (tunnel.isDeferred ? "left for later" : ""));
  const words = [way?.phrase ?? "tunnel", state && ` (${state})`].join("");
  return { words: [text(words)], ...(isBlocked(tunnel) && { barred: "blocked" }) };
}

/** A neighbour is another map from this generator, keyed when the party goes there, unless its row leads to some other. */
function onwardFrom({ about, key }: Area, { id, name, span }: Generator, seed: string): Block[] {
  let leadsElsewhere = false;
  visit(about?.row ? blocksOf(about.row) : [], {
    inline(inline) {
      leadsElsewhere ||= inline.type === "reference" && (inline.generator ?? id) !== id;
    },
  });
  if (leadsElsewhere) return [];
  const own = `${seed}-${key}`;
  const children = [text("a map of its own")];
  const link: Inline = { type: "reference", span, form: "wiki", destination: name, children, generator: id, seed: own };
  return [sentences("When the party sets out for it, key ", [link], ` (seed “${own}”).`)];
}

function factsOf(area: Area, { ground }: Underworld): Stat[] {
  const { quarter, level, pips, condition, isEntrance, isOpen, isDeferred, kind } = area;
  const parts = sum(pips);
  const access = isEntrance ? `from the surface${isBlocked(area) ? ", but choked" : ""}` : !isOpen && "cut off";
  return factsFrom(
    ["Condition", condition ? nameWithTrail(condition) : isDeferred && "unknown"],
    ["Quarter", quarter?.name],
    ["Size", parts > 0 && counted(parts, ground === "caves" ? "cave" : "block")],
    ["Level", String(level)],
    ["Access", kind === "neighbour" ? "far off" : access],
  );
}

/** A creature's own dice are left unrolled, since it may be met again and again. */
function optionFor({ row, by }: Wanderer, area: Area): Words {
  const [opening] = row.title.length > 0 ? [paragraph(row.title)] : untagged(row.cells[0] ?? []);
  const origin = by && (by.seal?.tags.includes("lair") ? `the ${by.seal.name.toLowerCase()}` : beyond(by, area).key);
  const words = soleParagraph(opening ? [opening] : []) ?? [];
  return { type: "words", children: origin ? [...words, text(` (from ${origin})`)] : words };
}

/** Its name, which on the web opens to show how it was rolled. */
function nameWithTrail({ name, trail }: Reading): Inline[] {
  return [{ type: "settled", beside: false, children: [text(name)], trail }];
}
