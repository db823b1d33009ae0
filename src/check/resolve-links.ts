import { type Span, warning } from "../diagnostics/diagnostic.ts";
import { generatorOf } from "../model/catalogue.ts";
import { slug } from "../model/id.ts";
import type { Image, Reference } from "../model/inline.ts";
import { inlineText } from "../model/plain-text.ts";
import { nameOfFile } from "./paths.ts";
import { lookUp, type Scope } from "./scope.ts";

export function resolveReference(reference: Reference, scope: Scope): Reference {
  const { form, destination, span } = reference;
  const [file] = /\.\w{2,5}(#.*)?$/.test(destination)
    ? scope.directory.files(destination.replace(/#.*/, ""), span.file)
    : [];
  if (file) return { ...reference, file };
  // Obsidian's users link to notes that they have yet to write, and only they embed notes or roll by link.
  const isLenient = scope.project.isVault || form !== "wiki";
  const purpose = form === "dice" ? "roll" : "link";
  const target =
    form === "markdown" ? followPath(reference, scope) : lookUp(destination, purpose, span, scope, isLenient)?.id;
  if (target === undefined) return reference;
  const generator = generatorOf(scope.catalogue.get(target))?.id;
  return { ...reference, target, ...(generator && { generator }) };
}

/** Some sites make `[Adhere](#adhere)`, alone in a cell, into the very anchor that it names. */
export function isOwnAnchor({ destination, children }: Reference, { names, document }: Scope): boolean {
  const isNamesake = destination.startsWith("#") && slug(destination) === slug(inlineText(children));
  return isNamesake && document !== undefined && names.within(document, destination.slice(1), "link").length === 0;
}

export function resolveImage(image: Image, { directory, report }: Scope): Image {
  const { source, span } = image;
  if (/^([a-z][a-z\d+.-]+:|\/\/)/i.test(source)) {
    const hint = "Save a copy beside your text and use its file name. Dicepress fetches nothing from the web.";
    report(warning("remote-image", span, "This picture is not in the project, so it cannot be shown.", hint));
    return image;
  }
  const [file] = [...directory.files(source, span.file), ...directory.files(source.replace(/[?#].*/, ""), span.file)];
  if (file) return { ...image, file };
  const hint = directory.spellings.files.suggest(
    nameOfFile(source),
    "Put the picture in the project's folder, or mend its path.",
  );
  report(warning("missing-image", span, `There is no picture at “${source}”.`, hint));
  return image;
}

/** A Markdown link may be meant for a wider site than this one, so a broken one is only a warning. */
function followPath({ destination, span, children }: Reference, scope: Scope): string | undefined {
  const { names, directory, document } = scope;
  const [, path = "", fragment = ""] = /^([^#?]*)(?:\?[^#]*)?#?(.*)$/s.exec(destination) ?? [];
  const [page] = path === "" ? [document] : names.pages(path, document);
  if (!page) {
    const [named] = /[/.]/.test(path) ? [] : names.find(destination, document, "link");
    if (named) return named.id;
    // A picture that links to itself is reported as a picture.
    if (children.some((child) => child.type === "image" && child.source === destination)) return undefined;
    const name = path.replace(/^.*\/(?=.)|\.md$/g, "");
    const advice = "Mend the path, or give a full address that starts with https://.";
    reportOnce(`There is no page at “${path}”.`, () => directory.spellings.names.suggest(name, advice), span, scope);
    return undefined;
  }
  const [inner] = fragment === "" || fragment === "top" ? [page] : names.within(page, fragment, "link");
  if (inner) return inner.id;
  const hint = (): string =>
    directory.spellings.names.suggest(fragment.replaceAll("-", " "), "Mend what follows the #, or take it away.");
  reportOnce(`“${page.name}” has no heading “${fragment}”.`, hint, span, scope);
  return path === "" ? undefined : page.id;
}

/** One page may link to the same missing place dozens of times. */
function reportOnce(message: string, hint: () => string, span: Span, { told, report }: Scope): void {
  if (told.has(message)) return;
  told.add(message);
  report(warning("broken-link", span, message, hint()));
}
