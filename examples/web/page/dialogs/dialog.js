// What the dialogs share.
import { VariantChessError } from "variantchess";
import { find } from "../dom.js";
import { capitalise } from "../words.js";

/** Its close button, and a click outside it, close a dialog. */
export function makeDialogsDismissible() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
    // On pressing, since a click also ends a text selection that strays outside.
    dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  }
}

/**
 * Opens a dialog whose buttons have numbers as their values, and gives the one pressed, if any.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<number | undefined>}
 */
export function answerFrom(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue ? Number(dialog.returnValue) : undefined);
  });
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

  /** @param {HTMLInputElement | HTMLTextAreaElement} field */
  async copy(field) {
    try {
      await navigator.clipboard.writeText(field.value);
      this.say("Copied.");
    } catch {
      field.select();
      this.say("The browser refused, so copy the selected text.", { isWarning: true });
    }
  }

  /** Does something with the user's input, and shows any refusal. @param {() => void} action */
  attempt(action) {
    this.say("");
    try {
      action();
    } catch (error) {
      if (!(error instanceof VariantChessError)) throw error;
      this.say(capitalise(error.message), { isWarning: true });
    }
  }
}
