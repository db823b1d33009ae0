import type { Reference } from "pdfkit";
import type { Structure } from "../layout/page.ts";
import type { PdfFile } from "./file.ts";

interface Element {
  readonly reference: Reference;
  readonly kids: unknown[];
}

const DOCUMENT: Structure = { role: "Document" };

/** The tree of a book's logical structure, which screen readers follow. Parts are added in reading order. */
export class Tags {
  readonly #file: PdfFile;
  readonly #root: Reference;
  readonly #elements = new Map<Structure, Element>();
  /** The way back from content to structure: for a link its element, and for a page those of its marked stretches. */
  readonly #owners: (Reference | Reference[])[] = [];

  constructor(file: PdfFile) {
    this.#file = file;
    this.#root = file.document.ref({ Type: "StructTreeRoot" });
  }

  /** Gives the way to add each of the page's marked stretches of content, in turn. */
  openPage(page: Reference): (owner: Structure) => void {
    const owners: Reference[] = [];
    Object.assign(page.data, { StructParents: this.#owners.push(owners) - 1, Tabs: "S" });
    return (owner) => {
      const { reference, kids } = this.#elementFor(owner);
      const id = owners.push(reference) - 1;
      reference.data.Pg ??= page;
      kids.push(reference.data.Pg === page ? id : { Type: "MCR", Pg: page, MCID: id });
    };
  }

  addLink(owner: Structure | undefined, annotation: Reference, page: Reference): void {
    const { reference, kids } = this.#elementFor(owner?.role === "Link" ? owner : { role: "Link", parent: owner });
    kids.push({ Type: "OBJR", Obj: annotation, Pg: page });
    annotation.data.StructParent = this.#owners.push(reference) - 1;
  }

  end(): void {
    Object.assign(this.#root.data, {
      K: this.#elementFor(DOCUMENT).reference,
      ParentTree: this.#file.add({ Nums: this.#owners.flatMap((owner, key) => [key, owner]) }),
      ParentTreeNextKey: this.#owners.length,
    });
    for (const { reference } of this.#elements.values()) reference.end();
    // pdfkit ends these two itself.
    Object.assign(this.#file.catalog, {
      StructTreeRoot: this.#root,
      MarkInfo: this.#file.document.ref({ Marked: true }),
    });
  }

  #elementFor(wanted: Structure): Element {
    const structure = wanted.role === DOCUMENT.role ? DOCUMENT : wanted;
    const known = this.#elements.get(structure);
    if (known) return known;
    const parent = structure === DOCUMENT ? undefined : this.#elementFor(structure.parent ?? DOCUMENT);
    const kids: unknown[] = [];
    const reference = this.#file.document.ref({ S: structure.role, P: parent?.reference ?? this.#root, K: kids });
    if (structure.alt) reference.data.Alt = new String(structure.alt);
    parent?.kids.push(reference);
    const element = { reference, kids };
    this.#elements.set(structure, element);
    return element;
  }
}
