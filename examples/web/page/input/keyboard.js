// Playing without a pointer: a cursor on the board, typed moves, and shortcuts.
import { CELL } from "../board/geometry.js";
import { byId, fill, find } from "../dom.js";
import { pieceName, spaced } from "../words.js";

/** @import { BoardView } from "../board/view.js" */
/** @import { Controller } from "../play/controller.js" */
/** @import { Picker } from "./picker.js" */

const ARROWS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);
/** Squares crossed by an arrow key with Shift. */
const STRIDE = 5;

/** @param {KeyboardEvent} event */
const isBrowsersKey = ({ altKey, ctrlKey, metaKey }) => altKey || ctrlKey || metaKey;

/**
 * @param {Controller} controller
 * @param {BoardView} view
 * @param {Picker} picker
 */
export function listenToCursorKeys(controller, view, picker) {
  const board = byId("board-window");
  let cursor = 0;

  /** @param {number} x @param {number} y */
  function moveTo(x, y) {
    const { geometry } = view.drawing;
    const within = (/** @type {number} */ value, /** @type {number} */ end) =>
      Math.max(0, Math.min(value, end - 1));
    cursor =
      geometry.squareAt({ x: within(x, geometry.width), y: within(y, geometry.height) }) ?? 0;
    fill(view.drawing.cursor, view.drawing.shade("cursor", [cursor]));
  }

  /** Tells a screen reader what is under the cursor. */
  function speak() {
    const { shown, variant } = controller.session;
    const piece = shown.pieceAt(cursor);
    const moves = picker.selection?.targets().get(cursor);
    const kind = moves?.[0]?.kind ?? "standard";
    byId("spoken").textContent = [
      variant.squareNames[cursor],
      piece ? pieceName(variant, piece) : "empty",
      picker.selection?.from === cursor && "picked up",
      moves && (kind === "standard" ? "legal move" : `legal ${spaced(kind)}`),
    ]
      .filter(Boolean)
      .join(", ");
  }

  controller.on(["layout"], () => {
    const { width, height } = view.drawing.geometry;
    moveTo(width / 2, height - 1.5 * CELL);
  });

  board.addEventListener("keydown", (event) => {
    if (isBrowsersKey(event)) return;
    const arrow = ARROWS.get(event.key);
    if (arrow) {
      const { x, y } = view.drawing.geometry.centre(cursor);
      const distance = CELL * (event.shiftKey ? STRIDE : 1);
      moveTo(x + arrow[0] * distance, y + arrow[1] * distance);
      view.zoom.reveal(cursor);
    } else if (event.key === "Enter" || event.key === " ") picker.choose(cursor);
    else if (event.key === "Escape") picker.cancel();
    else return;
    event.preventDefault();
    speak();
  });
}

/** @param {Controller} controller */
export function listenToTypedMoves(controller) {
  const field = find("typed-move", HTMLInputElement);
  byId("typing").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = field.value.trim();
    const { shown } = controller.session;
    if (text && controller.tryMove(() => shown.moveText(text, "uci"))) field.value = "";
    else field.select();
  });
}

/** A key works the control that names it in `aria-keyshortcuts`. */
export function listenToShortcuts() {
  addEventListener("keydown", (event) => {
    const focused = document.activeElement;
    // A menu keeps its arrows, but a letter is a shortcut: H asks for a hint, not for Hard.
    const isTyping =
      focused?.matches("input[type=text], textarea") ||
      (focused?.matches("select") && !/^[a-z?,.+=-]$/i.test(event.key));
    const isTaken = event.defaultPrevented || isBrowsersKey(event);
    if (isTaken || document.querySelector("dialog[open]")) return;
    // Shortcuts are letters, so they need a way out of a field.
    if (isTyping && event.key === "Escape") byId("board-window").focus();
    if (isTyping) return;
    const named = document.querySelectorAll(`[aria-keyshortcuts~="${CSS.escape(event.key)}" i]`);
    const control = [...named].findLast((each) => each.checkVisibility());
    if (!(control instanceof HTMLElement)) return;
    event.preventDefault();
    if (control.matches("button, [type=checkbox]")) control.click();
    else control.focus();
  });
}
