// The chess figures, as paths in a box of 100 by 100, painted in order. A `body` has the seat's
// colour and an outline, a `line` is engraved in it, and a `spot` is filled in the line's colour.

/** @typedef {["body" | "line" | "spot", string][]} Figure */

/**
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
const circle = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** A centred ring with round ends. @param {number} y @param {number} width */
const collar = (y, width) =>
  `M${53.5 - width / 2} ${y}h${width - 7}a3.5 3.5 0 0 1 0 7h${7 - width}a3.5 3.5 0 0 1 0-7z`;

/** @param {number} width @returns {Figure[0]} */
const foot = (width) => [
  "body",
  `M${50 - width / 2} 89v-4a8 8 0 0 1 8-8h${width - 16}a8 8 0 0 1 8 8v4z`,
];

/** @type {Figure} */
const pawn = [
  ["body", "M42 52c0 11-3 18-10 26h36c-7-8-10-15-10-26z"],
  ["body", circle(50, 34, 13)],
  ["body", collar(46, 30)],
  foot(48),
];

/** @type {Figure} */
const tower = [["body", "M35 39l-3 33h36l-3-33z"], ["body", collar(70, 44)], foot(58)];

/** @type {Figure} */
const rook = [
  ...tower,
  ["body", "M26 16h11v8h7.5v-8h11v8H63v-8h11v17l-8 7H34l-8-7z"],
  ["line", "M33 32.5h34"],
];

/** @type {Figure} */
const stem = [["body", "M42 62c0 7-4 12-11 16h38c-7-4-11-9-11-16z"], foot(56)];

/** @type {Figure} */
const bishop = [
  ...stem,
  ["body", "M50 18c-11 8-18 17-18 26 0 7 4 12 9 15h18c5-3 9-8 9-15 0-9-7-18-18-26z"],
  ["body", circle(50, 14, 4.5)],
  ["body", collar(58, 34)],
  ["line", "M58 31l-9 14"],
];

/** @type {Figure} */
const knight = [
  [
    "body",
    "M31 78c0-13 12-19 16-31-4 4-9 5-13 6-3 2-4 7-8 7-5 0-11-5-10-10 2-6 9-12 12-19 2-4 5-7 9-9l-1-11 11 7c22 1 32 24 27 60z",
  ],
  ["line", "M53 26c11 6 15 22 14 43"],
  ["spot", circle(36, 33, 2.6) + circle(22, 50, 1.7)],
  foot(58),
];

/** @type {Figure} */
const queen = [
  ["body", "M31 71L16 29l17 20-1-29 12 26 6-31 6 31 12-26-1 29 17-20-15 42z"],
  ["body", circle(15, 27, 4.5) + circle(32, 18, 4.5) + circle(50, 13, 4.5)],
  ["body", circle(68, 18, 4.5) + circle(85, 27, 4.5)],
  ["line", "M35 63q15-6 30 0"],
  ["body", collar(70, 46)],
  foot(58),
];

/** @type {Figure} */
const crown = [
  ["body", "M50 25c6 0 10 5 9 12l-9 20-9-20c-1-7 3-12 9-12z"],
  [
    "body",
    "M31 71c-3-9-15-14-15-25 0-8 6-13 14-13 9 0 16 7 20 17 4-10 11-17 20-17 8 0 14 5 14 13 0 11-12 16-15 25z",
  ],
  ["line", "M50 51v8M35 63q15-6 30 0"],
  ["body", collar(70, 46)],
  foot(58),
];

/** @type {Figure} */
const king = [["body", "M47 6h6v6h6v6h-6v9h-6v-9h-6v-6h6z"], ...crown];

/** A crown without its cross. @type {Figure} */
const commoner = [["body", circle(50, 21, 5)], ...crown];

/** A horse's head, to stand on another piece. @type {Figure} */
const bust = [
  [
    "body",
    "M40 56c2-7 7-11 9-19-3 3-8 4-11 5-2 1-3 5-7 5s-8-4-7-8c1-5 7-9 9-14 2-3 4-6 7-7V9l8 6c16 1 22 15 19 41z",
  ],
  ["spot", circle(41, 27, 2.3)],
];

/** @type {Figure} */
const archbishop = [
  ["body", "M64 20c-11 8-18 18-18 28 0 12 6 16 6 30h22c-1-13 9-18 9-30 0-10-8-20-19-28z"],
  ["body", circle(64, 16, 4.5)],
  ["line", "M73 35l-6 10"],
  [
    "body",
    "M28 78c0-12 10-18 13-28-3 3-7 4-11 5-2 2-3 6-7 6s-9-4-8-9c2-5 7-10 10-16 2-3 4-6 8-8l-1-10 9 7c17 2 24 24 20 53z",
  ],
  ["spot", circle(33, 38, 2.4)],
  foot(60),
];

/** @type {Figure} */
const chancellor = [
  ...bust,
  ["body", "M35 64l-2 14h34l-2-14z"],
  ["body", "M25 49h10v6h9v-6h12v6h9v-6h10v13l-7 6H32l-7-6z"],
  foot(58),
];

/** @type {Figure} */
const amazon = [
  ...bust,
  ["body", "M31 78L19 55l17 9 2-13 12 12 12-12 2 13 17-9-12 23z"],
  ["body", circle(18, 54, 4) + circle(82, 54, 4)],
  foot(58),
];

/** @type {Figure} */
const fers = [
  ...stem,
  ["body", "M38 59l-9-27 13 11 8-19 8 19 13-11-9 27z"],
  ["body", circle(28, 30, 4) + circle(50, 22, 4) + circle(72, 30, 4)],
  ["body", collar(58, 34)],
];

/** @type {Figure} */
const silver = [
  [
    "body",
    "M50 14c2 13 7 19 13 27 4 6 8 11 8 18 0 6-4 10-9 13H38c-5-3-9-7-9-13 0-7 4-12 8-18 6-8 11-14 13-27z",
  ],
  ["line", "M43 43h14M37 56h26"],
  ["body", collar(70, 38)],
  foot(54),
];

/** @type {Figure} */
const elephant = [
  [
    "body",
    "M39 78c0-9 2-15 1-22-4 0-8-2-11-5-2 5-1 11 1 17l-9 3c-5-10-7-21-4-32 3-13 14-20 28-20 21 0 33 20 29 59z",
  ],
  ["body", "M38 52c-3 7-13 10-27 6 10-1 17-4 21-10z"],
  ["line", "M49 29c12-3 18 5 16 15-1 7-6 13-13 14-3-3-4-7-4-11"],
  ["spot", circle(34, 36, 2.6)],
  foot(58),
];

/** @type {Figure} */
const cannon = [
  ["body", "M22 28l46 14c7 3 10 9 8 16s-9 11-16 8L15 42z"],
  ["body", "M19 22l8 4-10 22-8-4z"],
  ["body", circle(52, 63, 16)],
  ["line", "M52 53v20M42 63h20M45 56l14 14M59 56L45 70"],
  foot(58),
];

/**
 * A pedestal with a blank medal, which takes the letter of a piece that has no figure.
 * @type {Figure}
 */
export const MEDAL = [...stem, ["body", circle(50, 37, 24)], ["body", collar(59, 34)]];

/** @type {Map<string, Figure>} */
export const FIGURES_BY_NAME = new Map(
  Object.entries({ pawn, soldier: pawn, knight, horse: knight, bishop, rook, queen, king }),
);

/**
 * Games disagree about these pieces' names, so they go by their Betza notation.
 * @type {Map<string, Figure>}
 */
export const FIGURES_BY_MOVEMENT = new Map(
  Object.entries({
    ...{ N: knight, B: bishop, R: rook, Q: queen, K: commoner },
    ...{ BN: archbishop, NB: archbishop, RN: chancellor, NR: chancellor, QN: amazon, NQ: amazon },
    ...{ F: fers, FfW: silver, A: elephant, nA: elephant, FA: elephant, mRcpR: cannon },
  }),
);
