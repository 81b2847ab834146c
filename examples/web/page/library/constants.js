// The values from variantchess.h that the page uses, under the same names less `VC_`.

export const NO_SQUARE = -1;
export const NO_SEAT = -1;
export const ROOT = 0;
export const PASS = 0x3fffff;
export const PIECE_WAS_PAWN = 1 << 24;

export const ERROR = { STATE: -4 };
export const VARIANT = {
  FILES: 1,
  RANKS: 2,
  SEATS: 3,
  PIECE_TYPES: 4,
  REGIONS: 5,
  STARTS: 6,
  HAS_HANDS: 8,
  CHECKS_TO_WIN: 9,
  HAS_ALLIES: 10,
  STYLE: 13,
};
export const STYLE = { CHESS: 0, SHOGI: 1, XIANGQI: 2, COUNTERS: 3 };
export const DIRECTION = { UP: 0, RIGHT: 1, DOWN: 2, LEFT: 3 };
export const KIND = { STANDARD: 0, EMULATION: 1, JUMP: 2, DIAGONAL_STEP: 3, TRAMPLE: 4 };
export const NOTATION = { UCI: 0, SAN: 1 };
export const RESULT = { NONE: 0, WHITE_WINS: 1, BLACK_WINS: 2, DRAW: 3 };
export const REASON = { RESIGNATION: 17, AGREEMENT: 18 };
export const SEARCH = { LEVEL: 1, TIME: 4, SEED: 6 };
export const LEVEL = { BEGINNER: 2, INTERMEDIATE: 8, HARD: 20 };
export const COMMENT = { AFTER: 0 };
export const MARK = { BEST: 0, GOOD: 1, INACCURACY: 2, MISTAKE: 3, BLUNDER: 4 };
