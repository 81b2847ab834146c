// The rules of one game, and all that a host needs in order to draw it.
import * as C from "./generated/header.js";
import { releaseAfter, resourceOf } from "./handle.js";
import { badArgument, Names } from "./names.js";
import {
  attempt,
  check,
  cString,
  ERROR,
  integer,
  made,
  OUT,
  readErrors,
  readInt,
  readInts,
  readString,
  readText,
  vc,
} from "./native.js";
import { drawPicture } from "./picture.js";
import { readRulebook } from "./rulebook.js";

/** @import { PictureOptions } from "./picture.js" */

/**
 * A square's number, `rank * files + file` with a1 as 0, or its name.
 * @typedef {number | string} Square
 */

/**
 * @typedef {object} PieceType
 * @property {number} type Its number, from 1.
 * @property {string} symbol As FEN has it for White: `N`, `+P`.
 * @property {string} name In lower case: `knight`, `promoted pawn`.
 * @property {string} movement In Betza notation.
 */

/**
 * What stands on a square. Equal pieces of one variant are the same object.
 * @typedef {object} Piece
 * @property {number} seat -1 for a wall.
 * @property {number} type 0 for a wall.
 * @property {string} symbol Its type's, in capitals whatever its seat. A wall's is `*`.
 * @property {string} name A wall's is `hole`, `wall`, `arrow` or `duck`.
 * @property {boolean} isWall
 * @property {boolean} wasPawn Whether it goes to the hand as a pawn.
 * @property {number} code The C library's number for it.
 */

/**
 * @typedef {object} Seat
 * @property {string} name `White`, `Sente`, `South`.
 * @property {number} team 0 or 1. A win for team 0 is `1-0`.
 * @property {"up" | "right" | "down" | "left"} direction The way that its pawns go.
 */

/** @type {Names<"chess" | "shogi" | "xiangqi" | "counters">} */
const STYLES = new Names("VC_STYLE_", "a style");
/** @type {Names<Seat["direction"]>} */
const DIRECTIONS = new Names("VC_DIRECTION_", "a direction");
/** Games with walls have millions of moves, so the cache of their texts starts again here. */
const MOST_MOVE_TEXTS = 1 << 17;

/** @type {Map<string, WeakRef<Variant>>} */
const builtIn = new Map();
/** @type {Map<number, WeakRef<Variant>>} */
const byPointer = new Map();

/** @template T @param {number} length @param {(index: number) => T} make */
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** @internal @param {Piece | null} piece */
export function pieceCode(piece) {
  if (piece === null || typeof piece?.code === "number") return piece?.code ?? 0;
  throw new TypeError(`expected a piece from variant.piece(), not ${String(piece)}`);
}

/** The rules of one game. It never changes, and needs no freeing. */
export class Variant {
  /** @type {Map<number, Piece>} */
  #pieces = new Map();
  /** @type {Map<number, string>} */
  #moveTexts = new Map();
  /** @type {readonly string[] | undefined} */
  #squareNames;
  #pointer;

  /** A built-in game. Names ignore case, spaces and hyphens. @param {string} name */
  static named(name) {
    const known = builtIn.get(name)?.deref();
    if (known) return known;
    const variant = Variant.adopt(made(vc.vc_variant_new(cString(name), OUT, ERROR)));
    builtIn.set(name, new WeakRef(variant));
    return variant;
  }

  /** @internal @param {Variant | string} variant */
  static from(variant) {
    return variant instanceof Variant ? variant : Variant.named(variant);
  }

  /** @internal @param {number} pointer */
  static adopt(pointer) {
    return new Variant(pointer, resourceOf(pointer, vc.vc_variant_free));
  }

  /** A C game only lends its variant, so a copy of the game holds it. @internal @param {number} game */
  static ofGame(game) {
    const pointer = vc.vc_game_variant(game);
    const hold = () => resourceOf(made(vc.vc_game_copy(game, OUT, ERROR)), vc.vc_game_free);
    return byPointer.get(pointer)?.deref() ?? new Variant(pointer, hold());
  }

  /**
   * Use `Variant.named` or `Catalog.variant`.
   * @private
   * @param {number} pointer
   * @param {import("./handle.js").Resource} resource
   */
  constructor(pointer, resource) {
    if (!resource) throw new TypeError("use Variant.named(name) to get a variant");
    this.#pointer = pointer;
    releaseAfter(this, resource);
    byPointer.set(pointer, new WeakRef(this));
    const get = (/** @type {number} */ key) => check(vc.vc_variant_get(pointer, key));

    /** The name that programs use: `kingofthehill`. @readonly */
    this.name = readString(vc.vc_variant_name(pointer));
    /** The name that PGN uses: `King of the Hill`, and `Standard` for chess. @readonly */
    this.title = readString(vc.vc_variant_title(pointer));
    /** The game in a sentence; empty if its definition has none. @readonly */
    this.description = readString(vc.vc_variant_description(pointer));
    /** The name of the game that it inherits from, or null. @readonly */
    this.parent = readString(vc.vc_variant_parent(pointer)) || null;
    /** @readonly */
    this.files = get(C.VC_VARIANT_FILES);
    /** @readonly */
    this.ranks = get(C.VC_VARIANT_RANKS);
    /** The tradition that it is drawn in. @readonly */
    this.style = STYLES.name(get(C.VC_VARIANT_STYLE));
    /** Numbered starts; 1 unless the game is shuffled. @readonly */
    this.starts = get(C.VC_VARIANT_STARTS);
    /** The number of the orthodox start. @readonly */
    this.defaultStart = get(C.VC_VARIANT_DEFAULT_START);
    /** The checks that win the game, or 0. @readonly */
    this.checksToWin = get(C.VC_VARIANT_CHECKS_TO_WIN);
    /** Whether pieces are dropped from a hand. @readonly */
    this.hasHands = get(C.VC_VARIANT_HAS_HANDS) === 1;
    /** Whether the hands never run out. @readonly */
    this.hasFreeDrops = get(C.VC_VARIANT_HAS_FREE_DROPS) === 1;
    /** Whether pieces emulate their living allies, as in Anarch. @readonly */
    this.hasAllies = get(C.VC_VARIANT_HAS_ALLIES) === 1;
    /** Whether positions and moves have SFEN and USI forms. @readonly */
    this.hasSfen = get(C.VC_VARIANT_HAS_SFEN) === 1;
    /** Whether a player may win by declaration, as in shogi. @readonly */
    this.hasDeclaration = get(C.VC_VARIANT_HAS_DECLARATION) === 1;
    /** Whether a square may hold a wall. @readonly */
    this.hasWalls = get(C.VC_VARIANT_HAS_WALLS) === 1;
    /** Whether a move may go on to place one. @readonly */
    this.placesWalls = get(C.VC_VARIANT_PLACES_WALLS) === 1;
    /** Whether a legal move may move no piece. @readonly */
    this.hasPasses = get(C.VC_VARIANT_HAS_PASSES) === 1;
    /** Whether a move may bring in a piece behind it. @readonly */
    this.hasGating = get(C.VC_VARIANT_HAS_GATING) === 1;
    /** In the order that they move. @readonly @type {readonly Seat[]} */
    this.seats = times(get(C.VC_VARIANT_SEATS), (seat) => ({
      name: readString(vc.vc_variant_seat_name(pointer, seat)),
      team: vc.vc_variant_seat_team(pointer, seat),
      direction: DIRECTIONS.name(vc.vc_variant_seat_direction(pointer, seat)),
    }));
    /** Type 1 comes first. @readonly @type {readonly PieceType[]} */
    this.types = times(get(C.VC_VARIANT_PIECE_TYPES), (index) => ({
      type: index + 1,
      symbol: readString(vc.vc_variant_piece_symbol(pointer, index + 1)),
      name: readString(vc.vc_variant_piece_name(pointer, index + 1)),
      movement: readString(vc.vc_variant_piece_movement(pointer, index + 1)),
    }));
  }

  /** @internal */
  get pointer() {
    return this.#pointer;
  }

  /** A definition that needs no parent and gives this game again. */
  get definition() {
    return readText((text, size) => vc.vc_variant_definition(this.#pointer, text, size));
  }

  /** Every square's name, by its number. @returns {readonly string[]} */
  get squareNames() {
    return (this.#squareNames ??= times(this.files * this.ranks, (square) =>
      readText((text, size) => vc.vc_variant_square_name(this.#pointer, square, text, size)),
    ));
  }

  /** The named regions, such as `hill`, `palace` and `promotion`, with each seat's squares. */
  get regions() {
    const pointer = this.#pointer;
    return times(vc.vc_variant_get(pointer, C.VC_VARIANT_REGIONS), (region) => ({
      name: readString(vc.vc_variant_region_name(pointer, region)),
      squaresBySeat: times(this.seats.length, (seat) =>
        readInts((list, size) => vc.vc_variant_region_squares(pointer, region, seat, list, size)),
      ),
    }));
  }

  /** What blocks a square for every seat: a hole, wall, arrow or duck. See `hasWalls`. */
  get wall() {
    return /** @type {Piece} */ (this.pieceOf(C.VC_WALL));
  }

  /** A square's number. @param {Square} square */
  square(square) {
    if (typeof square !== "string") return integer(square, "a square");
    attempt(vc.vc_variant_parse_square(this.#pointer, cString(square), OUT, ERROR));
    return readInt();
  }

  /** A type's number. @param {number | string} type Its number, symbol or name. */
  type(type) {
    const key = typeof type === "string" ? type.toLowerCase() : type;
    const found = this.types.find((each) =>
      [each.type, each.symbol.toLowerCase(), each.name].includes(key),
    );
    if (!found) throw badArgument(`${this.name} has no piece "${type}"`);
    return found.type;
  }

  /** @param {number} seat @param {number | string} type Its number, symbol or name. */
  piece(seat, type) {
    if (!this.seats[integer(seat, "a seat")]) throw badArgument(`${this.name} has no seat ${seat}`);
    return /** @type {Piece} */ (this.pieceOf((seat << 16) | this.type(type)));
  }

  /** What a type is worth, in hundredths of a pawn; 0 for a king. @param {number | string} type */
  pieceValue(type) {
    return check(vc.vc_variant_piece_value(this.#pointer, this.type(type)));
  }

  /** The rules in words. @param {Variant | string} [base] Only what differs from this game. */
  rules(base) {
    return readRulebook(this.#pointer, base ? Variant.from(base).pointer : 0);
  }

  /** What is probably wrong in its definition, though it loads. */
  warnings() {
    return readErrors((list, size) => vc.vc_variant_warnings(this.#pointer, list, size));
  }

  /** The empty board. @param {PictureOptions} options */
  svg(options = {}) {
    const make = (/** @type {number} */ out, /** @type {number} */ error) =>
      vc.vc_picture_new(this.#pointer, out, error);
    return drawPicture("svg", this, make, options);
  }

  /** One piece, in a view from -50 to 50. @param {Piece} piece @param {number} seat The viewer's. */
  pieceSvg(piece, seat = 0) {
    return readText((text, size) =>
      vc.vc_variant_piece_svg(this.#pointer, pieceCode(piece), integer(seat, "a seat"), text, size),
    );
  }

  /** A diagram of a piece's moves. @param {Piece} piece @param {PictureOptions} options */
  movesSvg(piece, options = {}) {
    const make = (/** @type {number} */ out, /** @type {number} */ error) =>
      vc.vc_picture_from_piece(this.#pointer, pieceCode(piece), out, error);
    return drawPicture("svg", this, make, options);
  }

  toString() {
    return this.name;
  }

  /** @internal @param {number} code @returns {Piece | null} */
  pieceOf(code) {
    if (!code) return null;
    if (!this.#pieces.has(code)) this.#pieces.set(code, Object.freeze(this.#describe(code)));
    return /** @type {Piece} */ (this.#pieces.get(code));
  }

  /** A move's coordinates, which need no position and so can be cached. @internal @param {number} move */
  moveText(move) {
    let written = this.#moveTexts.get(move);
    if (written !== undefined) return written;
    if (this.#moveTexts.size === MOST_MOVE_TEXTS) this.#moveTexts.clear();
    written = readText((text, size) =>
      vc.vc_move_text(this.#pointer, BigInt(move), C.VC_NOTATION_UCI, text, size),
    );
    this.#moveTexts.set(move, written);
    return written;
  }

  /** @param {number} code @returns {Piece} */
  #describe(code) {
    if (code === C.VC_WALL) {
      const name = readString(vc.vc_variant_wall_name(this.#pointer));
      return { seat: -1, type: 0, symbol: "*", name, isWall: true, wasPawn: false, code };
    }
    const { type, symbol, name } = this.types[(code & 0xffff) - 1];
    const wasPawn = (code & C.VC_PIECE_WAS_PAWN) !== 0;
    return { seat: (code >> 16) & 0xff, type, symbol, name, isWall: false, wasPawn, code };
  }
}
