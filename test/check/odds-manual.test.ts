import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dicepress, REPOSITORY } from "../support/cli.ts";

const manual = readFileSync(new URL("../../docs/odds.md", import.meta.url), "utf8");
const examples = [...manual.matchAll(/```console\n\$ dicepress odds "?(.+?)"?\n([^`]+)```/g)];

test("the manual has examples", () => expect(examples).toHaveLength(3));

test.each(examples.map(([, written, output]) => [written, output]))("odds %s", (written, output) => {
  expect(dicepress(REPOSITORY, "odds", written).stdout).toBe(output);
});
