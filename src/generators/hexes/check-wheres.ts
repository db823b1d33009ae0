import { warning } from "../../diagnostics/diagnostic.ts";
import { nearest } from "../../diagnostics/suggest.ts";
import { tagsIn } from "../../model/rows.ts";
import { blocksOf, visitExpression } from "../../model/walk.ts";
import type { BlockContext } from "../kind.ts";
import type { Feature } from "./read-tables.ts";

const FROM_GEOMETRY = ["river", "coast", "mouth"];

/** Warns of features that ask after a tag which is misspelt, or which only a later row gives. */
export function checkWheres(features: readonly Feature[], stated: readonly string[], context: BlockContext): void {
  const { catalogue, report } = context;
  const inRows = [...catalogue.values()].flatMap((entry) => (entry.type === "row" ? tagsIn(blocksOf(entry)) : []));
  const given = new Set([...FROM_GEOMETRY, ...stated, ...inRows]);
  for (const [index, { name, where, chance, tags, span }] of features.entries()) {
    const asked = new Set([...where.in, ...where.beside, ...where.not]);
    if (chance) visitExpression(chance, (part) => part.type === "tagTest" && asked.add(part.name));
    for (const tag of [...asked].filter((each) => !given.has(each))) {
      const later = features.slice(index + 1).find((feature) => feature.tags.includes(tag));
      // A tag that is like no other may be for some other country that shares this table.
      const meant = tags.includes(tag) ? undefined : nearest(tag, given);
      if (later) {
        const message = `“${name}” asks after #${tag}, but “${later.name}” comes later, and is not yet rolled.`;
        report(warning("bad-where", span, message, `Move “${later.name}” above it.`));
      } else if (meant) {
        report(
          warning("bad-where", span, `“${name}” asks after #${tag}, which no hex has.`, `Did you mean “${meant}”?`),
        );
      }
    }
    for (const tag of tags) given.add(tag);
  }
}
