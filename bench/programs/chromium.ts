import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import markdownIt from "markdown-it";

const [chromium = ""] = process.argv.slice(2);
const html = markdownIt().render(readFileSync("book.md", "utf8"));
writeFileSync(
  "book.html",
  `<!doctype html><html lang=en><meta charset=utf-8><link rel=stylesheet href=book.css>${html}`,
);
// The text is set, and its pictures on the web are not waited for.
const offline = "--host-resolver-rules=MAP * ~NOTFOUND";
const printing = ["--no-pdf-header-footer", "--print-to-pdf=chromium.pdf", "book.html"];
execFileSync(chromium, ["--headless", "--no-sandbox", offline, ...printing], { stdio: "ignore" });
