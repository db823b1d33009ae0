import { once } from "node:events";
import { relative, sep } from "node:path";
import { watch } from "chokidar";
import { isNeverSource } from "../../project/disk.ts";

/** Long enough for an editor to finish a save that takes several steps. */
const SETTLING_MS = 15;
const EDITORS_OWN = /(~|\.(swp|swx|tmp|crswap)|#)$/;

/** Calls `changed` soon after anything under `root` changes, once it has started watching. */
export async function watchSources(
  root: string,
  depth: number | undefined,
  changed: () => void,
  failed: (code: string) => void,
): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const watcher = watch(root, {
    depth,
    ignoreInitial: true,
    disableGlobbing: true,
    followSymlinks: false,
    ignored: (path) => relative(root, path).split(sep).some(isNeverSource) || (path !== root && EDITORS_OWN.test(path)),
  });
  const soon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(changed, SETTLING_MS);
  };
  // Chokidar drops a second change within 50 ms of the first, but the raw events have it.
  watcher.on("all", soon).on("raw", (_, name) => isNeverSource(name ?? "") || soon());
  watcher.on("error", (failure: NodeJS.ErrnoException) => failed(failure.code ?? failure.message));
  await once(watcher, "ready").catch(() => {});
}
