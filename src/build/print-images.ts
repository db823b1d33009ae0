import { promisify } from "node:util";
import { deflate as deflateThen } from "node:zlib";
import type { SetBook } from "../layout/page.ts";
import type { PrintImage, Samples } from "../pdf/paint.ts";
import type { Picture } from "../project/images.ts";

const PIXELS_PER_POINT = 300 / 72;
/** Line art shows its steps at the resolution that suits photographs. */
const SVG_PIXELS_PER_POINT = 600 / 72;
/** Sizes go up by so many pixels, so that books which show a drawing at nearly one size can share it. */
const SVG_STEP = 400;
const MOST_SVG_PIXELS = 20_000_000;
const STRAY_PIXELS = 20;
const JPEG = { quality: 88, chromaSubsampling: "4:4:4" };
/** Exact pixels are kept unless they take this many times a JPEG's room, as a photograph's do. */
const WORTH_KEEPING_EXACT = 2.5;

/** Works off the main thread, so it keeps a second core busy. */
export const deflate: (bytes: Uint8Array) => Promise<Uint8Array> = promisify(deflateThen);

/** Makes pictures ready for PDFs, each once at each size, however many books and file names it has. */
export class PrintImages {
  /** By the picture's hash, and then by its size in pixels. */
  readonly #made = new Map<string, Map<string, Promise<PrintImage>>>();

  keepOnly(pictures: readonly Picture[]): void {
    const wanted = new Set(pictures.map(({ hash }) => hash));
    for (const hash of this.#made.keys()) if (!wanted.has(hash)) this.#made.delete(hash);
  }

  /** By file, each at the largest size at which the book shows it. */
  async placedIn({ pages }: SetBook, pictures: ReadonlyMap<string, Picture>): Promise<Map<string, PrintImage>> {
    const placed = new Map<string, Picture>();
    const scales = new Map<string, number>();
    for (const item of pages.flatMap(({ items }) => items.filter((each) => each.type === "image"))) {
      const picture = pictures.get(item.file);
      if (!picture) continue;
      const { hash, width, height } = picture;
      placed.set(item.file, picture);
      scales.set(hash, Math.max(scales.get(hash) ?? 0, item.width / width, item.height / height));
    }
    const images = new Map<string, PrintImage>();
    for (const [file, picture] of placed) {
      const [width, height] = pixelsFor(picture, scales.get(picture.hash) ?? 1);
      const sizes = this.#made.get(picture.hash) ?? new Map<string, Promise<PrintImage>>();
      const image = sizes.get(`${width} ${height}`) ?? printImage(picture, width, height);
      this.#made.set(picture.hash, sizes.set(`${width} ${height}`, image));
      images.set(file, await image);
    }
    return images;
  }
}

function pixelsFor({ format, width, height }: Picture, pointsPerPixel: number): [number, number] {
  const longest = Math.max(width, height);
  const scale =
    format === "svg"
      ? Math.min(
          (Math.ceil((longest * pointsPerPixel * SVG_PIXELS_PER_POINT) / SVG_STEP) * SVG_STEP) / longest,
          Math.sqrt(MOST_SVG_PIXELS / (width * height)),
        )
      : Math.min(pointsPerPixel * PIXELS_PER_POINT, 1);
  return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
}

async function printImage({ format, decode }: Picture, width: number, height: number): Promise<PrintImage> {
  const rgba = await decode()
    .resize(width, height, { fit: "fill" })
    .toColourspace("srgb")
    .ensureAlpha()
    .raw()
    .toBuffer();
  const { colours, channels, opacities } = separated(rgba);
  const mask = opacities && (await packed(opacities, width, format === "svg"));
  const image = { width, height, isGrey: channels === 1, mask };
  if (format === "svg") return { ...image, isJpeg: false, ...(await packed(colours, width, image.isGrey)) };

  const { default: sharp } = await import("sharp");
  const pixels = sharp(colours, { raw: { width, height, channels } }).toColourspace(image.isGrey ? "b-w" : "srgb");
  const [jpeg, exact] = await Promise.all([pixels.jpeg(JPEG).toBuffer(), format !== "jpeg" && deflate(colours)]);
  return exact && exact.length <= jpeg.length * WORTH_KEEPING_EXACT
    ? { ...image, isJpeg: false, bits: 8, data: exact }
    : { ...image, isJpeg: true, bits: 8, data: jpeg };
}

/** Pure line art is stored a bit to a pixel, as a press would print it, at a tenth of the size. */
async function packed(samples: Uint8Array, width: number, mayBeLineArt: boolean): Promise<Samples> {
  if (!mayBeLineArt || !isLineArt(samples, width)) return { bits: 8, data: await deflate(samples) };
  return { bits: 1, data: await deflate(bitsOf(samples, width)) };
}

function bitsOf(samples: Uint8Array, width: number): Uint8Array {
  const bytes = new Uint8Array((samples.length / width) * Math.ceil(width / 8));
  // Bits past a row's end are ignored, so they may hold the start of the next row, or this padding.
  const padded = Buffer.concat([samples], samples.length + 8);
  const view = new DataView(padded.buffer, padded.byteOffset, padded.length);
  for (let row = 0, to = 0; row < samples.length; row += width) {
    for (let at = row; at < row + width; at += 8)
      bytes[to++] = (topBits(view.getInt32(at)) << 4) | topBits(view.getInt32(at + 4));
  }
  return bytes;
}

/** The top bit of each of four bytes, which the multiplication shifts together. */
function topBits(word: number): number {
  return Math.imul(word & 0x80808080, 0x00204081) >>> 28;
}

/** Whether its greys are only the softened edges of black shapes: there are few, and they form no patches. */
function isLineArt(samples: Uint8Array, width: number): boolean {
  let greys = 0;
  let inPatches = 0;
  // Every third pixel is enough to judge by.
  for (let at = 0; at + width + 1 < samples.length; at += 3) {
    const level = samples[at];
    if (level === 0 || level === 255) continue;
    greys += 3;
    if (level === samples[at + 1] && level === samples[at + width] && level === samples[at + width + 1]) inPatches++;
  }
  return inPatches < STRAY_PIXELS && greys < samples.length / 8;
}

/** A picture with no colour gets one channel, so that it prints in black ink alone. */
function separated(rgba: Buffer): { colours: Uint8Array; channels: 1 | 3; opacities?: Uint8Array } {
  const { greys, opacities, hasColour } = greysOf(rgba);
  const isOpaque = Buffer.alloc(opacities.length, 255).equals(opacities);
  return { colours: hasColour ? rgbOf(rgba) : greys, channels: hasColour ? 3 : 1, ...(!isOpaque && { opacities }) };
}

function greysOf(rgba: Buffer): { greys: Uint8Array; opacities: Uint8Array; hasColour: boolean } {
  const pixels = new DataView(rgba.buffer, rgba.byteOffset, rgba.length);
  const greys = new Uint8Array(rgba.length / 4);
  const opacities = new Uint8Array(greys.length);
  const found = { greys, opacities, hasColour: false };
  for (let at = 0; at < greys.length; at++) {
    const pixel = pixels.getInt32(at * 4, true);
    greys[at] = pixel;
    opacities[at] = pixel >> 24;
    if (((pixel >> 8) & 0xffff) !== (pixel & 0xffff) && pixel >> 24 !== 0) found.hasColour = true;
  }
  return found;
}

function rgbOf(rgba: Buffer): Uint8Array {
  const rgb = new Uint8Array((rgba.length / 4) * 3);
  for (let to = 0, at = 0; at < rgba.length; at++) if ((at & 3) !== 3) rgb[to++] = rgba[at] ?? 0;
  return rgb;
}
