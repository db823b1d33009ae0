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
