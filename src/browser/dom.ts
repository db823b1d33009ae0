import type { ElementContent } from "hast";
import { type Child, nodesOf } from "../html/element.ts";

const SVG = "http://www.w3.org/2000/svg";
const HTML = "http://www.w3.org/1999/xhtml";

/** Makes real nodes, with their dice ready to tap. */
export function toDom(child: Child): DocumentFragment {
  const fragment = document.createDocumentFragment();
  for (const node of nodesOf(child)) fragment.append(nodeOf(node, HTML));
  makeDiceButtons(fragment);
  return fragment;
}

/** Dice in a sentence are plain words for a reader without scripts, and buttons for everyone else. */
export function makeDiceButtons(root: ParentNode): void {
  for (const words of all(root, "span.dice")) {
    const button = document.createElement("button");
    for (const { name, value } of words.attributes) button.setAttribute(name, value);
    button.type = "button";
    button.append(...words.childNodes);
    words.replaceWith(button);
  }
}

export function all(root: ParentNode, selector: string): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)];
}

/** Calls `handle` for events from within whatever matches `selector`, now or later. */
export function on<Type extends keyof DocumentEventMap>(
  type: Type,
  selector: string,
  handle: (element: HTMLElement, event: DocumentEventMap[Type]) => void,
): void {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
    if (element) handle(element, event);
  });
}

/** The value of `data-NAME` on `element`, or on the nearest thing round it that has one. */
export function dataAround(element: Element, name: string): string | undefined {
  return element.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;
}

function nodeOf(node: ElementContent, outerSpace: string): Node | string {
  if (node.type !== "element") return node.value;
  const space = node.tagName === "svg" ? SVG : outerSpace;
  const element = document.createElementNS(space, node.tagName);
  for (const [name, value] of Object.entries(node.properties))
    element.setAttribute(name, value === true ? "" : String(value));
  for (const child of node.children) element.append(nodeOf(child, space));
  return element;
}
