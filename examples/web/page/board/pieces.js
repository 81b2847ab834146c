// Draws any piece of any variant, centred on the origin in a box of 100 by 100.
import { svg } from "../dom.js";
import { PIECE_WAS_PAWN, STYLE } from "../library/constants.js";
import { seatOf, typeInfo } from "../library/variant.js";
import { FIGURES_BY_MOVEMENT, FIGURES_BY_NAME, MEDAL } from "./figures.js";

/** @import { Variant } from "../library/variant.js" */
/** @typedef {Variant["types"][number]} Type */

/** The characters of each seat's pieces, where they differ. */
const SHOGI_CHARACTERS = new Map(
  Object.entries({
    ...{ king: "玉王", rook: "飛", bishop: "角", gold: "金", silver: "銀", knight: "桂" },
    ...{ lance: "香", pawn: "歩", dragon: "龍", "dragon horse": "馬" },
    ...{ "promoted rook": "龍", "promoted bishop": "馬", "promoted silver": "全" },
    ...{ "promoted knight": "圭", "promoted lance": "杏", "promoted pawn": "と" },
  }),
);
const XIANGQI_CHARACTERS = new Map(
  Object.entries({
    ...{ general: "帥將", advisor: "仕士", elephant: "相象", horse: "傌馬" },
    ...{ chariot: "俥車", cannon: "炮砲", soldier: "兵卒" },
  }),
);

/**
 * @param {string} name
 * @param {number} y
 * @param {string} text
 * @param {number} size
 */
const inscribe = (name, y, text, size) =>
  svg("text", { class: name, y, "font-size": text.length > 1 ? size * 0.8 : size }, text);

/**
 * The traditional character, over the letter for those who cannot read it.
 * @param {Map<string, string>} characters
 * @param {Type} type
 * @param {number} seat
 * @param {number} y
 */
function inscription(characters, { name, symbol }, seat, y) {
  const choices = characters.get(name);
  if (!choices) return [inscribe("letter", y, symbol, 42)];
  return [
    inscribe("character", y - 9, choices[seat % choices.length], 44),
    svg("text", { class: "letter gloss", y: y + 24, "font-size": 17 }, symbol),
  ];
}

/**
 * @param {Type} type
 * @param {number} seat
 * @param {number} facing
 */
function wedge(type, seat, facing) {
  const name = type.symbol.startsWith("+") ? "wedge promoted" : "wedge";
  return svg(
    "g",
    { class: facing === 2 ? `${name} inverted` : name, transform: `rotate(${facing * 90})` },
    svg("path", { class: "body", d: "M0-44l29 12 9 75h-76l9-75z" }),
    ...inscription(SHOGI_CHARACTERS, type, seat, 7),
  );
}

/** @param {Type} type @param {number} seat */
function disc(type, seat) {
  return svg(
    "g",
    { class: "disc" },
    svg("circle", { class: "body", r: 45 }),
    svg("circle", { class: "line", r: 39 }),
    ...inscription(XIANGQI_CHARACTERS, type, seat, 2),
  );
}

/** The first type is plain, a king has a crown, and the others have letters. @param {Type} type */
function counter({ type, name, symbol }) {
  const isCrowned = name === "king";
  return svg(
    "g",
    { class: "counter" },
    svg("circle", { class: "body", r: 36, cy: 3 }),
    svg("circle", { class: "body", r: 36, cy: -2 }),
    svg("circle", { class: "line", r: 27, cy: -2 }),
    isCrowned && svg("path", { class: "spot", d: "M-13 9l-4-20 10 8 7-13 7 13 10-8-4 20z" }),
    !isCrowned && type > 1 && inscribe("letter", -2, symbol, 32),
  );
}

/** @param {Type} type */
const figureOf = ({ name, movement }) =>
  FIGURES_BY_NAME.get(name) ?? FIGURES_BY_MOVEMENT.get(movement) ?? MEDAL;

/** @param {string} text */
const badge = (text) =>
  svg(
    "g",
    { transform: "translate(31 30)" },
    svg("circle", { class: "body", r: 15 }),
    inscribe("letter", 0, text, 21),
  );

/**
 * @param {Variant} variant
 * @param {Type} type
 * @param {boolean} wasPawn
 */
function figure(variant, type, wasPawn) {
  const parts = figureOf(type);
  const hasTwin = variant.types.find((other) => figureOf(other) === parts) !== type;
  return svg(
    "g",
    { class: "figure" },
    svg(
      "g",
      { transform: "translate(-50 -50)" },
      ...parts.map(([name, d]) => svg("path", { class: name, d })),
    ),
    parts === MEDAL ? inscribe("letter", -14, type.symbol, 32) : hasTwin && badge(type.symbol),
    wasPawn && badge("~"),
  );
}

/**
 * @param {Variant} variant
 * @param {number} piece
 * @param {number} facing Quarter turns clockwise, for pieces that point at the opponent.
 */
export function drawPiece(variant, piece, facing = 0) {
  const type = typeInfo(variant, piece);
  const seat = seatOf(piece);
  const attributes = { class: `piece ${seatClass(variant, seat)}` };
  switch (variant.style) {
    case STYLE.SHOGI:
      return svg("g", attributes, wedge(type, seat, facing));
    case STYLE.XIANGQI:
      return svg("g", attributes, disc(type, seat));
    case STYLE.COUNTERS:
      return svg("g", attributes, counter(type));
    default:
      return svg("g", attributes, figure(variant, type, (piece & PIECE_WAS_PAWN) !== 0));
  }
}

/** A piece outside the board. @param {Variant} variant @param {number} piece */
export const pieceIcon = (variant, piece) => icon(drawPiece(variant, piece));

/** @param {SVGElement} drawing Centred on the origin, in a box of 100 by 100. */
export const icon = (drawing) =>
  svg("svg", { class: "icon", viewBox: "-50 -50 100 100", "aria-hidden": "true" }, drawing);

/**
 * The class that gives a seat its colours. Partners are both pale or both deep.
 * @param {Variant} variant
 * @param {number} seat
 */
export function seatClass({ style, seats }, seat) {
  if (style === STYLE.XIANGQI && seat === 0) return "red";
  return ["ivory", "ebony", "amber", "indigo"][seats.length > 2 ? seat : seats[seat].team];
}
