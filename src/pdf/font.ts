import * as hb from "harfbuzzjs";
import type { Features, Typeface } from "../layout/typeface.ts";

/** A glyph of a shaped word. Lengths are thousandths of the type size, as PDF counts them. */
export interface Glyph {
  readonly id: number;
  /** The characters that it stands for. Where several glyphs share them, the first has them all. */
  readonly text: string;
  readonly advance: number;
  readonly dx: number;
  readonly dy: number;
}

interface Shaped {
  readonly width: number;
  readonly infos: readonly hb.GlyphInfo[];
  readonly positions: readonly hb.GlyphPosition[];
}

interface Opened {
  readonly bytes: Uint8Array;
  readonly face: hb.Face;
  readonly font: hb.Font;
  readonly characters: ReadonlySet<number>;
}

/** HarfBuzz hides these, or makes them from the font's plain space. */
const NEEDS_NO_GLYPH = /[\p{Default_Ignorable_Code_Point}\p{Zs}]/u;
const NON_BREAKING_HYPHEN = 0x2011;
const HYPHEN = 0x2010;

const buffer = new hb.Buffer();
buffer.setClusterLevel(hb.ClusterLevel.MONOTONE_CHARACTERS);
buffer.setFlags(hb.BufferFlag.REMOVE_DEFAULT_IGNORABLES);

/** A TTF or OTF file, read when it is first asked something. Layout and the painter see the same shaped words. */
export class Font implements Typeface {
  readonly id: string;
  readonly #read: () => Uint8Array;
  #opened: Opened | undefined;
  readonly #metrics = new Map<hb.MetricsTag, number>();
  readonly #styles = new Map<Features, { features: hb.Feature[]; words: Map<string, Shaped> }>();

  constructor(id: string, read: () => Uint8Array) {
    this.id = id;
    this.#read = read;
  }

  get bytes(): Uint8Array {
    return this.#open().bytes;
  }

  get ascent(): number {
    return this.#metric(hb.MetricsTag.HORIZONTAL_ASCENDER);
  }

  /** How far below the baseline, so positive. */
  get descent(): number {
    return -this.#metric(hb.MetricsTag.HORIZONTAL_DESCENDER);
  }

  get capHeight(): number {
    return this.#metric(hb.MetricsTag.CAP_HEIGHT);
  }

  /** Whether it has characters, and outlines of a kind that a PDF can hold. */
  get hasOutlines(): boolean {
    return this.#open().characters.size > 0 && this.#hasTable("hmtx") && (this.#hasTable("glyf") || this.isCff);
  }

  /** Whether its outlines are PostScript's rather than TrueType's. */
  get isCff(): boolean {
    return this.#hasTable("CFF ");
  }

  has(codePoint: number): boolean {
    const { characters } = this.#open();
    if (characters.has(codePoint)) return true;
    if (codePoint === NON_BREAKING_HYPHEN) return characters.has(HYPHEN);
    return characters.has(0x20) && NEEDS_NO_GLYPH.test(String.fromCodePoint(codePoint));
  }

  measure(word: string, features: Features): number {
    return this.#shape(word, features).width;
  }

  /** From left to right. */
  glyphsOf(word: string, features: Features): Glyph[] {
    const { infos, positions } = this.#shape(word, features);
    const scale = 1000 / this.#open().face.upem;
    const backwards = (infos[0]?.cluster ?? 0) > (infos.at(-1)?.cluster ?? 0);
    const step = backwards ? -1 : 1;
    return infos.map(({ codepoint, cluster }, index) => {
      let next = index;
      while (infos[next]?.cluster === cluster) next += step;
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
      const text = infos[index - step]?.cluster === cluster ? "" : word.slice(cluster, infos[next]?.cluster);
      return { id: codepoint, text, advance: xAdvance * scale, dx: xOffset * scale, dy: yOffset * scale };
    });
  }

  /** A glyph's advance before kerning, in thousandths of the type size. */
  widthOf(glyph: number): number {
    const { font, face } = this.#open();
    return (font.glyphHAdvance(glyph) * 1000) / face.upem;
  }

  #shape(word: string, features: Features): Shaped {
    let style = this.#styles.get(features);
    if (!style) {
      style = { features: features.split(",").flatMap((tag) => hb.Feature.fromString(tag) ?? []), words: new Map() };
      this.#styles.set(features, style);
    }
    const known = style.words.get(word);
    if (known) return known;

    const { font, face } = this.#open();
    buffer.clearContents();
    buffer.addText(word);
    buffer.guessSegmentProperties();
    hb.shape(font, buffer, style.features);
    const positions = buffer.getGlyphPositions();
    const width = positions.reduce((sum, { xAdvance }) => sum + xAdvance, 0) / face.upem;
    const shaped = { width, infos: buffer.getGlyphInfos(), positions };
    style.words.set(word, shaped);
    return shaped;
  }

  #hasTable(tag: string): boolean {
    return this.#open().face.referenceTable(tag) !== undefined;
  }

  #metric(tag: hb.MetricsTag): number {
    const { font, face } = this.#open();
    const metric = this.#metrics.get(tag) ?? font.getMetricPositionWithFallback(tag) / face.upem;
    this.#metrics.set(tag, metric);
    return metric;
  }

  #open(): Opened {
    if (!this.#opened) {
      const bytes = this.#read();
      const face = new hb.Face(new hb.Blob(bytes));
      const characters = new Set(face.collectUnicodes());
      this.#opened = { bytes, face, font: new hb.Font(face), characters };
    }
    return this.#opened;
  }
}
