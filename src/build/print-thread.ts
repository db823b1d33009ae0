import { parentPort, workerData } from "node:worker_threads";
import { loadTypefaces } from "../project/fonts.ts";
import { loadDecoder, type Picture } from "../project/images.ts";
import type { Share } from "./print-threads.ts";
import { printerOf } from "./printer.ts";

const { orders, settings, root, pictures: sent } = workerData as Share;
// The main thread has reported whatever is wrong with the fonts.
const typefaces = loadTypefaces(settings.theme, root, () => {});
const pictures = new Map<string, Picture>();
for (const [file, picture] of sent) pictures.set(file, { ...picture, decode: (await loadDecoder())(picture.bytes) });
parentPort?.postMessage(await Promise.all(orders.map(printerOf(settings, typefaces, pictures))));
