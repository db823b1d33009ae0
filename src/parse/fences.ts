import type { Code } from "mdast";
import { error, warning } from "../diagnostics/diagnostic.ts";
import { nearest } from "../diagnostics/suggest.ts";
import type { Block, GeneratorBlock, Tracker } from "../model/block.ts";
import type { Setting, SettingMap } from "../model/setting.ts";
import { listOf, oneOf, type Reader, record, wholeNumber, words } from "../settings/schema.ts";
import { nameBlock, type Place, spanOf } from "./context.ts";
import { lineOf } from "./markdown/nodes.ts";
import { readStatFence } from "./stats.ts";
import { readTableFence } from "./tables/fence.ts";
import { readYaml } from "./yaml.ts";

const FENCES = new Map<string, (fence: Code, place: Place) => Block | undefined>([
  ["generator", readGenerator],
  ["tracker", readTracker],
  ["table", readTableFence],
  ["stats", readStatFence],
  ["statblock", readStatFence],
]);

const entries: Reader<string[][]> = (setting, name, report) =>
  (setting.type === "list" ? setting.items : [setting]).map((item) => listOf(words)(item, name, report) ?? []);

const trackerSettings = record({
  name: words,
  kind: oneOf("counter", "clock", "flags", "roster", "list"),
  labels: listOf(words),
  entries,
  size: wholeNumber(1, 200),
  start: wholeNumber(0, 200),
});

/** One of our blocks, or code. A block that cannot be read is reported and shown as code. */
export function readFence(fence: Code, place: Place): Block[] {
  const language = fence.lang?.toLowerCase() ?? "";
  // Homebrewery keeps a document's styles at its head.
  if (
    language === "css" &&
    place.depth === 2 &&
    place.taken.size === 0 &&
    /\.(?:page|phb)\b|^\s*\/\*[^*]*\*\/\s*$/.test(fence.value)
  )
    return [];
  const span = spanOf(fence, place.context);
  const meant = FENCES.has(language) || language.length < 5 ? undefined : nearest(language, FENCES.keys());
  if (meant && meant[0] === language[0]) {
    place.context.report(
      warning("unknown-block", span, `A “${language}” block is shown as code.`, `Did you mean “${meant}”?`),
    );
  }
  return [FENCES.get(language)?.(fence, place) ?? { type: "codeBlock", span, value: fence.value }];
}

function readGenerator(fence: Code, place: Place): GeneratorBlock | undefined {
  const settings = settingsOf(fence, place);
  if (!settings) return undefined;
  const name: Setting | undefined = settings.entries.find(({ key }) => key.value.toLowerCase() === "name")?.value;
  const wanted = (name?.type === "text" && name.value.trim()) || place.name;
  return { type: "generator", ...nameBlock(place, "generator", [wanted], fence), settings };
}

function readTracker(fence: Code, place: Place): Tracker | undefined {
  const { report } = place.context;
  const settings = settingsOf(fence, place);
  const values = settings && trackerSettings(settings, "a tracker", report);
  if (!values) return undefined;
  const { labels = [], entries = [], start = 0 } = values;
  const kind = values.kind ?? (labels.length > 0 ? "clock" : "counter");
  const size = Math.max(
    values.size ?? { counter: Math.max(10, start), clock: 1, flags: 6, roster: 6, list: 6 }[kind],
    entries.length,
  );
  const named = nameBlock(place, "tracker", [values.name ?? place.name], fence);
  if (labels.length === 0 && kind !== "counter" && kind !== "list") {
    report(
      error(
        "missing-setting",
        named.span,
        `A “${kind}” tracker needs labels.`,
        "For example, labels: [Dawn, Noon, Dusk]",
      ),
    );
  }
  if (start > size) {
    report(
      error("bad-setting", named.span, `This tracker starts at ${start}, but ends at ${size}.`, "Raise its “size”."),
    );
  }
  return { type: "tracker", ...named, kind, labels, entries, size, start };
}

function settingsOf(fence: Code, { context }: Place): SettingMap | undefined {
  return readYaml(fence.value, { file: context.file, line: lineOf(fence) + 1, column: 1 }, context.report);
}
