import { type Diagnostic, warning } from "../diagnostics/diagnostic.ts";
import type { About } from "../model/document.ts";
import type { Setting, SettingMap } from "../model/setting.ts";
import { listOf, words, yesOrNo } from "../settings/schema.ts";
import type { Context } from "./context.ts";
import { readImage } from "./links.ts";
import { readYaml } from "./yaml.ts";

const FRONT_MATTER = /^---[ \t]*(\w*)\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const HOMEBREW_METADATA = /^```()metadata\n((?:.*\n)*?)```[ \t]*(?:\n|$)/;

export interface FrontMatter {
  readonly title?: string;
  readonly aliases: readonly string[];
  readonly about: About;
}

export const NO_FRONT_MATTER: FrontMatter = { aliases: [], about: {} };

/** The `body` is the rest of the file, on its own lines. */
export function readFrontMatter(text: string, context: Context): FrontMatter & { body: string } {
  const [written, language, yaml = ""] = FRONT_MATTER.exec(text) ?? HOMEBREW_METADATA.exec(text) ?? [];
  // Prose between two rules is not front matter.
  const isProse = !language && !/^(?:\s*#.*\n|\s*\n)*(?:["']?[\p{L}_][\p{L}\d_ .-]{0,40}["']?:|$)/u.test(yaml);
  if (written === undefined || isProse || /^\s*#+ [^:]*$/.test(yaml)) return { ...NO_FRONT_MATTER, body: text };
  const body = written.replace(/.+/g, "") + text.slice(written.length);
  const start = { file: context.file, line: 2, column: 1 };
  if (language && language !== "yaml") {
    const message = `Front matter in “${language}” is passed over.`;
    context.report(
      warning("bad-front-matter", { ...start, line: 1 }, message, "Write it as YAML, after a plain “---”."),
    );
    return { ...NO_FRONT_MATTER, body };
  }
  // Much of it is for other tools, so nothing in it stops a build.
  const warn = (problem: Diagnostic): void => context.report({ ...problem, severity: "warning" });
  return { ...readSettings(readYaml(yaml, start, warn), warn), body };
}

function readSettings(settings: SettingMap | undefined, warn: (problem: Diagnostic) => void): FrontMatter {
  const find = (...names: string[]): Setting | undefined =>
    settings?.entries.find(({ key, value }) => names.includes(key.value.toLowerCase()) && !isEmpty(value))?.value;
  const all = (...names: string[]): string[] => {
    const setting = find(...names);
    return (setting && listOf(words)(setting, names[0] ?? "", () => {})) ?? [];
  };
  const line = (...names: string[]): string | undefined => all(...names).join(", ") || undefined;
  const shaped = (pattern: RegExp, example: string, ...names: string[]): string | undefined => {
    const setting = find(...names);
    const value = pattern.exec(line(...names) ?? "")?.[0];
    if (setting && value === undefined) {
      warn(warning("bad-front-matter", setting.span, `This ${names[0]} cannot be read.`, `Write it like ${example}.`));
    }
    return value;
  };
  const [cover, draft, print] = [find("cover"), find("draft"), find("print")];
  const order = shaped(/^-?\d+(?:\.\d+)?$/, "3", "order", "nav_order") ?? /^-?\d+$/.exec(line("weight") ?? "")?.[0];
  const about: About = {
    subtitle: line("subtitle"),
    description: line("description", "summary"),
    author: line("author", "authors"),
    credits: line("credits", "credit"),
    licence: line("licence", "license"),
    language: shaped(/^[a-z]{2,3}(?:[-_][a-z\d]{2,8})*$/i, "en-GB", "language", "lang")?.replaceAll("_", "-"),
    date: shaped(/^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])/, "2024-03-31", "date"),
    order: order === undefined ? undefined : Number(order),
    draft: draft && yesOrNo(draft, "draft", warn),
    cover: cover?.type === "text" ? readImage(cover.value.replace(/^!?\[\[|\]\]$/g, ""), "", cover.span) : undefined,
    print: print?.type === "map" ? print : undefined,
  };
  return {
    title: line("title"),
    aliases: all("aliases", "alias"),
    about: Object.fromEntries(Object.entries(about).filter(([, value]) => value !== undefined)),
  };
}

function isEmpty(setting: Setting): boolean {
  return setting.type === "text" && setting.value.trim() === "";
}
