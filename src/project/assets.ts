import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Report, startOf, warning } from "../diagnostics/diagnostic.ts";
import { openPicture, type Picture } from "./images.ts";

interface Asset {
  readonly path: string;
  readonly content: Uint8Array | string;
  /** Only a picture has one. */
  readonly size?: { readonly width: number; readonly height: number };
}

const PICTURE = /\.(png|jpe?g|webp|gif|svg|avif)$/i;
/** Neither a browser nor a web server runs these. */
const HARMLESS =
  /\.(pdf|epub|zip|txt|csv|tsv|json|ya?ml|rtf|docx|xlsx|pptx|od[tspg]|mp[34]|m4a|ogg|opus|wav|flac|webm|tiff?|bmp|psd|[to]tf|woff2?|stl|dd2vtt|uvtt)$/i;
/** Sharp on a large screen, and enough to zoom into a map. */
const WIDEST = 3200;

/** A copy of one of the project's files that is safe to publish, unless it cannot be read. `loadPictures` tells of pictures. */
export async function readAsset(file: string, root: string, report: Report): Promise<Asset | undefined> {
  const path = join(root, file);
  if (!PICTURE.test(file)) {
    const content = await readFile(path).catch((thrown) => reportLeftOut(file, thrown, report));
    return content && { path: HARMLESS.test(file) ? file : `${file}.txt`, content };
  }
  const picture = await openPicture(path);
  if (typeof picture === "string") return undefined;
  const { format, width, height } = picture;
  const isSvg = format === "svg";
  // A browser picks its decoder by the ending, where SVG is concerned.
  const ending = isSvg === /\.svg$/i.test(file) ? "" : `.${format}`;
  return {
    path: file + ending,
    content: isSvg ? inertSvg(picture) : await forScreens(picture),
    size: { width, height },
  };
}

function reportLeftOut(file: string, { code }: NodeJS.ErrnoException, report: Report): undefined {
  const [fault, hint] =
    code === "ERR_FS_FILE_TOO_LARGE"
      ? ["is larger than 2 GB", "Publish it somewhere else, and link to its web address."]
      : [`cannot be read (${code})`, "Check that you are allowed to open it."];
  report(warning("file-left-out", startOf(file), `This file ${fault}, so it is left out of the site.`, hint));
}

/** Browsers run no script and fetch nothing in an SVG that is shown as an image, even if its wrapper is opened alone. */
function inertSvg({ bytes, width, height }: Picture): string {
  const size = `width="${width}" height="${height}"`;
  const image = `<image ${size} href="data:image/svg+xml;base64,${bytes.toString("base64")}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}">${image}</svg>\n`;
}

/** The file itself, unless it is huge, is made for a press, or carries camera data, which may say where its author lives. */
async function forScreens({ bytes, width, decode }: Picture): Promise<Uint8Array> {
  const { exif, xmp, iptc, space, pages = 1 } = await decode().metadata();
  if (width <= WIDEST && space !== "cmyk" && !exif && !xmp && !iptc) return bytes;
  return decode(pages > 1)
    .resize({ width: WIDEST, withoutEnlargement: true })
    .toBuffer();
}
