import { describe, expect, test } from "vitest";
import { distancesFrom } from "../../src/edition/survey.ts";
import { readWishes } from "../../src/edition/wishes.ts";
import { dicepress, folderWith } from "../support/cli.ts";
import { generator, publishFiles } from "./support.ts";

const PLACES = ["Old Weir #food", "Old Hut", "Salt and Pepper", "Eel Traps #food #ambush", "Gibbet #ambush", "Chapel"];
const FEN = `# Fen\n\n${generator("rooms: 4\nextra-rolls: 1\nrequired: [Tall Tower]\nstock: Places")}

## Tall Tower\n\nIt leans.\n\n## Places (d6)\n\n${PLACES.map((place, n) => `### ${n + 1}. ${place.replace(/ #|$/, "\n\nWet. $&")}`).join("\n\n")}\n`;

test("where no path costs anything, distance is in steps", () => {
  const paths = [
    ["a", "b"],
    ["b", "c"],
  ].map(([from, to]) => ({ from, to, cost: 0 }));
  expect(distancesFrom({ id: "a" }, { paths }).get("c")).toBe(2);
  expect(distancesFrom({ id: "a" }, { paths: [...paths, { from: "c", to: "d", cost: 3 }] }).get("c")).toBe(0);
});

describe("a wish", () => {
  const { adventure, publication } = publishFiles({ "content/fen.md": FEN });
  const read = (condition) => readWishes(condition, adventure.generators[0], publication.catalogue);
  const name = (subject) => subject?.id?.replace("fen#", "") ?? subject?.tag ?? subject?.type;
  const brief = ({ subject, from, least, most }) =>
    [name(subject), name(from), `${least}..${most}`].filter(Boolean).join(" ");

  test.each([
    ["Chapel present, Tower at least three squares in", "chapel 1..Infinity; tall-tower entrance 3..Infinity"],
    ["the weir and no Gibbet", "old-weir 1..Infinity; gibbet 0..0"],
    ["Salt and Pepper", "salt-and-pepper 1..Infinity"],
    ["Hut within 2 of the Chapel", "old-hut chapel 0..2"],
    ["Tower is 2 squares from the entrance", "tall-tower entrance 2..2"],
    ["no ambushes; at least 2 #food", "ambush 0..0; food 2..Infinity"],
    ["fewer than two loops", "loops 0..1"],
    ["food 1 or less in", "food entrance 0..1"],
  ])("%s", (condition, meaning) => expect(read(condition).value.map(brief).join("; ")).toBe(meaning));

  test.each([
    ["Chaple present", "Did you mean “Chapel”?"],
    ["no old", "“Old Weir” or “Old Hut”"],
    ["x".repeat(2000), "longer than"],
  ])("that cannot be read says why", (condition, words) =>
    expect(JSON.stringify(read(condition).problem)).toContain(words),
  );
});

describe("key --where", () => {
  const folder = folderWith({ "content/fen.md": FEN });
  const key = (where, count = "1") =>
    dicepress(folder, "key", ".", "Marsh", "--seed", "s", "--count", count, "--where", where, "--json");

  test("gives only keys that fit, each of which its own seed gives again", () => {
    const keys = key("Chapel present, Tower at least 3 squares in, no ambush", "12").json;
    expect(keys).toHaveLength(12);
    for (const { nodes, paths } of keys) {
      const far = new Map([["entrance", 0]]);
      for (const _ of nodes)
        for (const { from, to, cost } of paths)
          for (const [a, b] of [
            [from, to],
            [to, from],
          ])
            far.set(b, Math.min(far.get(b) ?? 99, (far.get(a) ?? 99) + cost));
      expect(far.get(nodes.find(({ title }) => title === "Tall Tower").id)).toBeGreaterThanOrEqual(3);
      expect(nodes.map(({ title }) => title)).toContain("Chapel");
      expect(JSON.stringify(nodes)).not.toContain("#ambush");
    }
    expect(dicepress(folder, "key", ".", "Marsh", "--seed", keys[5].seed, "--json").json).toEqual([keys[5]]);
  });

  test("says which wish nothing met", () => {
    const run = key("Chapel, no Tower");
    expect(run).toMatchObject({
      status: 1,
      json: [],
      stderr: expect.stringMatching(/None of [\d,]+ maps had “no Tower”\./),
    });
  });
});
