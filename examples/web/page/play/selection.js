// A piece that has been picked up, and the legal moves that the squares chosen since could mean.
import { NO_SQUARE } from "../library/constants.js";
import { makePiece, typeOf } from "../library/variant.js";

/** @import { Game, MoveInfo } from "../library/game.js" */

export class Selection {
  /** The squares chosen so far in a chain of jumps. @type {number[]} */
  route = [];

  /**
   * @param {Game} game
   * @param {number} from NO_SQUARE for a piece in hand.
   * @param {number} piece
   */
  constructor(game, from, piece) {
    this.from = from;
    this.piece = piece;
    this.drop = from === NO_SQUARE ? typeOf(piece) : 0;
    this.moves = game
      .movesFrom(from)
      .map((move) => game.describe(move))
      .filter(({ drop }) => drop === this.drop);
  }

  /** The piece in hand, if every legal move is a drop of it; else null. @param {Game} game */
  static forced(game) {
    const drops = game.movesFrom(NO_SQUARE);
    if (!drops.length) return null;
    const piece = makePiece(game.turn, game.describe(drops[0]).drop);
    const selection = new Selection(game, NO_SQUARE, piece);
    return selection.moves.length === game.legalMoveCount() ? selection : null;
  }

  /** The moves that each square stands for. @returns {Map<number, MoveInfo[]>} */
  targets() {
    /** @type {((move: MoveInfo) => number)[]} */
    const meanings = [
      (move) => (move.rook === NO_SQUARE ? this.#nextSquare(move) : move.rook),
      // Where a chain ends or a castling king lands, unless that square means something else.
      (move) => (move.to === this.from ? NO_SQUARE : move.to),
    ];
    const targets = new Map();
    for (const squareOf of meanings) {
      const taken = new Set([NO_SQUARE, ...targets.keys()]);
      for (const move of this.moves) {
        const square = squareOf(move);
        if (!taken.has(square)) targets.set(square, [...(targets.get(square) ?? []), move]);
      }
    }
    return targets;
  }

  /** Goes on to a square where chains of jumps fork later, if it is one. @param {number} square */
  advance(square) {
    const onward = this.moves.filter((move) => this.#nextSquare(move) === square);
    if (onward.length < 2 || onward.some(({ path }) => path.length <= this.route.length + 2)) {
      return false;
    }
    this.moves = onward;
    this.route.push(square);
    return true;
  }

  /** @param {MoveInfo} move */
  #nextSquare({ path, to }) {
    return path[this.route.length + 1] ?? to;
  }
}
