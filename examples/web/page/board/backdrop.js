// The empty board in its game's tradition: squares or lines, regions, and coordinates.
import { svg } from "../dom.js";
import { STYLE } from "../library/constants.js";
import { CELL } from "./geometry.js";

/** @import { Geometry } from "./geometry.js" */

/**
 * @param {Geometry} geometry
 * @param {string} name
 * @returns {number[][]} Squares by seat.
 */
const region = ({ variant }, name) =>
  variant.regions.find((each) => each.name === name)?.squaresBySeat ?? [];

/** @param {string} name @param {string} d */
const path = (name, d) => svg("path", { class: name, d });

/**
 * @param {Geometry} geometry
 * @param {number} from
 * @param {number} to
 */
function line(geometry, from, to) {
  const [start, end] = [geometry.centre(from), geometry.centre(to)];
  return `M${start.x} ${start.y}L${end.x} ${end.y}`;
}

/** a1 is dark. @param {Geometry} geometry */
function chequers(geometry) {
  const dark = [...geometry.variant.squareNames.keys()].filter((square) => {
    const { file, rank } = geometry.fileAndRank(square);
    return (file + rank) % 2 === 0;
  });
  return [path("dark-squares", geometry.cover(dark))];
}

/** @param {Geometry} geometry */
function ruledCells({ columns, rows, width, height }) {
  let d = "";
  for (let column = 0; column <= columns; column++) d += `M${column * CELL} 0v${height}`;
  for (let row = 0; row <= rows; row++) d += `M0 ${row * CELL}h${width}`;
  return [path("lines", d)];
}

/** @param {Geometry} geometry @param {number[]} squares */
function cross(geometry, squares) {
  const [first, last] = [Math.min(...squares), Math.max(...squares)];
  const width = geometry.fileAndRank(last).file - geometry.fileAndRank(first).file;
  return line(geometry, first, last) + line(geometry, first + width, last - width);
}

/** Lines through the squares' centres, which the river interrupts. @param {Geometry} geometry */
function crossings(geometry) {
  const { files, ranks } = geometry.variant;
  const [ownBank = []] = region(geometry, "river");
  const bank = Math.max(-1, ...ownBank.map((square) => geometry.fileAndRank(square).rank));
  const hasRiver = bank >= 0 && bank < ranks - 1;
  const top = (ranks - 1) * files;
  let d = "";
  for (let rank = 0; rank < ranks; rank++) {
    d += line(geometry, rank * files, rank * files + files - 1);
  }
  for (let file = 0; file < files; file++) {
    const shore = bank * files + file;
    d +=
      hasRiver && file > 0 && file < files - 1
        ? line(geometry, file, shore) + line(geometry, shore + files, top + file)
        : line(geometry, file, top + file);
  }
  for (const palace of region(geometry, "palace")) if (palace.length) d += cross(geometry, palace);
  return [hasRiver && river(geometry, bank), path("lines", d)];
}

/** @param {Geometry} geometry @param {number} bank The rank below the river. */
function river(geometry, bank) {
  const { files } = geometry.variant;
  const near = geometry.centre(bank * files);
  const far = geometry.centre((bank + 2) * files - 1);
  /** @param {number} along @param {string} name */
  const label = (along, name) =>
    svg("text", { x: near.x + (far.x - near.x) * along, y: (near.y + far.y) / 2 }, name);
  return svg(
    "g",
    { class: "river" },
    svg("path", { d: `M${near.x} ${near.y}H${far.x}V${far.y}H${near.x}z` }),
    label(0.25, "楚 河"),
    label(0.75, "漢 界"),
  );
}

/**
 * Goals are tinted, and so is a promotion zone that is more than the far edge.
 * @param {Geometry} geometry
 */
function tints(geometry) {
  const { files, ranks } = geometry.variant;
  const goals = ["hill", "flag"].flatMap((name) => region(geometry, name).flat());
  const zones = region(geometry, "promotion").filter(
    ({ length }) => length > Math.max(files, ranks),
  );
  return [path("zone", geometry.cover(zones.flat())), path("goal", geometry.cover(goals))];
}

/** Labels the left and bottom edges from the squares' own names. @param {Geometry} geometry */
function coordinates(geometry) {
  const { variant, columns, rows, height, margin, isSideways } = geometry;
  const [across, down] = isSideways ? [/\d+/, /\D+/] : [/\D+/, /\d+/];
  /**
   * @param {number} x
   * @param {number} y
   * @param {RegExp} part
   */
  const label = (x, y, part) => {
    const square = geometry.squareAt({ x: Math.max(x, 0), y: Math.min(y, height - 1) });
    return svg("text", { x, y }, variant.squareNames[square].match(part)?.[0]);
  };
  const middles = (/** @type {number} */ length) =>
    Array.from({ length }, (_, index) => (index + 0.5) * CELL);
  return svg(
    "g",
    { class: "coordinates", "font-size": Math.min(margin * 0.58, CELL * 0.52) },
    svg(
      "g",
      { class: "bottom-edge" },
      ...middles(columns).map((x) => label(x, height + margin * 0.46, across)),
    ),
    svg("g", { class: "left-edge" }, ...middles(rows).map((y) => label(-margin / 2, y, down))),
  );
}

const TRADITIONS = new Map([
  [STYLE.SHOGI, { name: "shogi", draw: ruledCells }],
  [STYLE.XIANGQI, { name: "xiangqi", draw: crossings }],
]);

/** @param {Geometry} geometry */
export function drawBackdrop(geometry) {
  const { width, height, margin, outerWidth, outerHeight } = geometry;
  const { name, draw } = TRADITIONS.get(geometry.variant.style) ?? {
    name: "chess",
    draw: chequers,
  };
  return svg(
    "g",
    { class: `backdrop ${name}` },
    svg("rect", { class: "frame", x: -margin, y: -margin, width: outerWidth, height: outerHeight }),
    svg("rect", { class: "surface", width, height }),
    ...draw(geometry),
    ...tints(geometry),
    coordinates(geometry),
  );
}
