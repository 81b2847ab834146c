// A button's job often puts something else under the finger: a dialog, Stop in place of Start, the
// other player's Pass. This keeps the rest of a double tap, or of a held key, from reaching it.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 32;
/** Switches, and controls such as Undo that people press again on purpose. */
const REPEATABLE = "[aria-pressed], [data-repeats]";

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** By its path, since the click may have taken the button off the page. @param {Event} click */
function countsOnce(click) {
  const isWithin = (/** @type {string} */ selector) =>
    click.composedPath().some((node) => node instanceof Element && node.matches(selector));
  return isWithin("button") && !isWithin(REPEATABLE);
}

export function guardAgainstDoubleTaps() {
  /** Where the last tap began, unless a key came after it. @type {{x: number, y: number} | null} */
  let lastTap = null;
  /** When a button acted, or a dialog opened or closed, since the last press that counted. @type {number | null} */
  let changeTime = null;
  /** A click from a key, a script or a screen reader may come with no press. */
  let isPressed = false;

  const noteChange = () => (changeTime = performance.now());
  addEventListener("click", (event) => countsOnce(event) && noteChange());
  const observer = new MutationObserver(noteChange);
  for (const dialog of document.querySelectorAll("dialog")) {
    observer.observe(dialog, { attributeFilter: ["open"] });
  }

  /** @param {PointerEvent} event */
  function press(event) {
    const { x, y, timeStamp } = event;
    const isNear = lastTap && Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP_PIXELS;
    // By the event's own time, so that a tap made while the page was busy is caught too.
    const isSoon = changeTime !== null && timeStamp < changeTime + DOUBLE_TAP_MS;
    isPressed = true;
    if (isNear && isSoon) return swallow(event);
    lastTap = { x, y };
    changeTime = null;
  }
  addEventListener("pointerdown", press, true);

  /** @param {MouseEvent} event */
  function followPress(event) {
    if (isPressed && changeTime !== null) swallow(event);
    if (event.type === "click") isPressed = false;
  }
  addEventListener("mousedown", followPress, true);
  addEventListener("click", followPress, true);

  /** @param {KeyboardEvent} event */
  function pressKey(event) {
    if (event.repeat && changeTime !== null) return swallow(event);
    lastTap = changeTime = null;
    isPressed = false;
  }
  addEventListener("keydown", pressKey, true);
}
