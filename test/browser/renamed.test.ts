import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { buildSite, onDisk, open } from "../support/browser.ts";
import { fen } from "./support.ts";

test("a reading page offers the game that it had before its file was renamed", async () => {
  const site = buildSite(fen(), "--only", "site");
  const page = await open(onDisk(site), "fen.html");
  await page.getByRole("button", { name: "Dread 3" }).click();

  cpSync(buildSite({ "content/mire.md": fen()["content/fen.md"] }, "--only", "site"), site, { recursive: true });
  await page.goto(`${onDisk(site)}mire.html`);
  expect(await page.getByRole("alert").innerText()).toContain("under another name");
  await page.getByRole("button", { name: "Log and saves" }).click();
  await page.getByRole("button", { name: "Go on with it here" }).click();
  await page.reload();
  expect(await page.locator(".tracker .title", { hasText: "Dread" }).innerText()).toContain("3 of 9");
  expect(await page.locator(".notice").textContent()).toBe("");
});

test("one renamed file of an adventure gets back its spent rows and trackers, and no other file takes them", async () => {
  const table = (rows) => `## Finds (d2, no repeats)\n\n1. ${rows[0]}\n2. ${rows[1]}\n\n`;
  const cave = `# Cave\n\n${table(["Bats", "Bones"])}\`\`\`tracker\nname: Dread\nkind: counter\nsize: 9\n\`\`\`\n`;
  const others = {
    "content/fen/index.md": "# Fen\n\nWet.\n",
    "content/fen/hut.md": `# Hut\n\n${table(["Pot", "Pan"])}`,
  };
  const site = buildSite({ ...others, "content/fen/cave.md": cave }, "--only", "site");
  const page = await open(onDisk(site), "fen/cave.html");
  await page.getByRole("button", { name: "Dread 3" }).click();
  await page.locator(".button[data-roll]").first().click();
  const spent = await page.locator(".spent").allTextContents();
  expect(spent).toHaveLength(1);

  cpSync(buildSite({ ...others, "content/fen/grotto.md": cave }, "--only", "site"), site, { recursive: true });
  const offers = async (path) => {
    await page.goto(onDisk(site) + path);
    await page.getByRole("button", { name: "Log and saves" }).click();
    await page.getByText("Saved games").click();
    return page.locator(".earlier p").allTextContents();
  };
  expect(await offers("fen/hut.html")).toEqual([]);
  expect(await offers("fen/grotto.html")).toEqual([expect.stringMatching(/“fen\/cave”.*“fen\/grotto”/)]);
  expect(await page.locator(".spent").count()).toBe(0);
  await page.getByRole("button", { name: "Yes, move them" }).click();
  expect(await offers("fen/grotto.html")).toEqual([]);
  expect(await page.locator(".spent").allTextContents()).toEqual(spent);
  expect(await page.locator(".tracker .title").innerText()).toContain("3 of 9");
});

test("a seed with two spaces in it is run as it was published", async () => {
  const files = { "content/fen.md": fen()["content/fen.md"].replace("[reed]", '["old  reed"]') };
  const page = await open(onDisk(buildSite(files, "--only", "site")), "fen/old-reed.html");
  await page.getByRole("link", { name: "Run this" }).click();
  expect(await page.getByText("Seed:").textContent()).toBe("Seed: old  reed");
});
