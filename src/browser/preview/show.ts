import { h } from "../../html/element.ts";
import { toDom } from "../dom.ts";
import { PREVIEW_FOLDER, type PreviewNews } from "./news.ts";
import { problemList } from "./problems.ts";

const PDF_IS_OPEN = "dicepress-preview-pdf";
const PDF_WIDTH = "46vw";
const ROOM_FOR_PDF = "(min-width: 900px)";

/** Reloads the page when it has been rebuilt, and shows the author's problems and printed pages with it. */
export function showPreview(build: string, styles: string): void {
  const root = document.documentElement
    .appendChild(document.createElement("dicepress-preview"))
    .attachShadow({ mode: "open" });
  const button = (does: string, words: string): ReturnType<typeof h> =>
    h("button", { type: "button", hidden: true, "data-does": does }, words);
  root.append(
    toDom([
      h("style", {}, styles),
      h("nav", { "aria-label": "Preview" }, button("problems", ""), button("pdf", "Printed pages")),
      h("section", { role: "alert", hidden: true }),
    ]),
  );
  const [problemsButton, pdfButton] = [...root.querySelectorAll("button")] as [HTMLButtonElement, HTMLButtonElement];
  const panel = root.querySelector("section") as HTMLElement;
  let pdf: PreviewNews["pdf"];

  const showPdf = (): void => {
    const isOpen =
      pdf !== undefined && sessionStorage.getItem(PDF_IS_OPEN) !== null && matchMedia(ROOM_FOR_PDF).matches;
    const frame = root.querySelector("iframe");
    if (!isOpen) frame?.remove();
    else if (!frame && pdf) root.append(toDom(h("iframe", { title: "Printed pages", src: addressOf(pdf) })));
    pdfButton.setAttribute("aria-pressed", String(isOpen));
    document.documentElement.style.setProperty("--pdf-width", isOpen ? PDF_WIDTH : "0px");
    document.documentElement.style.marginRight = "var(--pdf-width)";
  };
  root.addEventListener("click", ({ target }) => {
    const does = target instanceof HTMLElement ? target.dataset.does : undefined;
    if (does === "problems") panel.hidden = !panel.hidden;
    if (does !== "pdf" || !pdf) return;
    if (!matchMedia(ROOM_FOR_PDF).matches) return void open(addressOf(pdf));
    if (root.querySelector("iframe")) sessionStorage.removeItem(PDF_IS_OPEN);
    else sessionStorage.setItem(PDF_IS_OPEN, "");
    showPdf();
  });

  const hear = ({ data }: MessageEvent<string>): void => {
    const news = JSON.parse(data) as PreviewNews;
    if (news.build !== build) location.reload();
    problemsButton.textContent = news.tally;
    problemsButton.hidden = news.problems.length === 0;
    panel.replaceChildren(toDom(problemList(news)));
    panel.hidden = news.problems[0]?.severity !== "error";
    pdf = news.pdf;
    pdfButton.hidden = !pdf;
    showPdf();
  };
  // A browser keeps only six connections to one host, so tabs that are out of sight give theirs up.
  let line: EventSource | undefined;
  const listen = (): void => {
    line?.close();
    line = document.hidden
      ? undefined
      : new EventSource(`/${PREVIEW_FOLDER}/news?page=${encodeURIComponent(location.pathname)}`);
    line?.addEventListener("message", hear);
  };
  document.addEventListener("visibilitychange", listen);
  listen();
}

/** The PDF, opened at the heading that the reader has scrolled to. */
function addressOf({ path, prefix }: NonNullable<PreviewNews["pdf"]>): string {
  const headings = [...document.querySelectorAll("main :is(h2, h3)")];
  const anchor = headings
    .findLast((heading) => heading.getBoundingClientRect().top < innerHeight / 3)
    ?.closest("[id]")?.id;
  const place = anchor ? `${prefix}#${anchor}` : prefix;
  return `/${encodeURI(path)}#view=FitH&navpanes=0&nameddest=${encodeURIComponent(place)}`;
}
