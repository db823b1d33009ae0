import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { filesIn, folderWith, REPOSITORY, writeFiles } from "../support/cli.ts";

const ODD = "my zines [v2] (é)";
const PROGRAM = `import { compile, roll } from "dicepress";
import plugin from "dicepress/eleventy";
const text: string | undefined = roll(compile("zine"), "Finds", { seed: "a" })[0]?.text;
// @ts-expect-error
roll(compile("zine"), 6);
console.log(text, plugin.name);
`;

/** Runs a command as a user would type it, with none of the settings that npm gives its scripts. */
function run(command, cwd) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/i.test(name)),
  );
  return execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

function emptyProject() {
  const folder = join(folderWith(), ODD);
  mkdirSync(folder);
  writeFiles(folder, { "package.json": '{ "private": true, "type": "module" }' });
  return folder;
}

/** A repository of the checkout as it stands, committed or not. */
function copyOfCheckout() {
  const folder = folderWith();
  const listed = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: REPOSITORY,
    encoding: "utf8",
  });
  for (const path of listed.split("\0").filter(Boolean)) cpSync(join(REPOSITORY, path), join(folder, path));
  run("git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test", folder);
  return folder;
}

function expectToBuild(project) {
  run("npx --no dicepress init zine", project);
  run("npx --no dicepress build zine --strict", project);
  const built = [...filesIn(join(project, "_site")).keys()];
  expect(built).toEqual(
    expect.arrayContaining(["index.html", "the-honey-tithe/clover.html", "pdf/the-honey-tithe-clover-booklet.pdf"]),
  );
}

test("from a packed tarball, as a command and as a typed library", () => {
  const project = emptyProject();
  run(`npm pack --pack-destination "${project}"`, REPOSITORY);
  run(`npm install --prefer-offline ./${readdirSync(project).find((name) => name.endsWith(".tgz"))}`, project);
  expectToBuild(project);

  writeFiles(project, {
    "use.ts": PROGRAM,
    "use.js": PROGRAM.replace(": string | undefined", "").replace(/^roll.*/m, ""),
  });
  run(
    `node "${join(REPOSITORY, "node_modules/typescript/bin/tsc")}" --noEmit --strict --module nodenext use.ts`,
    project,
  );
  expect(run("node use.js", project)).toMatch(/\w.* dicepress\n/);

  // What the publishing workflow installs.
  const runner = emptyProject();
  cpSync(join(project, "zine/.github/dicepress.tgz"), join(runner, "dicepress.tgz"));
  run("npm install --prefer-offline ./dicepress.tgz", runner);
  expectToBuild(runner);
});

test("from a git URL", () => {
  const project = emptyProject();
  run(`npm install --prefer-offline "git+${pathToFileURL(copyOfCheckout())}"`, project);
  expectToBuild(project);
});
