import type { List, ListItem, Paragraph, RootContent } from "mdast";
import { KEYED_LINE, leadingKeyOf, readKey } from "../tables/keys.ts";
import { lastLineOf, lineOf, positionOver } from "./nodes.ts";
import { slice, textOf, trimmed } from "./phrasing.ts";

/** Joins what a reader sees as one numbered list, where Markdown sees paragraphs and pieces of lists. */
export function joinKeyedLines(siblings: readonly RootContent[]): RootContent[] {
  const joined: RootContent[] = [];
  let run: { node: RootContent; items: ListItem[] }[] = [];
  const endRun = (): void => {
    const [first] = run;
    const items = run.flatMap((part) => part.items);
    const last = run.at(-1)?.node;
    if (first && last && items.length > 1) {
      const data = { ...last.data, ...first.node.data };
      for (const list of listsOf(items, data)) joined.push(list);
    } else if (first) joined.push(first.node);
    run = [];
  };
  for (const [index, node] of siblings.entries()) {
    const items =
      node.type === "list"
        ? keyedItems(node)
        : node.type === "paragraph"
          ? keyedParagraph(node, siblings[index + 1])
          : undefined;
    const last = run.at(-1);
    if (last && !(items && continues(last.node, last.items, node, items))) endRun();
    if (items) run.push({ node, items });
    else joined.push(node);
  }
  endRun();
  return joined;
}

/** An item without the key that its words open with. `- 1-2 Rats` has one, but `- 2 rats` has not. */
export function withKeyAsLabel(item: ListItem): ListItem | undefined {
  const [first, ...rest] = item.children;
  const opening = first?.type === "paragraph" && leadingKeyOf(textOf(first.children));
  if (!opening) return undefined;
  const words: Paragraph = { ...first, data: undefined, children: trimmed(slice(first.children, opening.length)) };
  return { ...item, data: { label: opening.written }, children: [words, ...rest] };
}

/** Markdown runs two lists together across a blank line. A reader sees the numbers start again. */
function listsOf(items: readonly ListItem[], data: List["data"]): List[] {
  const labelAt = (index: number): string | undefined => items[index]?.data?.label;
  const starts = items.flatMap((item, index) => {
    const before = items[index - 1];
    if (!before) return index;
    const isAgain = labelAt(index) === labelAt(0) && labelAt(index + 1) === labelAt(1) && labelAt(0) !== labelAt(1);
    return isAgain && lineOf(item) > lastLineOf(before.children.at(-1) ?? before) + 1 ? index : [];
  });
  return starts.map((start, index) => {
    const children = items.slice(start, starts[index + 1]);
    const position = positionOver(children[0] as ListItem, children.at(-1) as ListItem);
    // A comment is about the list under it, and an id about the list over it.
    const own = {
      ...data,
      ...(index > 0 && { rolling: undefined }),
      ...(index < starts.length - 1 && { aliases: undefined }),
    };
    return { type: "list", ordered: true, children, data: own, position };
  });
}

function continues(before: RootContent, earlier: ListItem[], node: RootContent, items: ListItem[]): boolean {
  if (node.data?.rolling || before.data?.aliases) return false;
  const number = (item: ListItem | undefined): number => Number.parseInt(item?.data?.label ?? "", 10) || 0;
  return lineOf(node) === lastLineOf(before) + 1 || number(items[0]) > number(earlier.at(-1));
}

function keyedParagraph(paragraph: Paragraph, next: RootContent | undefined): ListItem[] | undefined {
  if (!isKeyed(paragraph)) return undefined;
  const item = withKeyAsLabel({ type: "listItem", children: [paragraph], position: paragraph.position });
  // Straight over a list that counts from 1, “3-4: Marsh” is its title.
  const isOverList = next?.type === "list" && next.start === 1 && lineOf(next) === lastLineOf(paragraph) + 1;
  return item && !(isOverList && Number.parseInt(item.data?.label ?? "", 10) > 0) ? [item] : undefined;
}

function keyedItems(list: List): ListItem[] | undefined {
  if (list.ordered) return list.children;
  const isMarked = list.children.every(({ children: [first] }) => first?.type === "paragraph" && isKeyed(first));
  const items = isMarked ? list.children.map(withKeyAsLabel) : [undefined];
  return items.every((item) => item !== undefined) ? items : undefined;
}

function isKeyed({ children }: Paragraph): boolean {
  const [first] = children;
  if ((first?.type === "strong" || first?.type === "inlineCode") && readKey(textOf([first]))) return true;
  return first !== undefined && KEYED_LINE.test(textOf(children.slice(0, 2)));
}
