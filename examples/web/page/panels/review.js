// The review of a game: a graph of its course, each seat's errors, and a word on the move shown.
import { ROOT } from "variantchess";
import { button, byId, fill, find, html, svg } from "../dom.js";
import { readNote } from "../play/notes.js";
import { ERRORS, isError, needsReview } from "../play/reviewer.js";
import { capitalise, counted, forFirstTeam, scoreShare } from "../words.js";

/** @import { Session } from "../play/session.js" */
/** @import { Controller } from "../play/controller.js" */

const GRAPH = { width: 300, height: 56 };

/** The file's own evaluations stand, and the review fills the gaps. @param {Session} session */
function graphPoints({ plies, variant, record }) {
  return plies.flatMap(({ node, review, seat }, index) => {
    const { evaluation } = readNote(record.comment(node));
    const verdict = evaluation ?? (review && forFirstTeam(variant, seat, review));
    if (!verdict) return [];
    const cx = ((index + 1) * GRAPH.width) / plies.length;
    return [{ cx, cy: GRAPH.height * (1 - scoreShare(verdict)), review }];
  });
}

/** @param {Session} session @param {ReturnType<typeof graphPoints>} points */
function graph({ plies, node }, points) {
  const { width, height } = GRAPH;
  const now = ((plies.findIndex((ply) => ply.node === node) + 1) * width) / plies.length;
  const outline = points.map(({ cx, cy }) => `L${cx} ${cy}`).join("");
  return [
    svg("path", { class: "lead", d: `M0 ${height}V${height / 2}${outline}V${height}z` }),
    svg("path", {
      class: "unknown",
      d: `M${points.at(-1)?.cx} 0H${width}V${height}H${points.at(-1)?.cx}z`,
    }),
    svg("path", { class: "level", d: `M0 ${height / 2}H${width}` }),
    svg("path", { class: "now", d: `M${now} 0V${height}` }),
    ...points.map(
      ({ cx, cy, review }) =>
        review && isError(review) && svg("circle", { class: `mark-${review.mark}`, cx, cy, r: 3 }),
    ),
  ];
}

/** @param {Session} session */
function tally({ plies, variant }) {
  const marks = [...ERRORS.keys()];
  const heading = (/** @type {string} */ mark) =>
    html("th", { class: `mark-${mark}`, scope: "col" }, capitalise(mark));
  const rows = variant.seats.map(({ name }, seat) => {
    const counts = marks.map(
      (mark) => plies.filter((ply) => ply.seat === seat && ply.review?.mark === mark).length,
    );
    const cells = counts.map((count) => html("td", {}, String(count)));
    return html("tr", {}, html("th", { scope: "row" }, name), ...cells);
  });
  return [html("tr", {}, html("td"), ...marks.map(heading)), ...rows];
}

/** @param {Session} session */
function judgement({ lastPly }) {
  if (!lastPly?.review) return [];
  const { review, san, better } = lastPly;
  return [
    html("b", { class: `mark-${review.mark}` }, `${san}: ${review.mark}.`),
    isError(review) && ` Better was ${better?.san}.`,
  ];
}

/** @param {number} done @param {number} left */
function extent(done, left) {
  if (!done) return "Finds each side's errors.";
  const all = counted(done + left, "move");
  return left ? `Partial review: ${done} of ${all}.` : `Reviewed: ${all}.`;
}

/** @param {Controller} controller */
export function showReview(controller) {
  const { reviewer } = controller;
  const start = button("review", () =>
    reviewer.isRunning ? reviewer.stop() : controller.review(),
  );
  const chart = find("review-graph", SVGSVGElement);
  chart.setAttribute("viewBox", `0 0 ${GRAPH.width} ${GRAPH.height}`);
  chart.addEventListener("click", ({ clientX }) => {
    const { left, width } = chart.getBoundingClientRect();
    const { plies } = controller.session;
    controller.view(plies[Math.round(((clientX - left) / width) * plies.length) - 1]?.node ?? ROOT);
  });

  controller.on(["position", "notes"], () => {
    const { session } = controller;
    const left = session.plies.filter(needsReview).length;
    const done = session.plies.filter(({ review }) => review).length;
    start.disabled = !reviewer.isRunning && left === 0;
    start.textContent = reviewer.isRunning
      ? "Stop"
      : done && left
        ? "Review the rest"
        : "Review the game";
    byId("review-extent").textContent = extent(done, left);
    const points = graphPoints(session);
    chart.toggleAttribute("hidden", !points.length);
    fill(chart, ...(points.length ? graph(session, points) : []));
    fill(byId("review-tally"), ...(done ? tally(session) : []));
    fill(byId("review-judgement"), ...judgement(session));
  });
}
