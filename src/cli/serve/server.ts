import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { isIP } from "node:net";
import { unescape as decoded } from "node:querystring";
import { lookup } from "mrmime";
import { PREVIEW_FOLDER, type PreviewNews } from "../../browser/preview/news.ts";
import type { OutputFile } from "../../model/book.ts";
import { inPackage } from "../../site/packaged.ts";

/** What the server shows. It reads nothing else, so no address can reach past the output. */
interface Shown {
  file(path: string): Promise<OutputFile["content"] | undefined>;
  newsFor(page: string): PreviewNews;
}

const NOT_FOUND = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>No such page</title><body style="font:1.1rem system-ui;margin:3rem"><h1>No such page</h1>
<p>Its file may have been renamed, or may not have built yet. <a href="/">Go to the front page.</a></p></body></html>`;

/** Serves a preview, and tells each open page when there is news. */
export class PreviewServer {
  readonly http: Server;
  readonly #listeners = new Map<ServerResponse, string>();
  readonly #shown: Shown;
  readonly #names: readonly string[];

  /** `names` are what it may be called beside an address. Another site could point any other name here, and read it. */
  constructor(shown: Shown, names: readonly string[]) {
    this.#shown = shown;
    this.#names = names;
    this.http = createServer((request, response) => {
      this.#answer(request, response).catch((thrown) => response.writeHead(500).end(String(thrown)));
    });
  }

  announce(): void {
    for (const [response, page] of this.#listeners) this.#tell(response, page);
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const send = (status: number, path: string, content: OutputFile["content"]): void => {
      const type = lookup(path) ?? "application/octet-stream";
      response.writeHead(status, {
        "content-type": type.startsWith("text/") ? `${type}; charset=utf-8` : type,
        "cache-control": "no-store",
        "x-content-type-options": "nosniff",
      });
      response.end(content);
    };
    const url = URL.parse(`http://${request.headers.host}${request.url}`);
    if (!url || !(isIP(url.hostname.replace(/^\[|\]$/g, "")) || this.#names.includes(url.hostname)))
      return send(403, "refusal.txt", "Open the preview at the address that `dicepress serve` printed.");
    const path = pathOf(url.pathname);
    if (path === `${PREVIEW_FOLDER}/preview.js`)
      return send(200, path, readFileSync(inPackage("dist/browser/preview.js")));
    if (path === `${PREVIEW_FOLDER}/news`) {
      const page = pathOf(url.searchParams.get("page") ?? "");
      response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" });
      this.#listeners.set(response, page);
      response.on("close", () => this.#listeners.delete(response));
      return this.#tell(response, page);
    }

    const content = await this.#shown.file(path);
    if (content !== undefined && !path.endsWith(".html")) return send(200, path, content);
    const { build } = this.#shown.newsFor(path);
    const script = `<script src="/${PREVIEW_FOLDER}/preview.js" data-build="${build}" defer></script>`;
    send(
      content === undefined ? 404 : 200,
      "page.html",
      Buffer.concat([Buffer.from(content ?? NOT_FOUND), Buffer.from(script)]),
    );
  }

  #tell(response: ServerResponse, page: string): void {
    response.write(`retry: 500\ndata: ${JSON.stringify(this.#shown.newsFor(page))}\n\n`);
  }
}

function pathOf(pathname: string): string {
  return decoded(pathname)
    .slice(1)
    .replace(/(?<=^|\/)$/, "index.html");
}
