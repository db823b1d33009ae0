import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

export function findChromium(): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = process.env.CHROME_BIN || onPath.find((path) => existsSync(path));
  if (!found) throw new Error("This needs Chromium. Install it, or set CHROME_BIN to its path.");
  return found;
}
