import type { KitPicture } from "../../html/press.ts";
import { linkBetween } from "../../html/urls.ts";
import type { PrintImage } from "../../pdf/paint.ts";
import { packed, pixelsFor, scalesIn, separated } from "../../pdf/pictures.ts";
import type { Press } from "../../pdf/press.ts";

const JPEG = { type: "image/jpeg", quality: 0.9 };

export async function deflate(bytes: Uint8Array): Promise<Uint8Array> {
  const stream = new Blob([bytes as Uint8Array<ArrayBuffer>]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Makes a book's pictures ready for its PDF, with the browser's decoders in place of the build's. */
export function imagesFor(pictures: ReadonlyMap<string, KitPicture>, root: URL): Press["imagesFor"] {
  return async (book) => {
    const images = new Map<string, PrintImage>();
    for (const [file, scale] of scalesIn(book, pictures))
      images.set(file, await printImage(pictures.get(file) as KitPicture, scale, root));
    return images;
  };
}

async function printImage(picture: KitPicture, scale: number, root: URL): Promise<PrintImage> {
  const { address, format } = picture;
  const [width, height] = pixelsFor(picture, scale);
  const image = new Image();
  image.src = address.startsWith("data:") ? address : new URL(linkBetween("", address), root).href;
  await image.decode();
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  if (format === "jpeg") {
    const data = new Uint8Array(await (await canvas.convertToBlob(JPEG)).arrayBuffer());
    return { width, height, isGrey: false, isJpeg: true, bits: 8, data };
  }
  const { colours, channels, opacities } = separated(
    new Uint8Array(context.getImageData(0, 0, width, height).data.buffer),
  );
  const [isGrey, isSvg] = [channels === 1, format === "svg"];
  const mask = opacities && (await packed(opacities, width, isSvg, deflate));
  return { width, height, isGrey, isJpeg: false, mask, ...(await packed(colours, width, isSvg && isGrey, deflate)) };
}
