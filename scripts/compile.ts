import { chmodSync, readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });

// Chunks keep start-up short: a command loads only the code that it needs.
await build({
  entryPoints: { cli: "src/cli/main.ts", library: "src/build/library.ts", eleventy: "src/build/eleventy-plugin.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  packages: "external",
});
chmodSync("dist/cli.js", 0o755);

// Classic scripts, because a page opened from file:// cannot load modules.
await build({
  entryPoints: readdirSync("src/browser/entries").map((name) => `src/browser/entries/${name}`),
  outdir: "dist/browser",
  bundle: true,
  minify: true,
  format: "iife",
  target: "es2022",
});
