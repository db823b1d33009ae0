import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildSite, onDisk, open } from "../support/browser.ts";
import { filesIn, folderWith } from "../support/cli.ts";
import { brokenLinks } from "../support/links.ts";
import { openPdf } from "../support/pdf.ts";
import { svg } from "../support/pictures.ts";
import { capped, generator, lines, places } from "./support.ts";

const RUN = "self.planted=1";
const MARKUP = `</script></title></style></text>'"><img src=x onerror=${RUN}><!--<script>`;
const ESCAPED = MARKUP.replaceAll("<", "\\<");
const ADDRESSES = [
  `javascript:${RUN}`,
  `JaVa&#09;Script:${RUN}`,
  `&#1;javascript:${RUN}`,
  `data:text/html,${RUN}`,
  "vbscript:x",
  "file:///x",
];
const FORMS = [
  (to) => `[a](${to}) [a](<${to}>) <${to}> [[${to}|a]] ![a](${to}) [![a](bad.svg)](${to})`,
  (to, n) => `[a][r${n}]\n\n[r${n}]: ${to}`,
  (to) => `<a href="${to}">a</a> <img src="${to}" srcset="${to}"> <svg><a xlink:href="${to}">a</a></svg>`,
  (to) =>
    `<form action="${to}"><button>a</button></form><base href="${to}"><meta http-equiv=refresh content="0;${to}">`,
  (to) => `<object data="${to}"></object><embed src="${to}"><p style="background:url(${to})">a</p>`,
];

test("script that is planted in every field, link and picture does not run, on a page or in a roll", async () => {
  const quoted = JSON.stringify(MARKUP);
  const fields = (...names) => names.map((name) => `${name}: ${quoted}\n`).join("");
  const links = ADDRESSES.flatMap((to, n) => FORMS.map((form) => form(to, n))).join("\n\n");
  const site = buildSite({
    "dicepress.yaml": `${fields("title", "description", "author", "licence")}url: https://example.com/"><b>/\n`,
    "content/bad.svg": svg(`<script>${RUN}</script><rect width="9" height="9" onload="${RUN}"/>`),
    ".obsidian/app.json": "{}",
    "content/bad.html": `<script>${RUN}</script>`,
    "content/b.md": `---js\n{ title: (() => { throw new Error("ran") })() }\n---\n{% include "x" %} <%= 6*7 %> [[a]]`,
    "content/a.md": `---\n${fields("title", "subtitle", "description", "author", "credits")}date: 2024-01-02\ncover: bad.svg\n---
${links}\n\n[page](bad.html) [picture](bad.svg) ![${ESCAPED}](bad.svg)[^a]\n\n[^a]: ${ESCAPED}

## ${ESCAPED} (d2)\n\n1. ${ESCAPED} [a](${ADDRESSES[0]})\n2. ${ESCAPED} {constructor}

## constructor (d2)\n\n1. {__proto__}\n2. ${ESCAPED}\n\n## \\_\\_proto\\_\\_ (d2)\n\n1. a\n2. b

\`\`\`tracker\nname: __proto__\nkind: flags\nlabels: [${quoted}, constructor]\n\`\`\`

## Map\n\n${generator(`rooms: 2\nsquare: ${quoted}\neditions:\n  - {seed: a, title: ${quoted}, summary: ${quoted}}`)}${places(2, ESCAPED)}`,
  });
  const files = filesIn(site);
  const base = onDisk(site);
  const page = await open(base, "index.html");
  for (const path of [...files.keys()].filter((each) => /\.html$|^files.*\.svg$/.test(each))) {
    await page.goto(base + path);
    const live = await page.evaluate(() => {
      for (const button of document.querySelectorAll("main button[data-roll]")) button.click();
      const isLive = ({ name, value }) =>
        name.startsWith("on") ||
        (/^(xlink:)?href$|^src/.test(name) &&
          !/^https:|^file:.*site|^data:image\/svg/.test(new URL(value, location.href).href));
      const found = [...document.querySelectorAll("*")].filter(
        (each) => each.matches("base, object, embed, iframe") || [...each.attributes].some(isLive),
      );
      return found.map((each) => each.outerHTML.slice(0, 200));
    });
    expect([live, await page.evaluate("self.planted")], path).toEqual([[], undefined]);
  }
  await page.goto(`${base}a.html`);
  expect(await page.title()).toContain(MARKUP);
  const isXml = (text) => !new DOMParser().parseFromString(text, "text/xml").querySelector("parsererror, script, img");
  for (const [path, bytes] of files) {
    if (/\.(xml|svg)$/.test(path)) expect(await page.evaluate(isXml, String(bytes)), path).toBe(true);
    if (path.endsWith(".js")) expect(() => new Function(String(bytes)), path).not.toThrow();
  }
  expect(files.has("files/content/bad.html")).toBe(false);
  expect(openPdf(files.get("pdf/a.pdf")).source()).not.toMatch(/\/JavaScript|\/Launch|\/URI \((?!https:)/);
});

test("neither a build nor its pages ask a server for what the sources name", async () => {
  const asked = [];
  const server = createServer((_, response) => response.end()).on("connection", () => asked.push("connection"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const at = `http://127.0.0.1:${server.address().port}/`;
  const inner = `<style>@import url(${at}a.css);</style><image href="${at}a.png" width="9" height="9"/><use href="${at}a.svg#a"/>`;
  const project = folderWith({
    "dicepress.yaml": `url: ${at}\n`,
    "a.svg": `<?xml-stylesheet href="${at}b.css"?><!DOCTYPE svg SYSTEM "${at}a.dtd">${svg(inner)}`,
    "a.md": `---\ncover: ${at}a.png\n---\n![a](${at}a.png) ![[${at}a.png]] ![a](a.svg) [a](${at})\n
<img src="${at}a.png"><link rel=stylesheet href="${at}"><video src="${at}"></video><style>@import "${at}";</style>`,
  });
  try {
    expect((await capped(project, ["build"])).status).toBe(0);
    const page = await open(onDisk(join(project, "_site")), "a.html");
    expect(await page.locator("main img").count()).toBe(1);
    expect(asked).toEqual([]);
  } finally {
    server.close();
  }
});

test("names that clash, with each other, with ours or on another system, each keep a file", () => {
  const pages = [
    ...["con", "aux/nul", "Fen", "fen", "cafe\u0301", "caf\u00e9", "maße", "masse", "what?", "what"],
    ...[
      "index/index",
      "all-tables",
      "posts",
      "search",
      "feed",
      "assets/zine",
      "data/shared",
      "wood/ash",
      "wood/new-wood",
    ],
    ...["wood-booklet", "wood-ash", "𠀀".repeat(61), `${"𠀀".repeat(61)}a`],
  ];
  const attached = ["Map.txt", "map.txt", "a.html", "a.html.txt", "prn.txt", "a*b.txt"];
  const files = filesIn(
    buildSite({
      ...Object.fromEntries(pages.map((name, n) => [`content/${name}.md`, `---\ndate: 2024-01-02\n---\nPage${n}x`])),
      ...Object.fromEntries(attached.map((name, n) => [`content/${name}`, `File${n}x`])),
      "content/wood.md": `${lines(attached.length, (n) => `[a](<${attached[n - 1]}>)`)}\n\n${generator("rooms: 2\neditions: [ash, com1]")}${places(3)}`,
      "dicepress.yaml": "print:\n  outputs: [reading]",
    }),
  );
  const paths = [...files.keys()];
  expect(new Set(paths.map((path) => path.toUpperCase().normalize())).size).toBe(paths.length);
  expect(paths.filter((path) => /[?*]|(^|\/)(con|aux|nul|prn|com1)([./]|$)/.test(path))).toEqual([]);
  expect(brokenLinks(files)).toEqual([]);
  const all = [...files.values()].join("");
  expect(pages.filter((_, n) => !all.includes(`<p>Page${n}x</p>`))).toEqual([]);
  expect(attached.filter((_, n) => !all.includes(`File${n}x`))).toEqual([]);
});

test("no link to a file gives away a hidden file, a draft, or the source of a secret", () => {
  const project = folderWith({
    ".git/config": "zqpassword",
    "draft.md": "---\ndraft: true\n---\nzqdraft",
    "tables/t.csv": "d2,Is\n1,a\n2,b",
    "dicepress.yaml": "# zqremark\ntitle: A",
    "a.md":
      "[a](one.txt) [a](two.txt) [a](three.txt) [a](.git/config) [a](dicepress.yaml) ![[draft]]\n\n> [!secret]\n> zqsecret",
  });
  symlinkSync(".git/config", join(project, "one.txt"));
  symlinkSync("draft.md", join(project, "two.txt"));
  symlinkSync("a.md", join(project, "three.txt"));
  const files = filesIn(buildSite(project, "--players", "--only", "site"));
  expect([...files].filter(([, bytes]) => /zq[a-z]{5}/.test(bytes.toString("latin1"))).map(([path]) => path)).toEqual(
    [],
  );
});
