import type { LogEntry, Save } from "./save.ts";

/** The log as a play report in Markdown. It is dated by its last entry, or else `today`. */
export function reportOf({ group, of, game: { log } }: Save, today: string): string {
  const hasSessions = log.some(({ on }) => on !== log[0]?.on);
  const lines = log.flatMap((entry, index) => [
    ...(hasSessions && entry.on !== log[index - 1]?.on ? [`## ${entry.on}`] : []),
    ...blocksFor(entry, hasSessions ? "###" : "##"),
  ]);
  const frontMatter = [
    "---",
    `title: ${quoted(`${group} in ${of.title}`)}`,
    `date: ${log.at(-1)?.on ?? today}`,
    ...(of.adventure === "" ? [] : [`adventure: ${quoted(of.title)}`]),
    "---",
  ];
  const edition = of.seed === undefined ? [] : [`Played in the “${escaped(of.seed)}” edition.`];
  return `${[frontMatter.join("\n"), ...edition, ...lines].join("\n\n")}\n`;
}

function blocksFor({ kind, title, text }: LogEntry, heading: string): string[] {
  const paragraphs = text.split("\n").map(escaped).filter(Boolean);
  if (kind === "note") return paragraphs;
  if (kind === "move") return [`${heading} ${escaped(title)}`, ...paragraphs];
  return [`*${escaped(title)}* — ${paragraphs.join("\\\n")}`];
}

/** Words that stay words: a backslash may stand before any ASCII punctuation. */
function escaped(words: string): string {
  return words
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*_{}[\]<>#|~^&%=$]|^[-+:]|(?<=^\d[\d–-]*)[.)]|(?<=:):/g, "\\$&");
}

/** A JSON string is a YAML string. */
function quoted(words: string): string {
  return JSON.stringify(words);
}
