/**
 * Names one thing in a project: a document (`malculmus`) or something in it (`malculmus#berries`). Ids are made from
 * titles, not positions, so that an edit elsewhere leaves them alone.
 */
export type Id = string;

export function idWithin(document: Id, anchor: string): Id {
  return `${document}#${anchor}`;
}

export function documentOf(id: Id): Id {
  const hash = id.indexOf("#");
  return hash === -1 ? id : id.slice(0, hash);
}

/** The HTML anchor of `id` on a page made from `document`. What is borrowed from another document keeps a prefix. */
export function anchorOf(id: Id, document: Id): string {
  return documentOf(id) === document ? id.slice(document.length + 1) : id.replace(/[#/]/g, "--");
}

/** Words as they are safe in an id, a file name or an address. */
export function slug(text: string): string {
  const words = text
    .normalize("NFC")
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}\p{M}]+/gu);
  return words ? [...words.join("-")].slice(0, 60).join("").replace(/-$/, "") : "untitled";
}

/** Names match whatever their capitals, spacing and punctuation. */
export function nameKey(name: string): string {
  return (
    name
      .normalize("NFKC")
      .toLowerCase()
      .replace(/['’]/g, "")
      .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
      .trim() || name.trim()
  );
}

/** Hands out each name once: the second "camp" becomes "camp-2". */
export class UniqueNames {
  readonly #taken = new Set<string>();
  readonly #uses = new Map<string, number>();

  claim(wanted: string): string {
    let uses = this.#uses.get(wanted) ?? 1;
    let name = wanted;
    while (this.#taken.has(name)) name = `${wanted}-${++uses}`;
    this.#uses.set(wanted, uses);
    this.#taken.add(name);
    return name;
  }
}
