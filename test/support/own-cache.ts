import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Keeps every command that the tests run out of the user's own cache. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), "dicepress-cache-"));
  process.env.DICEPRESS_CACHE = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
