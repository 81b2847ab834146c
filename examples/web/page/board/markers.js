// Marks on the board: where a piece may go, and arrows.
import { svg } from "../dom.js";
import { KIND } from "../library/constants.js";
import { CELL } from "./geometry.js";

/** @import { Geometry } from "./geometry.js" */

/** Kinds differ in shape as well as colour. */
const KIND_SHAPES = new Map([
  [KIND.EMULATION, "M0-27l8 17 19 2-14 13 4 19L0 15l-17 9 4-19-14-13 19-2z"],
  [KIND.JUMP, "M0-23l23 40h-46z"],
  [KIND.DIAGONAL_STEP, "M0-23L23 0 0 23-23 0z"],
  [KIND.TRAMPLE, "M-12-22L0-10l12-12 10 10L10 0l12 12-10 10L0 10l-12 12-10-10L-10 0l-12-12z"],
]);

/** @param {number} kind */
export function kindMarker(kind) {
  const attributes = { class: `marker kind-${kind}` };
  const d = KIND_SHAPES.get(kind);
  return d ? svg("path", { ...attributes, d }) : svg("circle", { ...attributes, r: 15 });
}

/** @param {number} kind @param {boolean} isOccupied */
export function targetMarker(kind, isOccupied) {
  if (!isOccupied) return [kindMarker(kind)];
  const ring = svg("circle", { class: `ring kind-${kind}`, r: 44 });
  if (kind === KIND.STANDARD) return [ring];
  return [ring, svg("g", { transform: "translate(30 -30) scale(0.75)" }, kindMarker(kind))];
}

/**
 * An arrow along a path, or a ring round a single square.
 * @param {Geometry} geometry
 * @param {number[]} squares
 */
export function drawArrow(geometry, squares) {
  const points = new Set(squares).size > 1 ? squares : squares.slice(0, 1);
  const stops = points.map((square) => geometry.centre(square));
  const [tip, before] = stops.toReversed();
  if (!before)
    return svg("circle", { class: "arrow", cx: tip.x, cy: tip.y, r: 38, "stroke-width": 12 });

  // It grows with the board, so that it can be found on the largest.
  const width = CELL * Math.max(0.16, geometry.columns / 110);
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const [dx, dy] = [Math.cos(angle) * width, Math.sin(angle) * width];
  const neck = { x: tip.x - 2.2 * dx, y: tip.y - 2.2 * dy };
  const shaft = [...stops.slice(0, -1), neck].map(({ x, y }) => `${x},${y}`).join(" ");
  const head = `M${tip.x} ${tip.y}L${neck.x - 1.4 * dy} ${neck.y + 1.4 * dx}l${2.8 * dy} ${-2.8 * dx}z`;
  return svg(
    "g",
    { class: "arrow" },
    svg("polyline", { points: shaft, "stroke-width": width }),
    svg("path", { d: head }),
  );
}
