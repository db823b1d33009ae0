import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { ProjectSettings } from "../model/project.ts";
import type { Picture } from "../project/images.ts";
import { inPackage } from "../site/packaged.ts";
import type { Order, Printed } from "./printer.ts";

/** What a thread is started with. */
export interface Share {
  readonly orders: readonly Order[];
  readonly settings: ProjectSettings;
  readonly root: string;
  readonly pictures: readonly (readonly [file: string, picture: Omit<Picture, "decode">])[];
}

/** Gives each thread a run of the orders, since neighbours share their pictures and most of their words. */
export function printInThreads(
  orders: readonly Order[],
  threads: number,
  common: Omit<Share, "orders">,
): Promise<Printed>[] {
  const size = Math.ceil(orders.length / threads);
  return Array.from({ length: threads }, (_, thread) => orders.slice(thread * size, (thread + 1) * size)).flatMap(
    (own) => {
      const workerData: Share = { ...common, orders: own };
      const answer = once(new Worker(inPackage("dist/print-thread.js"), { workerData }), "message");
      return own.map(async (_, at): Promise<Printed> => (await answer)[0][at]);
    },
  );
}
