// Asks before something grave is done.
import { byId, fill, find, html } from "../dom.js";
import { answerFrom } from "./dialog.js";

const dialog = find("question", HTMLDialogElement);

/**
 * Gives the number of the answer, or nothing if the user cancels.
 * @param {string} question
 * @param {string[]} answers
 */
export function ask(question, answers) {
  byId("question-title").textContent = question;
  fill(
    byId("answers"),
    ...answers.map((answer, value) => html("button", { value, class: "primary" }, answer)),
    html("button", { value: "", autofocus: true }, "Cancel"),
  );
  return answerFrom(dialog);
}
