// The referee.
import { GameMemory } from "./game-memory.js";
import * as C from "./generated/header.js";
import { Handle, pointerOf } from "./handle.js";
import { describeMove, NULL_MOVE, readEffects } from "./move.js";
import { badArgument, checkOptions, Names } from "./names.js";
import {
  attempt,
  check,
  cString,
  ERROR,
  integer,
  long,
  made,
  OUT,
  readBigInt,
  readBytes,
  readInt,
  readInts,
  readLong,
  readMoves,
  readString,
  readStruct,
  readText,
  vc,
  withCopy,
  writeStruct,
} from "./native.js";
import { drawPicture } from "./picture.js";
import { pieceCode, Variant } from "./variant.js";

/** @import { Effect, Move } from "./move.js" */
/** @import { PictureOptions } from "./picture.js" */
/** @import { Piece, Square } from "./variant.js" */

/** @typedef {(game: number, first: number, second: number) => number} GameCall */
/**
 * @typedef {"uci" | "san" | "uci-960" | "usi" | "western" | "japanese" | "iccs" | "wxf" | "chinese"
 *     | "traditional" | "fairy" | "xboard" | "lan"} Notation
 */
/** @typedef {"*" | "1-0" | "0-1" | "1/2-1/2"} Result */

/**
 * @typedef {object} Outcome
 * @property {Result} result
 * @property {number | null} winner The team that has won; null in a draw.
 * @property {string} reason `checkmate`, `stalemate`, `repetition`, `time`…
 */

/**
 * Times are in milliseconds.
 * @typedef {object} TimeControl
 * @property {number} [base] The main time.
 * @property {number} [increment] Added after each move.
 * @property {number} [delay] Passes on each move before the main time runs.
 * @property {number} [byoyomi] The time for each move once the main time is gone.
 * @property {number} [movesPerPeriod] `base` is added after every so many moves.
 */

/**
 * @typedef {object} Clock
 * @property {number} remaining The main time left.
 * @property {number} untilFlag The time left for this move, with delay and byoyomi.
 * @property {number} movesToGo Moves until the next period, or 0.
 */

/**
 * With none of these, a shuffled game starts from a random array.
 * @typedef {object} Start
 * @property {string} [fen] A FEN or SFEN.
 * @property {number} [start] The number of a shuffled game's array.
 * @property {number} [seed] Draws that array.
 */

export const REASONS = new Names("VC_REASON_", "an ending");
export const NOTATIONS = new Names("VC_NOTATION_", "a notation");
const TIME_FIELDS = ["base", "increment", "delay", "byoyomi", "movesPerPeriod"];
const RESULT_OFFSET = Number(C.vc_outcome.fields.result[0]);
const WINNERS = new Map([
  [C.VC_RESULT_WHITE_WINS, 0],
  [C.VC_RESULT_BLACK_WINS, 1],
]);

/** A C game on its way into a `Game`. */
class Adoption {
  /** @param {number} pointer */
  constructor(pointer) {
    this.pointer = pointer;
  }
}

/** @param {Variant} variant @param {Start} options */
function begin({ pointer }, options) {
  checkOptions(options, ["fen", "start", "seed"]);
  const { fen, start, seed = Math.floor(Math.random() * 2 ** 53) } = options;
  if (fen !== undefined && start !== undefined) {
    throw badArgument("a game begins from a FEN or from a numbered start, not both");
  }
  if (fen !== undefined) return made(vc.vc_game_from_fen(pointer, cString(fen), OUT, ERROR));
  if (start === undefined) return made(vc.vc_game_new(pointer, long(seed, "seed"), OUT, ERROR));
  return made(vc.vc_game_from_start(pointer, integer(start, "start"), OUT, ERROR));
}

/** @internal @param {Game} game */
export const gamePointer = (game) => pointerOf(game, Game, "Game");

/** @param {number | null} seat */
const anySeat = (seat) => (seat === null ? C.VC_NO_SEAT : integer(seat, "a seat"));

/**
 * A start, the moves since, clocks and an outcome. Moves are text: methods take any notation, and
 * give coordinates such as `e2e4` unless asked for another.
 */
export class Game extends Handle {
  /** @param {Variant | string} variant @param {Start} options */
  constructor(variant = "chess", options = {}) {
    const rules = Variant.from(variant);
    const pointer = options instanceof Adoption ? options.pointer : begin(rules, options);
    super(new GameMemory(pointer, rules));
    /** @readonly */
    this.variant = rules;
  }

  /** @internal @param {number} pointer */
  static adopt(pointer) {
    return new Game(Variant.ofGame(pointer), /** @type {Start} */ (new Adoption(pointer)));
  }

  /**
   * Restores what `save` wrote.
   * @param {Uint8Array} saved
   * @param {Variant} [variant] The game's variant, if you have it: that saves compiling it again.
   */
  static restore(saved, variant) {
    const status = withCopy(saved, (bytes, length) =>
      variant
        ? vc.vc_game_restore_as(Variant.from(variant).pointer, bytes, length, OUT, ERROR)
        : vc.vc_game_restore(0, bytes, length, OUT, ERROR),
    );
    return Game.adopt(made(status));
  }

  /** The whole game, with its rules and clocks, as bytes that later releases can read. */
  save() {
    const { pointer } = this;
    return readBytes((bytes, size) => vc.vc_game_save(pointer, bytes, size));
  }

  /** An independent game. @param {number} [plies] Keeps only so many of the first moves. */
  copy(plies = Infinity) {
    const copy = Game.adopt(made(vc.vc_game_copy(this.pointer, OUT, ERROR)));
    for (let left = this.plies; left > plies; left--) attempt(vc.vc_game_undo(copy.pointer, ERROR));
    return copy;
  }

  /** Whether moves are refused after a draw by rule, as a referee would. */
  get strict() {
    return vc.vc_game_get(this.pointer, C.VC_GAME_STRICT) === 1;
  }

  set strict(value) {
    attempt(vc.vc_game_set(this.pointer, C.VC_GAME_STRICT, BigInt(value), ERROR));
  }

  /** Whether fifty moves and threefold are claims, and only 75 and fivefold end the game. */
  get fideDraws() {
    return vc.vc_game_get(this.pointer, C.VC_GAME_FIDE_DRAWS) === 1;
  }

  set fideDraws(value) {
    attempt(vc.vc_game_set(this.pointer, C.VC_GAME_FIDE_DRAWS, BigInt(value), ERROR));
  }

  /** The seat to move, from 0. */
  get turn() {
    return vc.vc_game_turn(this.pointer);
  }

  /** As in FEN. */
  get moveNumber() {
    return vc.vc_game_move_number(this.pointer);
  }

  /** How many moves have been played. */
  get plies() {
    return vc.vc_game_history(this.pointer, 0, 0);
  }

  fen() {
    return this.#text(vc.vc_game_fen);
  }

  sfen() {
    return this.#text(vc.vc_game_sfen);
  }

  startFen() {
    return this.#text(vc.vc_game_start_fen);
  }

  /** Null if the game began from any other position than a numbered start. */
  startNumber() {
    const number = vc.vc_game_start_number(this.pointer);
    return number < 0 ? null : number;
  }

  /** A hash of what the repetition rule compares, the same on every platform and release. */
  key() {
    check(vc.vc_game_key(this.pointer, OUT));
    return readBigInt();
  }

  /** The piece on every square, from a1. */
  board() {
    return this.#ints(vc.vc_game_board).map((code) => this.variant.pieceOf(code));
  }

  /** @param {Square} square */
  pieceAt(square) {
    return this.variant.pieceOf(check(vc.vc_game_piece(this.pointer, this.variant.square(square))));
  }

  /** What a seat holds in hand. @param {number} seat @returns {{piece: Piece, count: number}[]} */
  hand(seat) {
    return this.variant.types
      .map(({ type }) => this.variant.piece(seat, type))
      .map((piece) => ({ piece, count: check(vc.vc_game_hand(this.pointer, piece.code)) }))
      .filter(({ count }) => count > 0);
  }

  /** The squares of the kings, and other royal pieces, that are in check. */
  checkedKings() {
    return this.#ints(vc.vc_game_checked_kings);
  }

  /** Whether the seat to move is in check. */
  isCheck() {
    return vc.vc_game_checkers(this.pointer, 0, 0) > 0;
  }

  /** The checks that a seat still needs to win; 0 where they are not counted. @param {number} seat */
  checksRemaining(seat) {
    return check(vc.vc_game_checks_remaining(this.pointer, integer(seat, "a seat")));
  }

  /** The types that a seat's pieces may emulate now, in Anarch. @param {number} seat */
  livingAllies(seat) {
    integer(seat, "a seat");
    return this.#ints((game, list, size) => vc.vc_game_living_allies(game, seat, list, size));
  }

  /** @param {Square} square @param {number | null} seat Null means anyone's pieces. */
  attackers(square, seat = null) {
    const at = this.variant.square(square);
    return this.#ints((game, list, size) =>
      vc.vc_game_attackers(game, at, anySeat(seat), list, size),
    );
  }

  /** The squares that the piece on a square attacks or defends. @param {Square} square */
  attacks(square) {
    const at = this.variant.square(square);
    return this.#ints((game, list, size) => vc.vc_game_attacks(game, at, list, size));
  }

  /** Where a waiting seat's piece might go on its next turn. @param {Square} square */
  premoves(square) {
    const at = this.variant.square(square);
    return this.#ints((game, list, size) => vc.vc_game_premoves(game, at, list, size));
  }

  /**
   * @param {object} [options]
   * @param {Square | null} [options.from] Only the moves from a square; null for drops and passes.
   * @param {Notation} [options.notation]
   * @returns {string[]}
   */
  legalMoves(options) {
    if (options) checkOptions(options, ["from", "notation"]);
    const notation = options?.notation ?? "uci";
    return this.#legalCodes(options?.from).map((move) => this.#write(move, notation));
  }

  legalMoveCount() {
    return check(vc.vc_game_legal_moves(this.pointer, 0, 0));
  }

  /**
   * The legal moves, taken apart.
   * @param {Square | null} [from] Only the moves from a square; null for drops and passes.
   * @returns {Move[]}
   */
  describeMoves(from) {
    return this.#legalCodes(from).map((move) => describeMove(this.variant, move));
  }

  /** Takes a legal move apart, or throws the reason that it is not one. @param {string} move */
  describe(move) {
    return describeMove(this.variant, this.code(move));
  }

  /** @param {string} move */
  isLegal(move) {
    return vc.vc_game_parse_move(this.pointer, cString(move), OUT, 0) === C.VC_OK;
  }

  /**
   * The legal move between two squares. Throws the reason, in a player's words, if there is none.
   * @param {Square | null} from Null for a drop.
   * @param {Square} to For castling, the king's landing square or the rook's square.
   * @param {number | string} [type] The type promoted to or dropped.
   */
  findMove(from, to, type) {
    const { variant } = this;
    const [start, end] = [this.#anySquare(from), variant.square(to)];
    const number = type ? variant.type(type) : 0;
    attempt(vc.vc_game_find_move(this.pointer, start, end, number, OUT, ERROR));
    return variant.moveText(readLong());
  }

  /**
   * The coordinates of a legal move, or throws the reason that the text is not one.
   * @param {string} text
   * @param {Notation} notation Only `iccs` and `xboard` need naming: their moves may mean others
   *     in SAN.
   */
  parseMove(text, notation = "san") {
    const number = NOTATIONS.number(notation);
    attempt(vc.vc_game_parse_move_as(this.pointer, cString(text), number, OUT, ERROR));
    return this.variant.moveText(readLong());
  }

  /** Writes a legal move in another notation. @param {string} move @param {Notation} notation */
  moveText(move, notation) {
    return this.#write(this.code(move), notation);
  }

  /** @param {string} move */
  san(move) {
    return this.moveText(move, "san");
  }

  /** What a legal move would do, for animation. @param {string} move @returns {Effect[]} */
  effects(move) {
    const { pointer } = this;
    const code = BigInt(this.code(move));
    return readEffects(this.variant, (list, size) =>
      vc.vc_game_move_effects(pointer, code, list, size),
    );
  }

  /** Plays a move, or throws the reason that it cannot be played. @param {string} move */
  push(move) {
    const { pointer } = this;
    if (move === NULL_MOVE && !this.isLegal(move)) attempt(vc.vc_game_pass(pointer, ERROR));
    else attempt(vc.vc_game_play_text(pointer, cString(move), ERROR));
  }

  /** Takes back the last move, with its time and any declared ending, and gives it. */
  pop() {
    const last = Number(vc.vc_game_last_move(this.pointer));
    attempt(vc.vc_game_undo(this.pointer, ERROR));
    return this.variant.moveText(last);
  }

  /** The moves played. @param {{notation?: Notation}} options */
  history(options = {}) {
    checkOptions(options, ["notation"]);
    const { notation = "uci" } = options;
    const moves = this.#moves(vc.vc_game_history);
    if (notation === "uci") return moves.map((move) => this.variant.moveText(move));
    const replay = this.copy(0);
    try {
      return moves.map((move) => {
        const text = replay.#write(move, notation);
        attempt(vc.vc_game_replay(replay.pointer, BigInt(move), ERROR));
        return text;
      });
    } finally {
      replay.free();
    }
  }

  /**
   * Changes a square in mid-game. This event takes no turn; `pop` takes it back.
   * @param {Square} square
   * @param {Piece | null} piece Null empties it.
   */
  setPiece(square, piece) {
    const at = this.variant.square(square);
    attempt(vc.vc_game_set_piece(this.pointer, at, pieceCode(piece), ERROR));
  }

  /** The same for a hand, as in bughouse. @param {Piece} piece @param {number} count May be negative. */
  addToHand(piece, count = 1) {
    attempt(
      vc.vc_game_add_to_hand(this.pointer, pieceCode(piece), integer(count, "a count"), ERROR),
    );
  }

  /** Counts the paths of legal moves of a length. @param {number} depth */
  perft(depth) {
    attempt(vc.vc_game_perft(this.pointer, integer(depth, "depth"), OUT, ERROR));
    return readLong();
  }

  isGameOver() {
    return readInt(this.#standing() + RESULT_OFFSET) !== C.VC_RESULT_NONE;
  }

  /** As PGN writes it. */
  result() {
    const result = readInt(this.#standing() + RESULT_OFFSET);
    return /** @type {Result} */ (readString(vc.vc_result_name(result)));
  }

  /** Null while the game goes on. @returns {Outcome | null} */
  outcome() {
    const { result, reason } = readStruct(C.vc_outcome, this.#standing());
    if (result === C.VC_RESULT_NONE) return null;
    const winner = WINNERS.get(result) ?? null;
    return { result: this.result(), winner, reason: REASONS.name(reason) };
  }

  /** How the game stands, in a sentence or two: `White wins: Black's king was blown up.` */
  statusText() {
    return this.#text(vc.vc_game_status_text);
  }

  /** The ending that the player to move may `declare`, or null. @returns {string | null} */
  claimable() {
    const { claimable } = readStruct(C.vc_outcome, this.#standing());
    return claimable ? REASONS.name(claimable) : null;
  }

  /**
   * Ends the game by the players' or the host's word.
   * @param {string} reason `resignation`, `agreement`, `time`, `adjudication`, `forfeit`, or what
   *     is `claimable`.
   * @param {number | null} loser A seat; null for a draw or a claim.
   */
  declare(reason, loser = null) {
    attempt(vc.vc_game_declare(this.pointer, REASONS.number(reason), anySeat(loser), ERROR));
  }

  /** Takes back a declared ending, and says whether there was one. */
  retract() {
    const status = vc.vc_game_retract(this.pointer, ERROR);
    return status !== C.VC_ERROR_STATE && attempt(status) === C.VC_OK;
  }

  /**
   * Starts a clock afresh.
   * @param {TimeControl | null} control Null removes it.
   * @param {number | null} seat Null means every seat.
   */
  setTimeControl(control, seat = null) {
    const { pointer } = this;
    if (control) checkOptions(control, TIME_FIELDS);
    const struct = control ? writeStruct(C.vc_time_control, control) : 0;
    attempt(vc.vc_game_set_time_control(pointer, anySeat(seat), struct, ERROR));
  }

  /** @param {number} seat @returns {Required<TimeControl> | null} */
  timeControl(seat = 0) {
    return this.#ofClock(vc.vc_game_time_control, seat, C.vc_time_control);
  }

  /** Null if the seat has none. @param {number} seat @returns {Clock | null} */
  clock(seat) {
    return this.#ofClock(vc.vc_game_clock, seat, C.vc_clock);
  }

  /** Runs the clock of the seat to move. Running out ends the game. @param {number} milliseconds */
  spendTime(milliseconds) {
    attempt(vc.vc_game_spend_time(this.pointer, long(Math.round(milliseconds), "a time"), ERROR));
  }

  /** The position, with its last move and checks marked. @param {PictureOptions} options */
  svg(options = {}) {
    return this.#picture("svg", options);
  }

  /** The same, as lines of text. @param {PictureOptions} options */
  diagram(options = {}) {
    return this.#picture("text", options);
  }

  toString() {
    return this.fen();
  }

  /** The C library's number for a legal move, or the null move. @internal @param {string} move */
  code(move) {
    const status = vc.vc_game_parse_move(this.pointer, cString(move), OUT, ERROR);
    if (status < 0 && move === NULL_MOVE) return C.VC_PASS;
    attempt(status);
    return readLong();
  }

  /** @param {number} move @param {Notation} notation */
  #write(move, notation) {
    if (notation === "uci") return this.variant.moveText(move);
    const number = NOTATIONS.number(notation);
    return this.#text((game, text, size) => {
      const length = vc.vc_game_move_text(game, BigInt(move), number, text, size);
      if (length !== C.VC_ERROR_ARGUMENT) return length;
      throw badArgument(`${this.variant.name} has no ${notation} notation`);
    });
  }

  /** @param {Square | null | undefined} from */
  #legalCodes(from) {
    if (from === undefined) return this.#moves(vc.vc_game_legal_moves);
    const square = this.#anySquare(from);
    return this.#moves((game, list, size) => vc.vc_game_legal_moves_from(game, square, list, size));
  }

  /** @param {Square | null} square */
  #anySquare(square) {
    return square === null ? C.VC_NO_SQUARE : this.variant.square(square);
  }

  /** @param {"svg" | "text"} format @param {PictureOptions} options */
  #picture(format, options) {
    const make = (/** @type {number} */ out, /** @type {number} */ error) =>
      vc.vc_picture_from_game(this.pointer, out, error);
    return drawPicture(format, this.variant, make, options);
  }

  #standing() {
    check(vc.vc_game_outcome(this.pointer, writeStruct(C.vc_outcome)));
    return OUT;
  }

  /**
   * @param {GameCall} call
   * @param {number} seat
   * @param {import("./native.js").Layout} layout
   * @returns {any}
   */
  #ofClock(call, seat, layout) {
    const status = call(this.pointer, integer(seat, "a seat"), writeStruct(layout));
    if (status === C.VC_ERROR_STATE) return null;
    check(status);
    return readStruct(layout);
  }

  /** @param {GameCall} call */
  #text(call) {
    const { pointer } = this;
    return readText((text, size) => call(pointer, text, size));
  }

  /** @param {GameCall} call */
  #ints(call) {
    const { pointer } = this;
    return readInts((list, size) => call(pointer, list, size));
  }

  /** @param {GameCall} call */
  #moves(call) {
    const { pointer } = this;
    return readMoves((list, size) => call(pointer, list, size));
  }
}
