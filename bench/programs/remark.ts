import { readdirSync, readFileSync } from "node:fs";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";

const parser = unified().use(remarkParse).use(remarkGfm).freeze();
for (const path of readdirSync(".", { recursive: true, encoding: "utf8" })) {
  if (path.endsWith(".md")) parser.parse(readFileSync(path, "utf8"));
}
