import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { buildSite, onDisk, open, serve } from "../support/browser.ts";
import { filesIn, REPOSITORY } from "../support/cli.ts";
import { brokenLinks } from "../support/links.ts";

let site: string;
let base: string;
let pages: string[];
let fresh: string;
let editions: string[];

beforeAll(async () => {
  site = buildSite(REPOSITORY, "--only", "site");
  base = await serve(site);
  const files = filesIn(site);
  pages = [...files.keys()].filter((path) => path.endsWith(".html"));
  fresh = "malculmus-forest/new-forest.html";
  editions = pages.filter((path) => path.startsWith("malculmus-forest/") && path !== fresh);
});

test("every link and anchor in the zine leads somewhere", () => {
  expect(brokenLinks(filesIn(site))).toEqual([]);
});

test("a reading page's script is under 40 KB gzipped", () => {
  expect(gzipSync(readFileSync(join(site, "assets/page.js"))).length).toBeLessThan(40_000);
});

test("no page scrolls sideways on a phone", async () => {
  const page = await open(base, "index.html", { viewport: { width: 360, height: 640 } });
  for (const path of pages) {
    await page.goto(base + path);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
  }
});

test("map, key and rooms are linked both ways, even without scripts", async () => {
  const page = await open(base, editions[0], { javaScriptEnabled: false });
  await page.locator(".map svg a").nth(2).click();
  const room = await page.locator(".room:target").getAttribute("id");
  await page.locator(".room:target .badge").click();
  expect(await page.locator("svg a:target").getAttribute("href")).toBe(`#${room}`);
  await page.locator(`.map-key a[href="#${room}"]`).click();
  expect(await page.locator(".room:target").getAttribute("id")).toBe(room);
});

test("a seed gives the same edition in Chromium as it gave in the build", async () => {
  const page = await open(base, "index.html");
  expect(editions.length).toBeGreaterThan(1);
  for (const path of editions) {
    await page.goto(base + path);
    const [seed, built] = [await page.locator(".byline code").innerText(), await page.locator(".text").innerHTML()];
    await page.goto(`${base}${fresh}?seed=${encodeURIComponent(seed)}`);
    expect(built).toContain("<svg");
    expect(await page.locator(".text").innerHTML()).toBe(built);
  }
});

test("a fresh edition keeps its seed through reload and Back, from a disk", async () => {
  const page = await open(onDisk(site), "index.html");
  const text = () => page.locator(".text:has(.room)").innerText();
  await page.getByRole("link", { name: "New forest" }).click();
  await page.waitForURL(/\?seed=[a-z]+-[a-z]+$/);
  const first = await text();
  await page.reload();
  expect(await text()).toBe(first);

  const odd = "</script> ../é & __proto__ #1";
  await page.getByLabel("Seed", { exact: true }).fill(odd);
  await page.getByRole("button", { name: "Use this seed" }).click();
  await page.waitForURL(/proto/);
  expect(await page.locator("h1").textContent()).toBe(odd);
  expect(await text()).not.toBe(first);
  await page.goBack();
  expect(await text()).toBe(first);
  await page.getByRole("button", { name: "Wandering check" }).first().click();
  expect(await page.locator(".trail .die").count()).toBeGreaterThan(0);
});

test("without scripts, the page for a fresh edition says why it is empty", async () => {
  const page = await open(base, fresh, { javaScriptEnabled: false });
  expect(await page.locator("main").innerText()).toContain("needs JavaScript");
  expect(await page.locator("button:visible, input:visible").count()).toBe(0);
});
