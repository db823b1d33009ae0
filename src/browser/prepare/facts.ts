import type { Key, KeyEntry } from "../../edition/key.ts";
import { placesOf } from "../../edition/places.ts";
import { distancesFrom, entranceOf, loopsIn, tagCounts, tagsOf } from "../../edition/survey.ts";
import type { Generator } from "../../generators/generator.ts";
import type { PlanNode } from "../../generators/plan.ts";
import { nameOfPlace } from "../../generators/read-stock.ts";
import type { FullCatalogue } from "../../model/catalogue.ts";
import { withCapital } from "../../model/plain-text.ts";

/** What a distance can be measured to. Its value is a place's id, or a tag with its #. */
export interface Goal {
  readonly value: string;
  readonly words: string;
}

export interface Facts {
  /** By the cheapest way from the entrance. What is absent or out of reach has neither node nor cost. */
  readonly distance: { readonly words: string; readonly node?: PlanNode; readonly cost?: number };
  readonly counts: readonly (readonly [name: string, count: number])[];
}

const MOST_TAGS = 8;
const FARTHEST: Goal = { value: "", words: "the farthest place" };

/** What an adventure requires is what it is about, so that comes first, and the last of it is seldom the way in. */
export function goalsOf(generator: Generator, catalogue: FullCatalogue, tags: readonly string[]): Goal[] {
  const places = [...new Set(placesOf(generator, catalogue))].map((place) => ({
    value: place.id,
    words: nameOfPlace(place),
  }));
  const required = places.splice(0, generator.stock.required.length).reverse();
  return [...required, FARTHEST, ...places, ...tags.map((tag) => ({ value: `#${tag}`, words: `the nearest ${tag}` }))];
}

/** The tags that best tell `keys` apart, in the order of the alphabet. */
export function tagsToCompare(keys: readonly Key[]): string[] {
  const counts = keys.map(tagCounts);
  const spreadOf = (tag: string): number => {
    const found = counts.map((each) => each.get(tag) ?? 0);
    return Math.max(...found) - Math.min(...found);
  };
  const tags = [...new Set(counts.flatMap((each) => [...each.keys()]))];
  return tags
    .sort((a, b) => spreadOf(b) - spreadOf(a))
    .slice(0, MOST_TAGS)
    .sort();
}

export function factsOf(key: Key, goal: Goal, tags: readonly string[]): Facts {
  const { plan, entries } = key;
  const reach = distancesFrom(entranceOf(plan), plan);
  const isSought = (entry: KeyEntry): boolean => {
    if (goal === FARTHEST) return entry.node.key !== null;
    return goal.value.startsWith("#") ? tagsOf(entry).has(goal.value.slice(1)) : entry.place?.id === goal.value;
  };
  const found = entries
    .filter((entry) => reach.has(entry.node.id) && isSought(entry))
    .map(({ node }) => ({ node, cost: reach.get(node.id) ?? 0 }))
    .sort((a, b) => a.cost - b.cost);
  const counts = tagCounts(key);
  return {
    distance: { words: goal.words, ...found.at(goal === FARTHEST ? -1 : 0) },
    counts: [
      ["Places", entries.filter(({ node }) => node.key !== null).length],
      ["Loops", loopsIn(plan)],
      ...tags.map((tag) => [withCapital(tag), counts.get(tag) ?? 0] as const),
    ],
  };
}
