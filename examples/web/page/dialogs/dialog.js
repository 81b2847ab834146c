// What the dialogs share.
import { capitalise, find } from "../dom.js";
import { LibraryError } from "../library/wasm.js";

/** Its close button, and a click outside it, close a dialog. */
export function makeDialogsDismissible() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
    // On pressing, since a click also ends a text selection that strays outside.
    dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  }
}

export class Dialog {
  /** @param {string} id */
  constructor(id) {
    this.element = find(id, HTMLDialogElement);
    this.message = find(`${id}-message`, HTMLParagraphElement);
  }

  open() {
    this.say("");
    this.element.showModal();
  }

  close() {
    this.element.close();
  }

  /** @param {string} text */
  say(text, { isWarning = false } = {}) {
    this.message.textContent = text;
    this.message.classList.toggle("warning", isWarning);
  }

  /** Does something with the user's input, and shows any refusal. @param {() => void} action */
  attempt(action) {
    this.say("");
    try {
      action();
    } catch (error) {
      if (!(error instanceof LibraryError)) throw error;
      this.say(capitalise(error.message), { isWarning: true });
    }
  }
}
