import { warning } from "../diagnostics/diagnostic.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { generatorOf } from "../model/catalogue.ts";
import type { Image, Reference } from "../model/inline.ts";
import { lookUp, type Scope } from "./scope.ts";

export function resolveReference(reference: Reference, scope: Scope): Reference {
  const { form, destination, span } = reference;
  const [file] = /\.\w{2,5}(#.*)?$/.test(destination)
    ? scope.files.find(destination.replace(/#.*/, ""), span.file)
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

export function resolveImage(image: Image, { project, files, report }: Scope): Image {
  const { source, span } = image;
  if (/^([a-z][a-z\d+.-]+:|\/\/)/i.test(source)) {
    const hint = "Save a copy beside your text and use its file name. Dicepress fetches nothing from the web.";
    report(warning("remote-image", span, "This picture is not in the project, so it cannot be shown.", hint));
    return image;
  }
  const [file] = [...files.find(source, span.file), ...files.find(source.replace(/[?#].*/, ""), span.file)];
  if (file) return { ...image, file };
  const name = (path: string): string => path.replace(/^.*[\\/]/, "");
  const hint = didYouMean(
    name(source),
    project.files.map(name),
    "Put the picture in the project's folder, or mend its path.",
  );
  report(warning("missing-image", span, `There is no picture at “${source}”.`, hint));
  return image;
}

/** A Markdown link may be meant for a wider site than this one, so a broken one is only a warning. */
function followPath({ destination, span }: Reference, { names, document, report }: Scope): string | undefined {
  const [, path = "", fragment = ""] = /^([^#?]*)(?:\?[^#]*)?#?(.*)$/s.exec(destination) ?? [];
  const [page] = path === "" ? [document] : names.pages(path, document);
  if (!page) {
    const [named] = /[/.]/.test(path) ? [] : names.find(destination, document, "link");
    if (named) return named.id;
    const hint = didYouMean(
      path.replace(/^.*\/(?=.)|\.md$/g, ""),
      names.spellings,
      "Mend the path, or give a full address that starts with https://.",
    );
    report(warning("broken-link", span, `There is no page at “${path}”.`, hint));
    return undefined;
  }
  const [inner] = fragment === "" || fragment === "top" ? [page] : names.within(page, fragment, "link");
  if (inner) return inner.id;
  const hint = didYouMean(fragment.replaceAll("-", " "), names.spellings, "Mend what follows the #, or take it away.");
  report(warning("broken-link", span, `“${page.name}” has no heading “${fragment}”.`, hint));
  return path === "" ? undefined : page.id;
}
