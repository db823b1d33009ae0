import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { KINDS } from "../../src/generators/kinds.ts";
import { seriousFindings } from "../support/accessibility.ts";
import { buildSite, onDisk, open, serve, stop } from "../support/browser.ts";
import { dicepress, filesIn, folderWith, REPOSITORY } from "../support/cli.ts";
import { download, setByHand } from "./gestures.ts";

const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" };
const PANELS = ["Map", "Track", "Memory", "Rules", "Log", "Here"];

let site: string;
beforeAll(() => {
  site = buildSite(REPOSITORY, "--only", "site");
});

const tap = (page, name) => page.getByRole("button", { name, exact: true }).click();
const show = (page, name) => page.locator(".tabs").getByRole("button", { name }).click();
const words = (page, selector) => page.locator(selector).last().innerText();
const place = (page) => page.locator(".here-panel h2").textContent();
const screen = (page) => Promise.all([".time", ".glance", ".here-panel", ".dock"].map((part) => words(page, part)));
const goOn = (page) => page.locator(".ways .way:not(.seen, .barred)").first().click();

/** Opens an edition, stops the server once the zine is kept, and taps “Run this”. */
async function runWithNoSignal(edition, options) {
  const base = await serve(site);
  const page = await open(base, edition, { ...PHONE, serviceWorkers: "allow", ...options });
  await page.locator("#_offline", { hasText: "Ready offline" }).waitFor();
  stop(base);
  await page.getByRole("link", { name: "Run this" }).click();
  return page;
}

async function expectSoundPanels(page) {
  for (const panel of PANELS) {
    await show(page, panel);
    const overflow = (parts) =>
      parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className);
    expect(await page.locator("html, main, .panel:not(.map-panel)").evaluateAll(overflow), panel).toEqual([]);
    expect(await seriousFindings(page), panel).toEqual([]);
  }
}

test("a session of Malculmus, with the server stopped and a reload midway", async () => {
  const page = await runWithNoSignal("malculmus-forest/teeming.html");
  await tap(page, "Whole map");
  expect(await words(page, ".time")).toBe("Day 1, Morning");
  await show(page, "Track");
  await page.getByLabel("The party, line 1").pressSequentially("Agnes");
  await page.getByLabel("Entangled, line 1").check();
  await page.getByLabel("HP now, line 1").fill("9");
  await page.getByLabel("Bodies, and where they lie, line 1").fill("Tymus, by the lake");
  expect(await words(page, ".glance")).toMatch(/1 Entangled.*Tymus, by the lake/s);

  // Byrll comes once, and after that his number brings a Foliated Man.
  await show(page, "Here");
  for (const who of [/^Byrll/, /^(Rodolf|Nirnus|Golfawn)/]) {
    await tap(page, "Encounter check");
    await setByHand(page, "Encounter chance (1 in 3)", { dice: 1 });
    await setByHand(page, "Encounters", { dice: 5 });
    expect(await words(page, ".answer")).toMatch(who);
    expect(await page.locator("#_said").textContent()).toContain(await words(page, ".answer"));
  }
  const [before, met] = [await screen(page), await words(page, ".answer")];
  await page.reload();
  expect([await screen(page), await words(page, ".answer")]).toEqual([before, met]);
  expect(await words(page, ".creature")).toMatch(/Morale 12/i);
  await setByHand(page, "Encounters", { dice: 6 });
  expect(await words(page, ".answer")).toMatch(/^Dalkirk/);

  await show(page, "Memory");
  expect(await page.getByLabel(/Byrll/).isChecked()).toBe(true);
  await page.getByLabel("Put it at").selectOption({ label: "2 Cavern" });
  await show(page, "Here");
  expect(await words(page, ".glance")).toMatch(/Encounter chance here\s+0 in 3/);
  for (const wait of ["Wait", "Wait", "Camp"]) await tap(page, wait);
  expect(await page.locator(".answer").allInnerTexts()).toEqual(Array(3).fill(expect.stringMatching(/nothing stirs/i)));
  expect(await words(page, ".time")).toBe("Day 2, Morning");

  const inCavern = await screen(page);
  const way = page.locator(".ways .way", { hasText: "day" }).first();
  const [, days = 0, half] = /(\d+)?(half|½)?.*day/.exec(await way.locator("small").innerText());
  await way.press("Enter");
  expect(await page.locator(".result > .title", { hasText: "on the way" }).count()).toBe(2 * days + (half ? 1 : 0));
  expect(await place(page)).not.toBe("2 Cavern");
  expect(await page.locator("#_run :focus").count()).toBe(1);
  await expectSoundPanels(page);
  await page.getByRole("button", { name: /^Undo: Going/ }).click();
  await page.getByRole("link", { name: "Back to the edition" }).click();
  expect(await page.getByLabel("HP now, line 1").inputValue()).toBe("9");
  await page.goBack();
  expect(await screen(page)).toEqual(inCavern);

  await show(page, "Log");
  await page.getByLabel("Note").fill("Agnes threw away her {sword}.");
  await page.keyboard.press("Enter");
  await page.getByText("Saved games").click();
  const folder = folderWith({
    "content/forest.md": "# Malculmus Forest\n",
    "content/report.md": readFileSync(await download(page, "Play report")),
  });
  expect(dicepress(folder, "build", "--strict", "--only", "site").status).toBe(0);
  expect(String(filesIn(folder).get("_site/report.html"))).toMatch(/Byrll.*2 Cavern.*Agnes threw away her \{sword\}/s);
});

test("a session of the sewers in reveal mode, with the server stopped and a reload midway", async () => {
  const page = await runWithNoSignal("sewers-of-bexley/ebb.html", { colorScheme: "dark" });
  await tap(page, "Reveal mode");
  const entered = [];
  for (let room = 0; room < 2; room++) {
    const shown = await page.locator("#_run").textContent();
    await goOn(page);
    entered.push(await place(page));
    expect(shown).not.toContain(entered.at(-1).replace(/^\d+ /, ""));
    expect(await page.locator(".result").count()).toBe(1);
    await setByHand(page, "Standard check", { dice: 6 });
  }
  await page
    .getByRole("button", { name: /visited$/ })
    .first()
    .click();
  expect(await place(page)).toBe(entered[0]);

  // An emanation fixes the next meeting, and the referee can see and change which.
  await setByHand(page, "Standard check", { dice: 2 });
  await setByHand(page, "Sewer encounters", { dice: 5 });
  expect(await words(page, ".answer")).toMatch(/^Signs of Rat dogs/i);
  const before = await screen(page);
  await page.reload();
  expect(await screen(page)).toEqual(before);
  await page.getByRole("button", { name: /Next on Sewer encounters Rat dogs/i }).click();
  await page.getByRole("combobox", { name: "Next on Sewer encounters" }).selectOption({ label: "4. Reed Man" });
  await page.getByRole("combobox", { name: "Zone" }).selectOption({ index: 8 });
  await show(page, "Here");
  await tap(page, "Encounter check");
  await setByHand(page, "Standard check", { dice: 1 });
  expect(await words(page, ".answer")).toMatch(/Reed Man/);
  expect(await words(page, ".glance")).not.toContain("Next on");
  await show(page, "Rules");
  await tap(page, "Next room");
  expect(await words(page, ".answer")).toMatch(/Zone: Old Kingdom/);
  await expectSoundPanels(page);
});

test("every kind of generator runs a fresh seed, from the map or the list of ways, and stays as it was", async () => {
  const runs = [...filesIn(site)].filter(([path]) => /\/run-[^/]*\.html$/.test(path));
  const page = await open(onDisk(site), "index.html", { viewport: { width: 1280, height: 800 } });
  for (const kind of KINDS.keys()) {
    const [path] = runs.find(([, html]) => html.includes(`"kind":"${kind}"`)) ?? expect.unreachable(kind);
    await page.goto(`${onDisk(site)}${path}?seed=fresh`);
    await tap(page, "Reveal mode");
    expect(await page.locator(".result").count(), kind).toBe(0);
    const [start, fog] = [await screen(page), await page.locator("mask").innerHTML()];
    const { x, y, width, height } = await page.locator(".sheet .way circle").first().boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    const moved = await screen(page);
    expect(moved, kind).not.toEqual(start);
    expect(await page.locator("mask").innerHTML(), kind).not.toBe(fog);
    await page.locator(".ways .seen").first().click();
    await page.reload();
    await page.locator(".ways .seen").first().click();
    expect((await screen(page)).slice(2), kind).toEqual(moved.slice(2));
  }
});

test("the party goes off the edge of a sewer, and finds the same room there after a reload", async () => {
  const page = await open(onDisk(site), "sewers-of-bexley/run-sewer.html?seed=ebb", PHONE);
  await tap(page, "Whole map");
  await show(page, "Memory");
  const onward = page.locator(".way", { hasText: "rolls a new room" });
  for (let index = 0; (await onward.count()) === 0; index++) await page.getByLabel("Put it at").selectOption({ index });
  await show(page, "Here");
  expect(await onward.locator(".bearing").first().textContent()).toMatch(/^[NSEW]+$/);
  await onward.first().click();
  const grown = await words(page, ".here-panel");
  expect(grown).toMatch(/^13.*Off the map.*Zone:/s);
  await page.getByRole("button", { name: /^Back:/ }).click();
  await page.reload();
  await page.locator(".ways .seen", { hasText: "13 " }).click();
  expect(await words(page, ".here-panel")).toBe(grown);
  await show(page, "Map");
  await page.getByRole("img", { name: /past the edge of the map/ }).waitFor();
  expect(await seriousFindings(page)).toEqual([]);
});

test("the party follows the Cavern into its underworld, and comes back", async () => {
  const page = await open(onDisk(site), "malculmus-forest/run-forest.html?seed=teeming", PHONE);
  await tap(page, "Whole map");
  await show(page, "Memory");
  await page.getByLabel("Put it at").selectOption({ label: "2 Cavern" });
  await show(page, "Here");
  await page.locator(".here-panel").getByRole("link", { name: "underworld" }).click();
  await tap(page, "Reveal mode");
  await page.getByRole("link", { name: "Back to Malculmus Forest" }).click();
  expect(await place(page)).toBe("2 Cavern");
});

test("a link with no seed, or far too long a one, is given a seed that it keeps", async () => {
  const page = await open(onDisk(site), `malculmus-forest/run-forest.html?seed=${"x".repeat(5000)}`, PHONE);
  expect(await page.getByRole("alert").innerText()).toContain("at most 200 characters");
  expect(page.url()).toMatch(/\?seed=[a-z]+-[a-z]+$/);
});
