import sharp from "sharp";

/** A picture of one colour, ready to be given a format. */
export function plain(width: number, height: number, background = "teal") {
  return sharp({ create: { width, height, channels: 4, background } });
}

export function svg(content: string, width = 100, height = 50) {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`;
}
