import { bindEdition } from "../../edition/bind.ts";
import {
  PRESS,
  PRESS_KIT,
  PRESS_PATH,
  PRESS_TYPE,
  PRESS_TYPE_PATH,
  type PressKit,
  pressKitPath,
} from "../../html/press.ts";
import { linkBetween } from "../../html/urls.ts";
import type { Book } from "../../model/book.ts";
import { catalogueOf } from "../../model/catalogue.ts";
import type { Document } from "../../model/document.ts";
import { slug } from "../../model/id.ts";
import type { PrintOutput } from "../../pdf/press.ts";
import { loadScript, on } from "../dom.ts";
import type { Order, print } from "../press/press.ts";
import { saveFile } from "../save-file.ts";
import type { Desk } from "./desk.ts";

const UNLOADED = "The code that makes PDFs could not be loaded. Try again once you are online.";
const FROM_DISK =
  "This adventure has a large picture, which a page on a disk may not read. Use the published site, or “dicepress serve”.";
const MISSING_TYPE =
  "Some characters could not be printed, and show as [?]. The build has more fonts, if you keep this edition in the project.";

/** Makes the edition's PDFs in the browser. The code and fonts for that are fetched at the first tap. */
export function offerDownloads(desk: Desk): void {
  let isBusy = false;
  on("click", "[data-pdf]", async ({ dataset }) => {
    if (isBusy) return;
    isBusy = true;
    const status = document.getElementById("_printing") as HTMLElement;
    status.textContent = "Making the PDF…";
    try {
      status.textContent = await download(desk, dataset.pdf as PrintOutput);
    } catch (thrown) {
      const { name, message } = thrown as Error;
      status.textContent = name === "SecurityError" ? FROM_DISK : `The PDF could not be made. ${message}`;
    }
    isBusy = false;
  });
}

/** Gives what the reader should be told. */
async function download(desk: Desk, output: PrintOutput): Promise<string> {
  const root = new URL(".", new URL(linkBetween(desk.page.path, "index.html"), location.href));
  const [press, type, kit] = await Promise.all([
    loaded(PRESS, PRESS_PATH, root),
    loaded(PRESS_TYPE, PRESS_TYPE_PATH, root),
    loaded(PRESS_KIT, pressKitPath(desk.play.save.of.adventure), root),
  ]);
  const book = bookOf(desk, kit as PressKit);
  const codes = new Set<string>();
  const order = { book, output, kit, type, root } as Order;
  const bytes = await (press as typeof print)(order, ({ code }) => codes.add(code));
  const name = `${book.id}${output === "reading" ? "" : `-${output}`}.pdf`;
  saveFile(name, bytes as Uint8Array<ArrayBuffer>, "application/pdf");
  return codes.has("missing-glyph") ? `Made ${name}. ${MISSING_TYPE}` : `Made ${name}.`;
}

/** What the script at `path` leaves in a global. */
async function loaded(global: string, path: string, root: URL): Promise<unknown> {
  if (!(global in self || (await loadScript(new URL(linkBetween("", path), root).href)))) throw new Error(UNLOADED);
  return Reflect.get(self, global);
}

/** The back cover leads to the edition's page if the site has one, and otherwise to the adventure's. */
function bookOf({ edition, bench, keying, play }: Desk, { settings, chapters, entries }: PressKit): Book {
  const catalogue = new Map([...catalogueOf(entries), ...bench.catalogue]);
  const sources = chapters.map((id) => catalogue.get(id) as Document);
  const published = keying.pages.editions.find(([seed]) => seed === edition.seed)?.[1].replace(/\.html$/, "");
  const names = { id: slug(edition.document.id), title: play.save.of.title, page: published ?? edition.source };
  return bindEdition(names, edition, bench.generator, sources, { settings, catalogue });
}
