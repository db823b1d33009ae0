import { editorOf } from "./inputs.ts";
import { type Bench, CLI, type Cost } from "./measure.ts";
import { Watcher } from "./watcher.ts";

/** The time from saving a file until `dicepress serve` has sent the whole of the new `path`. */
export async function editInServe(bench: Bench, project: string, path: string): Promise<Cost> {
  const serve = new Watcher(bench, [CLI, "serve", "--port", "0"], project);
  try {
    const address = (await serve.says(/http:\S+/)).replace("localhost", "127.0.0.1") + path;
    const edit = editorOf(project);
    let last = Buffer.alloc(0);
    return await serve.costOf(async () => {
      edit();
      await serve.says(/^Built in/);
      const response = await fetch(address);
      const bytes = Buffer.from(await response.arrayBuffer());
      if (!response.ok || bytes.equals(last)) throw new Error(`The edit did not reach ${address}`);
      last = bytes;
    });
  } finally {
    serve.stop();
  }
}
