// The library's pictures, as elements.
import { svg } from "../dom.js";

/** @import { Piece, Variant } from "variantchess" */

/** Each piece as each seat sees it. @type {WeakMap<Piece, Element[]>} */
const drawn = new WeakMap();

/** A picture that takes the size of its box. @param {string} source The library's SVG. */
export function picture(source) {
  const root = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  for (const name of ["width", "height"]) root.removeAttribute(name);
  for (const tooltip of root.querySelectorAll("title")) tooltip.remove();
  root.setAttribute("aria-hidden", "true");
  root.classList.add("picture");
  return document.adoptNode(root);
}

/**
 * Parts of a picture, in a group that keeps what they inherit from its root.
 * @param {Element} root
 * @param {Iterable<Element>} parts
 */
export function excerpt(root, parts = root.children) {
  const inherited = [...root.attributes].filter(({ name }) => /^(font|text|stroke)-/.test(name));
  return svg("g", Object.fromEntries(inherited.map(({ name, value }) => [name, value])), ...parts);
}

/**
 * A piece, centred on the origin in a box of 100 by 100.
 * @param {Variant} variant
 * @param {Piece} piece
 * @param {number} viewer The seat at the bottom.
 */
export function drawPiece(variant, piece, viewer) {
  const views = drawn.get(piece) ?? [];
  drawn.set(piece, views);
  views[viewer] ??= excerpt(picture(variant.pieceSvg(piece, viewer)));
  return /** @type {SVGGElement} */ (views[viewer].cloneNode(true));
}

/** @param {SVGElement} drawing Centred on the origin, in a box of 100 by 100. */
export const icon = (drawing) =>
  svg("svg", { class: "icon", viewBox: "-50 -50 100 100", "aria-hidden": "true" }, drawing);

/** A piece outside the board, the right way up. @param {Variant} variant @param {Piece} piece */
export const pieceIcon = (variant, piece) =>
  icon(drawPiece(variant, piece, Math.max(piece.seat, 0)));
