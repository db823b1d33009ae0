import type { Entry } from "../../model/catalogue.ts";
import { addTo } from "../../model/groups.ts";
import { documentOf, type Id, nameKey } from "../../model/id.ts";
import { composeCaption, composeTitle, under } from "../blocks/heading.ts";
import { anchored, type Slice, spaced, widened } from "../flow/slice.ts";
import { acrossPage, type Scope, styled, within } from "../scope.ts";
import { sansStyle } from "../text/style.ts";
import { composeEntry } from "./leaders.ts";

export const INDEX: Id = ":index";

const GROUPS = ["Places", "Creatures", "Tables"] as const;
/** An index of fewer entries would not be worth its page. */
const FEWEST = 8;

/** The places, creatures and tables, each in alphabetical order. It is meant for two columns. */
export function composeIndex(outer: Scope): Slice[] {
  const { design, catalogue } = outer.job;
  const scope = styled(within(outer, "Index"), sansStyle(design));
  const groups = new Map<string, Indexed[]>();
  for (const entry of catalogue.values()) {
    const group = groupOf(entry, scope);
    if (group && "name" in entry && entry.name) addTo(groups, group, entry);
  }
  if ([...groups.values()].flat().length < FEWEST) return [];
  const lists = GROUPS.flatMap((group) => {
    const entries = titled(groups.get(group) ?? [], scope).flatMap(({ name, id }) =>
      composeEntry(name, id, within(scope, "P")),
    );
    if (entries.length === 0) return [];
    return spaced(design.leading, under(composeCaption([{ type: "text", value: group }], scope), entries, scope, 0.15));
  });
  return under(widened(anchored(INDEX, composeTitle("Index", acrossPage(outer)))), lists, scope, 0.9);
}

interface Indexed {
  readonly id: Id;
  readonly name: string;
}

function groupOf(entry: Entry, scope: Scope): (typeof GROUPS)[number] | undefined {
  if (entry.type === "rollTable") return "Tables";
  if (entry.type === "statBlock") return "Creatures";
  if (entry.type === "room") return "Places";
  if (entry.type !== "row" || !entry.name) return undefined;
  return scope.job.anchors.get(entry.id) === entry.id ? "Places" : undefined;
}

/** Sorted, with each name once in a chapter, and told apart by its chapter where several have it. */
function titled(entries: readonly Indexed[], scope: Scope): Indexed[] {
  const namesakes = new Map<string, Indexed[]>();
  for (const entry of entries) addTo(namesakes, nameKey(entry.name), entry);
  const distinct = [...namesakes.values()].flatMap((same) => {
    const firsts = new Map(same.toReversed().map((entry) => [documentOf(entry.id), entry]));
    if (firsts.size === 1) return [...firsts.values()];
    return [...firsts].map(([chapter, { id, name }]) => {
      const document = scope.job.catalogue.get(chapter);
      return { id, name: document?.type === "document" ? `${name} (${document.name})` : name };
    });
  });
  const keyed = distinct.map((entry) => ({ entry, key: sortKey(entry.name) }));
  return keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key)).map(({ entry }) => entry);
}

/** The same on every machine, which a collator's order is not. */
function sortKey(name: string): string {
  return nameKey(name.normalize("NFD").replace(/\p{M}/gu, ""))
    .replace(/^the /, "")
    .replace(/\d+/g, (digits) => digits.padStart(6, "0"));
}
