import type { Span } from "../diagnostics/diagnostic.ts";
import { parseExpression } from "../language/parse.ts";
import { type Image, type Inline, text } from "../model/inline.ts";
import type { Context } from "./context.ts";
import { readDice } from "./prose.ts";

const LONGEST_REQUEST = 500;
const PICTURE = /\.(?:png|jpe?g|gif|webp|avif|svg|tiff?|bmp)$/i;
const DICE_ROLLER = /^dice(?:[-+]|-mod)?:\s*(.+)$/s;
const ROLLED_LINK = /^([^[]*)\[\[([^\]|]+)(?:\|[^\]]*)?\]\]\s*(?:\^([\w-]+))?((?:\|[^|]*)*)$/;
const FLAG =
  /^(?:avg|none|form|noform|render|norender|nodice|round|floor|ceil|signed|line|link|xy|paragraph|text\(.*\))$/;

/** A Markdown link. One with an address that could run code shows as its words. */
export function readLink(url: string, children: Inline[], span: Span): Inline[] {
  const address = url.replace(/[\0- ]/g, (space) => (space === " " ? " " : "")).trim();
  if (/^(?:https?:\/\/|mailto:|tel:)/i.test(address)) return [{ type: "link", url: address, children }];
  if (address.startsWith("//")) return [{ type: "link", url: `https:${address}`, children }];
  if (/^[a-z][a-z\d+.-]*:|^#?$|\{[{%]/i.test(address)) return children;
  return [{ type: "reference", span, form: "markdown", destination: unescaped(address), children }];
}

/** `[[Note#Heading|alias]]` or `![[picture.png|200]]`. An embedded note becomes a reference to it. */
export function readWikiLink(written: string, span: Span): Inline {
  const [target = "", ...options] = written
    .replace(/^!?\[\[|\]\]$/g, "")
    .split(/\\?\|/)
    .map((part) => part.trim());
  const file = target.replace(/#.*/, "");
  if (written.startsWith("!") && PICTURE.test(file)) return readImage(file, `|${options.join("|")}`, span);
  const shown =
    options.join("|") ||
    target
      .replace(/#?\^[\w-]+$/, "")
      .replace(/^#/, "")
      .replaceAll("#", " › ");
  const children = [text(shown || target.replace(/^#?\^/, ""))];
  const form = written.startsWith("!") ? "embed" : "wiki";
  return { type: "reference", span, form, destination: withBlockAnchor(target), children };
}

/** Obsidian gives a width after the description: `![A map|200](map.png)`. */
export function readImage(url: string, description: string, span: Span, width?: string, title?: string): Image {
  const [, alt = "", size] = /^\|?(.*?)(?:\|?(?<=\|)(\d+)(?:x\d+)?)?$/s.exec(description) ?? [];
  const [, value, percent] = /^(\d+(?:\.\d+)?)(?:(%)|px)?$/.exec(width ?? size ?? "") ?? [];
  return {
    type: "image",
    span,
    source: unescaped(url.replace(/(?<=\.\w{3,4})#.*/, "")),
    alt,
    ...(title && { title }),
    ...(Number(value) > 0 && { width: { value: Number(value), unit: percent ? "%" : "px" } }),
  };
}

/** The inline code of Obsidian's Dice Roller, if that is what `code` is. */
export function readDiceRoller(code: string, span: Span, context: Context): Inline | undefined {
  const request = code.length > LONGEST_REQUEST ? undefined : DICE_ROLLER.exec(code)?.[1]?.trim();
  if (request === undefined) return undefined;
  const [, prefix, note, block, options = ""] = ROLLED_LINK.exec(request) ?? [];
  const count = prefix?.trim();
  if (note === undefined) {
    const written = request.replace(/\s*\|.*/s, "").replace(/(?<=\d)%/, "");
    const expression = readDice(written, span, context);
    return expression ? { type: "bareRoll", span, written, expression } : text(written);
  }
  const destination = withBlockAnchor(block ? `${note}^${block}` : note);
  const column = options.split("|").find((option) => option.trim() !== "" && !FLAG.test(option.trim()));
  const written = `${count ? `${count} x ` : ""}[[${destination}]]${column ? `.[[${column.trim()}]]` : ""}`;
  const reading = count || column ? parseExpression(written) : undefined;
  // The ids that Obsidian makes up say nothing.
  const named = destination.replace(/(?<=.)#\^(?=[a-z]*\d)[\da-z]{6}$/, "");
  const children = [text(named.replace(/^.*[#/]\^?/, "").replaceAll("-", " "))];
  if (reading?.ok) return { type: "bracedRoll", span, written, expression: reading.value, instruction: children };
  return { type: "reference", span, form: "dice", destination, children };
}

/** The `^id` of each block that a Dice Roller link in a file's text rolls. */
export function rolledBlocksIn(source: string): string[] {
  return [...source.matchAll(/`dice[-+mod]*:[^`^\n]{0,300}(\^[\w-]+)/g)].map(([, id = ""]) => id);
}

function withBlockAnchor(destination: string): string {
  return destination.replace(/#?\^(?=[\w-]+$)/, "#^");
}

function unescaped(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    // A lone percent sign is part of the name.
    return address;
  }
}
