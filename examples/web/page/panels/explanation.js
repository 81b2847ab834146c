// A word of the game's own, which explains itself where it stands when it is pressed.
import { byId, newButton } from "../dom.js";

const GAP_PIXELS = 6;
const bubble = byId("explanation");
addEventListener("scroll", () => bubble.togglePopover(false), true);

/** Below the word, or above it in the lower half of the window. @param {Element} word @param {string} text */
function explain(word, text) {
  bubble.showPopover();
  bubble.textContent = text;
  const { left, top, bottom } = word.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = bubble;
  const x = Math.min(left, document.documentElement.clientWidth - offsetWidth - GAP_PIXELS);
  const y = top < innerHeight / 2 ? bottom + GAP_PIXELS : top - offsetHeight - GAP_PIXELS;
  bubble.style.translate = `${x}px ${Math.max(y, 0)}px`;
}

/** @param {string} text @param {import("../dom.js").Children} label */
export function explainedTerm(text, ...label) {
  const word = newButton(
    { class: "term", "data-repeats": true },
    () => explain(word, text),
    ...label,
  );
  return word;
}
