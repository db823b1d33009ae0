import { announce, on } from "./dom.ts";
import type { Direction } from "./game/history.ts";
import type { Play } from "./game/play.ts";

/** Works Undo and Redo, from their buttons and from the keyboard. */
export function runUndo(play: Play): void {
  const retrace = (direction: Direction): void => {
    const step = play.history[direction].at(-1);
    if (!step) return;
    play.retrace(direction);
    announce(`${direction === "undo" ? "Undone" : "Redone"}: ${step.what}`);
  };
  on("click", "[data-retrace]", (button) => retrace(button.dataset.retrace as Direction));
  on("keydown", "body", (_, event) => {
    const isTyping = (event.target as Element).matches("input:not([type=checkbox]), textarea");
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    retrace(event.shiftKey ? "redo" : "undo");
  });
}
