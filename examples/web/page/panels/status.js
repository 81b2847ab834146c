// Says whose move it is or how the game ended, and anything else that the user should hear.
import { icon } from "../board/art.js";
import { KIND_SHAPES, kindMarker } from "../board/markers.js";
import { byId, fill, html } from "../dom.js";
import { passes } from "../play/selection.js";
import { capitalise, resultText, ruleText, spaced, titleOf } from "../words.js";
import { explainedTerm } from "./explanation.js";

/** @import { MoveKind, Variant } from "variantchess" */
/** @import { Session } from "../play/session.js" */
/** @import { Controller } from "../play/controller.js" */

/** Empty unless the game ends at the position shown. @param {Session} session */
function ending({ shown, variant, isAtEnd, result }) {
  if (shown.isGameOver()) return shown.statusText();
  return isAtEnd && result !== "*" ? `${resultText(variant, result)}, as recorded.` : "";
}

/** @param {Session} session */
function turnText({ shown, variant, acceptsMoves }) {
  const { name } = variant.seats[shown.turn];
  const [pass] = passes(shown);
  const mustPass = shown.legalMoveCount() === 1 && pass?.wall === null;
  const turn = acceptsMoves
    ? `${name} ${mustPass ? "must pass" : "to move"}`
    : `${name} is thinking…`;
  return shown.isCheck() ? `${turn} · Check` : turn;
}

/** @param {Controller} controller */
function hintText({ analyst: { wantsHint, advice }, session }) {
  if (!wantsHint) return "";
  return advice ? `Try ${session.shown.san(advice.uci)}` : "Looking for a move…";
}

/** @param {Variant} variant @param {MoveKind} kind */
function legendEntry(variant, kind) {
  const name = capitalise(spaced(kind));
  const text =
    kind === "standard"
      ? "A dot marks an ordinary move, and a ring a capture."
      : ruleText(variant, name);
  return html("li", {}, explainedTerm(text, icon(kindMarker(kind)), name));
}

/** @param {Controller} controller */
export function showStatus(controller) {
  controller.on(["layout"], () => {
    const { variant } = controller.session;
    const { files, ranks, hasAllies } = variant;
    document.title = `${titleOf(variant)} · Variant Chess`;
    fill(byId("variant-title"), titleOf(variant), html("small", {}, `${files}×${ranks}`));
    const kinds = hasAllies ? [...KIND_SHAPES.keys()] : [];
    fill(byId("kinds"), ...kinds.map((kind) => legendEntry(variant, kind)));
  });
  controller.on(["position"], () => {
    const { session } = controller;
    const { lastPly, variant } = session;
    const end = ending(session);
    byId("status").textContent = end || turnText(session);
    byId("status").classList.toggle("over", end !== "");
    byId("last-move").textContent = lastPly
      ? `${variant.seats[lastPly.seat].name} played ${lastPly.san}`
      : "";
  });
  controller.on(["notice", "analysis"], () => {
    const notice = byId("notice");
    const text = capitalise(controller.notice.text) || hintText(controller);
    // Writing the same text again would make a screen reader repeat it.
    if (notice.textContent !== text) notice.textContent = text;
    notice.classList.toggle("warning", controller.notice.isWarning);
  });
}
