import type { OutputFile } from "../model/book.ts";
import type { SiteInput } from "./input.ts";

export const TEMPLATES_FOLDER = "templates/";

/** What an author's `templates` folder adds to the site's own looks, or puts in their place. */
interface Overrides {
  readonly layouts: Readonly<Record<string, string>>;
  readonly css: string;
  readonly assets: readonly OutputFile[];
}

export async function readOverrides({ projectFiles, readAsset }: SiteInput): Promise<Overrides> {
  const layouts: [string, string][] = [];
  const assets: OutputFile[] = [];
  let css = "";
  for (const file of projectFiles.filter((each) => each.startsWith(TEMPLATES_FOLDER))) {
    const name = file.slice(TEMPLATES_FOLDER.length);
    const copy = /^assets\/|\.liquid$|^style\.css$/.test(name) ? await readAsset(file) : undefined;
    if (!copy) continue;
    const { path, content } = copy;
    const text = (): string => (typeof content === "string" ? content : new TextDecoder().decode(content));
    if (name.startsWith("assets/")) assets.push({ path: path.slice(TEMPLATES_FOLDER.length), content });
    else if (name === "style.css") css = text();
    else layouts.push([name, text()]);
  }
  return { layouts: Object.fromEntries(layouts), css, assets };
}
