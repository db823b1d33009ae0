import { type Diagnostic, warning } from "../diagnostics/diagnostic.ts";
import type { About } from "../model/document.ts";
import type { Setting, SettingMap } from "../model/setting.ts";
import { languageCode, listOf, oneOf, words, yesOrNo } from "../settings/schema.ts";
import type { Context } from "./context.ts";
import { readImage } from "./links.ts";
import { readYaml } from "./yaml.ts";

// Between rules, in Homebrewery's fence, or Hugo's TOML.
const FRONT_MATTER =
  /^---[ \t]*(\w*)\n((?:.*?\n)??)(?:---|\.\.\.)[ \t]*(?:\n|$)|^```metadata\n((?:.*?\n)??)```[ \t]*(?:\n|$)|^(\+{3})\n.*?\n\+{3}(?:\n|$)/s;
const FIRST_SETTING = /^["']?[\p{L}_][\p{L}\d_ .-]{0,40}["']?:/u;
const DAYS_IN_MONTH = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

export interface FrontMatter {
  readonly title?: string;
  readonly aliases: readonly string[];
  readonly about: About;
}

export const NO_FRONT_MATTER: FrontMatter = { aliases: [], about: {} };

/** The `body` is the rest of the file, on its own lines. */
export function readFrontMatter(text: string, context: Context): FrontMatter & { body: string } {
  const [written, named, ruled, fenced, pluses] = FRONT_MATTER.exec(text) ?? [];
  const language = pluses ? "toml" : named;
  const yaml = ruled ?? fenced ?? "";
  if (written === undefined || (!language && isProse(yaml))) return { ...NO_FRONT_MATTER, body: text };
  const body = written.replace(/[^\n]+/g, "") + text.slice(written.length);
  const start = { file: context.file, line: 2, column: 1 };
  // Much of it is for other tools, so nothing in it stops a build.
  const warn = (problem: Diagnostic): void => context.report({ ...problem, severity: "warning" });
  if (!language || language === "yaml") {
    const settings = readYaml(yaml, start, warn);
    if (settings) return { ...readSettings(settings, warn), body };
    return { aliases: [], about: hiddenBy(yaml), body };
  }
  const message = `Front matter in “${language}” is passed over.`;
  warn(warning("bad-front-matter", { ...start, line: 1 }, message, "Write it as YAML, after a plain “---”."));
  return { aliases: [], about: hiddenBy(written), body };
}

/** A slip on another line, or another tool's format, must not publish what the author meant to hide. */
function hiddenBy(unreadable: string): About {
  return {
    ...(/^[ \t"']*players["' ]*[:=]/im.test(unreadable) && { players: "none" }),
    ...(/^[ \t"']*draft["' ]*[:=][ \t"']*(?!(?:no|false|off)\b)\w/im.test(unreadable) && { draft: true }),
  };
}

/** Words or a heading between two rules are not front matter. */
function isProse(yaml: string): boolean {
  const first = yaml.split("\n").find((line) => /^\s*[^\s#]/.test(line));
  return first === undefined ? yaml.includes("#") : !FIRST_SETTING.test(first.trimStart());
}

function readSettings(settings: SettingMap, warn: (problem: Diagnostic) => void): FrontMatter {
  const find = (...names: string[]): Setting | undefined =>
    settings.entries.find(({ key, value }) => names.includes(key.value.toLowerCase()) && !isEmpty(value))?.value;
  const all = (...names: string[]): string[] => {
    const setting = find(...names);
    return (setting && listOf(words)(setting, names[0] ?? "", () => {})) ?? [];
  };
  const line = (...names: string[]): string | undefined => all(...names).join(", ") || undefined;
  const shaped = (
    read: (text: string) => string | undefined,
    example: string,
    ...names: string[]
  ): string | undefined => {
    const setting = find(...names);
    const value = setting && read(line(...names) ?? "");
    if (setting && value === undefined) {
      warn(warning("bad-front-matter", setting.span, `This ${names[0]} cannot be read.`, `Write it like ${example}.`));
    }
    return value;
  };
  const [cover, draft, print, players] = [find("cover"), find("draft"), find("print"), find("players")];
  const order = shaped(asNumber, "3", "order", "nav_order") ?? asNumber(line("weight") ?? "");
  const about: About = {
    subtitle: line("subtitle"),
    description: line("description", "summary"),
    author: line("author", "authors"),
    credits: line("credits", "credit"),
    licence: line("licence", "license"),
    language: shaped(asLanguage, "en-GB", "language", "lang"),
    date: shaped(asDate, "2024-03-31", "date"),
    adventure: line("adventure")?.replace(/^\[\[([^|]*)(?:\|.*)?\]\]$/, "$1"),
    // Here and for a draft, showing too little is the smaller harm.
    players: players && (oneOf("all", "handouts", "none")(players, "players", warn) ?? "none"),
    order: order === undefined ? undefined : Number(order),
    draft: draft && (yesOrNo(draft, "draft", warn) ?? true),
    cover: cover?.type === "text" ? readImage(cover.value.replace(/^!?\[\[|\]\]$/g, ""), "", cover.span) : undefined,
    print: print?.type === "map" ? print : undefined,
  };
  return {
    title: line("title"),
    aliases: all("aliases", "alias"),
    about: Object.fromEntries(Object.entries(about).filter(([, value]) => value !== undefined)),
  };
}

function asNumber(text: string): string | undefined {
  return /^-?\d+(?:\.\d+)?$/.exec(text)?.[0];
}

function asLanguage(text: string): string | undefined {
  return languageCode(text.replaceAll("_", "-"));
}

function asDate(text: string): string | undefined {
  const [date, ...parts] = /^(\d{4})-(\d\d)-(\d\d)/.exec(text) ?? [];
  const [year = 0, month = 0, day = 0] = parts.map(Number);
  const isLeapYear = year % 4 === 0 && (year % 100 > 0 || year % 400 === 0);
  const days = month === 2 && !isLeapYear ? 28 : (DAYS_IN_MONTH[month - 1] ?? 0);
  return day >= 1 && day <= days ? date : undefined;
}

function isEmpty(setting: Setting): boolean {
  return setting.type === "text" && setting.value.trim() === "";
}
