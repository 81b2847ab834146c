// The computer player, on the caller's thread.
import { gamePointer } from "./game.js";
import * as C from "./generated/header.js";
import { Handle, pointerOf, resourceOf } from "./handle.js";
import { camelCase, checkOptions, Names } from "./names.js";
import {
  attempt,
  check,
  cString,
  ERROR,
  long,
  made,
  OUT,
  readInt,
  readLong,
  readMoves,
  readStruct,
  vc,
  withCopy,
  writeStruct,
} from "./native.js";
import { Network } from "./network.js";
import { readReview } from "./review.js";

/** @import { Game } from "./game.js" */
/** @import { Variant } from "./variant.js" */

/**
 * The first limit reached ends a search. With none, it budgets its time from the game's clock, and
 * with no clock it takes a second at most.
 * @typedef {object} SearchOptions
 * @property {number | "beginner" | "intermediate" | "hard"} [level] From 1 to 20, the default.
 * @property {number} [depth] A limit in plies.
 * @property {number} [nodes] A limit in positions, with which a search repeats exactly.
 * @property {number} [time] A limit in milliseconds.
 * @property {boolean} [infinite] Searches until it is stopped.
 * @property {number} [lines] How many best moves to find.
 * @property {number} [seed] Decides the choices of the weaker levels, and of `variety`.
 * @property {boolean | number} [variety] Varies play among moves within so many hundredths of a pawn.
 *     True is 20, which suits people.
 * @property {"balanced" | "bold" | "solid"} [style]
 * @property {number} [elo] A rating to play at, instead of a level.
 * @property {number} [hash] The size of the table of positions, in MiB.
 * @property {number} [overhead] Milliseconds kept back from the clock.
 * @property {boolean} [networks] False uses the hand-written evaluation alone.
 * @property {string[]} [moves] Searches only these.
 * @property {Network | null} [network] Evaluates with this.
 */

/**
 * @typedef {object} Line
 * @property {string} move
 * @property {string[]} moves The moves that the search expects, from `move` on.
 * @property {number} score For the side to move, in hundredths of a pawn.
 * @property {number} mate Moves to a forced win, negative for a loss; or 0.
 * @property {number} depth
 */

/**
 * The best line, with all the `lines` that were asked for.
 * @typedef {Line & {lines: Line[], nodes: number, milliseconds: number}} SearchResult
 */

const KEYS = new Names("VC_SEARCH_", "a search option");
const STYLES = new Names("VC_PLAY_", "a style of play");
const KEY_BY_OPTION = new Map(KEYS.all.map((name) => [camelCase(name), KEYS.number(name)]));
const OPTIONS = [...KEY_BY_OPTION.keys(), "moves", "network"];

/** The number of a level. @param {NonNullable<SearchOptions["level"]>} level @internal */
export function levelNumber(level) {
  attempt(vc.vc_level_parse(cString(String(level)), OUT, ERROR));
  return readInt();
}

/** @param {string} option @param {any} value */
function settingValue(option, value) {
  if (option === "level") return BigInt(levelNumber(value));
  if (option === "style") return BigInt(STYLES.number(value));
  if (option === "variety" && value === true) return BigInt(C.VC_USUAL_VARIETY);
  if (typeof value === "boolean") return BigInt(value);
  return long(typeof value === "number" ? Math.ceil(value) : value, option);
}

/** A computer player for any game. It blocks the thread that calls it: see also `WorkerSearcher`. */
export class Searcher extends Handle {
  #options;
  /** The library's own values of the settings. @type {Map<number, bigint>} */
  #defaults = new Map();
  /** @type {Variant | undefined} */
  #variant;

  /** @param {SearchOptions} options For every search. */
  constructor(options = {}) {
    super(resourceOf(made(vc.vc_searcher_new(0, OUT, ERROR)), vc.vc_searcher_free));
    this.#options = { ...options };
    this.configure({});
  }

  /** Searches to the end. @param {Game} game @param {SearchOptions} options For this search. */
  search(game, options = {}) {
    this.start(game, options);
    attempt(vc.vc_searcher_step(this.pointer, 0n, ERROR));
    return this.result();
  }

  /** Starts a search of a copy of the game, for `step`. @param {Game} game @param {SearchOptions} options */
  start(game, options = {}) {
    const position = gamePointer(game);
    this.configure(options);
    const allowed = options.moves ?? this.#options.moves ?? [];
    const moves = BigUint64Array.from(allowed, (move) => BigInt(game.code(move)));
    withCopy(moves, (list) =>
      attempt(vc.vc_searcher_restrict(this.pointer, list, moves.length, ERROR)),
    );
    attempt(vc.vc_searcher_start(this.pointer, position, ERROR));
    this.#variant = game.variant;
  }

  /** Searches for so long, and says whether there is more to do. @param {number} milliseconds */
  step(milliseconds) {
    const microseconds = long(Math.max(Math.round(milliseconds * 1000), 1), "a time");
    return attempt(vc.vc_searcher_step(this.pointer, microseconds, ERROR)) === 1;
  }

  /** Ends the search, keeping what it has found. */
  stop() {
    vc.vc_searcher_stop(this.pointer);
    vc.vc_searcher_step(this.pointer, 0n, 0);
  }

  /** What the search has found so far. Its move is legal however early that is. @returns {SearchResult} */
  result() {
    const { nodes, microseconds } = this.#standing(0);
    const length = Math.max(vc.vc_searcher_line_count(this.pointer), 1);
    const lines = Array.from({ length }, (_, index) => this.#line(index));
    return { ...lines[0], lines, nodes, milliseconds: microseconds / 1000 };
  }

  /** Judges a legal move. @param {Game} game @param {string} move @param {SearchOptions} options */
  review(game, move, options = {}) {
    const position = gamePointer(game);
    this.configure(options);
    const code = BigInt(game.code(move));
    attempt(vc.vc_review_move(this.pointer, position, code, writeStruct(C.vc_review), ERROR));
    return readReview(game.variant);
  }

  /** Judges a position without searching, in hundredths of a pawn for the mover. @param {Game} game */
  evaluate(game) {
    this.configure({});
    attempt(vc.vc_searcher_evaluate(this.pointer, gamePointer(game), OUT, ERROR));
    return readInt();
  }

  /** Ends any search, and forgets what earlier ones learnt. */
  clear() {
    check(vc.vc_searcher_clear(this.pointer));
  }

  /** Leaves the C searcher with these settings over the constructor's. @internal @param {SearchOptions} options */
  configure(options) {
    /** @type {Record<string, any>} */
    const all = { ...this.#options, ...options };
    checkOptions(all, OPTIONS);
    const { pointer } = this;
    for (const [option, key] of KEY_BY_OPTION) {
      check(vc.vc_searcher_get(pointer, key, OUT));
      const current = BigInt(readLong());
      if (!this.#defaults.has(key)) this.#defaults.set(key, current);
      const isGiven = all[option] !== undefined;
      const value = isGiven
        ? settingValue(option, all[option])
        : (this.#defaults.get(key) ?? current);
      // Setting a seed starts its draws again, which the constructor's should do only once.
      if (value !== current || option in options) {
        attempt(vc.vc_searcher_set(pointer, key, value, ERROR));
      }
    }
    const network = all.network ? pointerOf(all.network, Network, "Network") : 0;
    if (network !== vc.vc_searcher_network(pointer)) {
      attempt(vc.vc_searcher_set_network(pointer, network, ERROR));
    }
  }

  /** @param {number} index */
  #standing(index) {
    check(vc.vc_searcher_result(this.pointer, index, writeStruct(C.vc_search_result)));
    return readStruct(C.vc_search_result);
  }

  /** @param {number} index @returns {Line} */
  #line(index) {
    const variant = /** @type {Variant} */ (this.#variant);
    const { move, score, mate, depth } = this.#standing(index);
    const codes = readMoves((list, size) => vc.vc_searcher_line(this.pointer, index, list, size));
    const moves = codes.map((code) => variant.moveText(code));
    return { move: variant.moveText(move), moves, score, mate, depth };
  }
}
