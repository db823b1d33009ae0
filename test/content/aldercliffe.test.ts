import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compileFiles, rollIn } from "../support/project.ts";

const files = ["content/aldercliffe.md", "content/a-wonderful-solvent.md"];
const { checked } = compileFiles(Object.fromEntries(files.map((file) => [file, readFileSync(file, "utf8")])));
const textsOf = (expression, options) => rollIn(checked, expression, options).map(({ text }) => text);

test("a constable watches one crossing of the town in three", () => {
  const watched = textsOf("Crossing town", { times: 3000 }).filter((text) =>
    text.includes("A constable in a blue coat"),
  );
  expect(Math.abs(watched.length / 3000 - 1 / 3)).toBeLessThan(0.03);
});

test("the painter has one secret for a whole playthrough, and six in all", () => {
  const games = Array.from({ length: 60 }, (_, seed) => textsOf("The pigments", { times: 3, seed: `${seed}` }));
  expect(games.every((tellings) => new Set(tellings).size === 1)).toBe(true);
  expect(new Set(games.flat()).size).toBe(6);
});

test("a vagrant keeps the possession that goes with their past", () => {
  const vagrants = textsOf("Vagrant", { times: 80 });
  const soldiers = vagrants.filter((text) => text.includes("a soldier"));
  expect(soldiers.length).toBeGreaterThan(0);
  expect(vagrants.filter((text) => text.includes("arquebus"))).toEqual(soldiers);
});
