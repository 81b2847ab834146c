// The bar that shows who is ahead.
import { byId, find } from "../dom.js";
import { RESULT } from "../library/constants.js";
import { recall, store } from "../play/storage.js";
import { forFirstTeam, verdictShare, verdictText } from "./wording.js";

/** @import { Table } from "../play/table.js" */

const ENDINGS = new Map([
  [RESULT.WHITE_WINS, { share: 1, text: "1–0" }],
  [RESULT.BLACK_WINS, { share: 0, text: "0–1" }],
  [RESULT.DRAW, { share: 0.5, text: "½" }],
]);

/** @param {Table} table */
function reading({ session: { shown, variant }, analysis }) {
  if (!analysis) return ENDINGS.get(shown.outcome().result);
  const verdict = forFirstTeam(variant, shown.turn, analysis);
  return { share: verdictShare(verdict), text: verdictText(verdict) };
}

/** @param {Table} table */
export function showEvaluation(table) {
  const bar = byId("evaluation");
  const toggle = find("show-evaluation", HTMLInputElement);
  toggle.checked = table.wantsEvaluation = recall("evaluation") !== "hidden";
  bar.hidden = !toggle.checked;
  toggle.addEventListener("change", () => {
    bar.hidden = !toggle.checked;
    store("evaluation", toggle.checked ? "shown" : "hidden");
    table.showEvaluation(toggle.checked);
  });

  table.on(["layout"], () => {
    const { variant, viewpoint } = table.session;
    bar.classList.toggle("flipped", variant.seats[viewpoint].team !== 0);
  });
  table.on(["analysis"], () => {
    // The last reading stands until there is a new one, so that the bar does not jump about.
    const { share, text } = reading(table) ?? {};
    if (share === undefined || !text) return;
    bar.style.setProperty("--share", String(share));
    bar.setAttribute("aria-valuenow", share.toFixed(2));
    bar.setAttribute("aria-valuetext", text);
    byId("score").textContent = text;
  });
}
