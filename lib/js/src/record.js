// One recorded game: tags and a tree of moves.
import { Game, gamePointer, NOTATIONS } from "./game.js";
import * as C from "./generated/header.js";
import { Handle, resourceOf } from "./handle.js";
import { describeMove } from "./move.js";
import { Names } from "./names.js";
import {
  attempt,
  check,
  cString,
  ERROR,
  integer,
  long,
  made,
  OUT,
  readErrors,
  readInts,
  readLong,
  readString,
  readText,
  vc,
  withCopy,
} from "./native.js";
import { writeReview } from "./review.js";

/** @import { VariantChessError } from "./errors.js" */
/** @import { Variant } from "./variant.js" */

/** The node of a record's starting position. */
export const ROOT = 0;

const FORMATS = new Names("VC_FORMAT_", "a format");
const PLACES = new Names("VC_COMMENT_", "a comment's place");

/** @param {number} node */
const checked = (node) => integer(node, "a node");

/** One recorded game. A node is a number for a position, reached by one move from its parent. */
export class GameRecord extends Handle {
  /**
   * What stopped the reading of this game, which then has only the moves before it.
   * @type {VariantChessError | null}
   */
  error = null;
  /** @type {Variant | undefined} */
  #variant;

  /** A record of a game: its start, moves, clock times and result. @param {Game} game */
  static fromGame(game) {
    return GameRecord.adopt(made(vc.vc_record_from_game(gamePointer(game), OUT, ERROR)));
  }

  /** @internal @param {number} pointer */
  static adopt(pointer) {
    return new GameRecord(resourceOf(pointer, vc.vc_record_free));
  }

  /**
   * Use `GameRecord.fromGame` or `readGames`.
   * @private
   * @param {import("./handle.js").Resource} resource
   */
  constructor(resource) {
    if (!resource?.release) throw new TypeError("use GameRecord.fromGame(game) or readGames(pgn)");
    super(resource);
  }

  get variant() {
    return (this.#variant ??= this.#at(ROOT, (game) => game.variant));
  }

  pgn() {
    return readText((text, size) => vc.vc_record_pgn(this.pointer, text, size));
  }

  /**
   * Writes it in one of shogi's formats, or as PGN in another notation.
   * @param {"pgn" | "kif" | "ki2" | "csa"} format
   * @param {import("./game.js").Notation} notation
   */
  text(format, notation = "san") {
    const [form, moves] = [FORMATS.number(format), NOTATIONS.number(notation)];
    return readText((text, size) =>
      attempt(vc.vc_record_write(this.pointer, form, moves, text, size, ERROR)),
    );
  }

  toString() {
    return this.pgn();
  }

  /** What the reader doubted, such as a result that contradicts the moves. */
  warnings() {
    return readErrors((list, size) => vc.vc_record_warnings(this.pointer, list, size));
  }

  /** @returns {Record<string, string>} */
  tags() {
    const { pointer } = this;
    const entries = Array.from({ length: vc.vc_record_tag_count(pointer) }, (_, index) => {
      const name = vc.vc_record_tag_name(pointer, index);
      return [readString(name), readString(vc.vc_record_tag(pointer, name))];
    });
    return Object.fromEntries(entries);
  }

  /** @param {string} name @param {string | null} value Null removes the tag. */
  setTag(name, value) {
    withCopy(name, (key) =>
      attempt(vc.vc_record_set_tag(this.pointer, key, value === null ? 0 : cString(value), ERROR)),
    );
  }

  /** The last node of the main line. */
  get end() {
    return check(vc.vc_record_end(this.pointer));
  }

  /** The game that leads to a node. @param {number} node */
  game(node = this.end) {
    return Game.adopt(made(vc.vc_record_game(this.pointer, checked(node), OUT, ERROR)));
  }

  /** The node after each move that leads to a node: by default, the main line. */
  line(node = this.end) {
    const nodes = [];
    for (let at = node; at !== ROOT; at = check(vc.vc_record_parent(this.pointer, checked(at)))) {
      nodes.push(at);
    }
    return nodes.reverse();
  }

  /** Null for the root. @param {number} node */
  parent(node) {
    return node === ROOT ? null : check(vc.vc_record_parent(this.pointer, checked(node)));
  }

  /** The main continuation, then the variations. @param {number} node */
  children(node) {
    return readInts((list, size) => vc.vc_record_children(this.pointer, checked(node), list, size));
  }

  /** The move that leads to a node. @param {number} node */
  move(node) {
    const code = this.#code(node);
    return this.variant.moveText(code);
  }

  /** That move, taken apart. @param {number} node */
  describe(node) {
    const code = this.#code(node);
    return describeMove(this.variant, code);
  }

  /** Adds a move as a node's last child, and gives the new node. @param {number} parent @param {string} move */
  add(parent, move) {
    const code = this.#at(parent, (game) => game.code(move));
    return attempt(vc.vc_record_add(this.pointer, parent, BigInt(code), ERROR));
  }

  /** Deletes a node and all that follows it. Other nodes keep their numbers. @param {number} node */
  delete(node) {
    attempt(vc.vc_record_delete(this.pointer, checked(node), ERROR));
  }

  /** Makes a node its parent's first child. @param {number} node */
  promote(node) {
    attempt(vc.vc_record_promote(this.pointer, checked(node), ERROR));
  }

  /** The root's is the comment before the game. @param {number} node @param {"after" | "before"} place */
  comment(node, place = "after") {
    return readString(vc.vc_record_comment(this.pointer, checked(node), PLACES.number(place)));
  }

  /** @param {number} node @param {string} text @param {"after" | "before"} place */
  setComment(node, text, place = "after") {
    const where = PLACES.number(place);
    attempt(vc.vc_record_set_comment(this.pointer, checked(node), where, cString(text), ERROR));
  }

  /** Numeric annotation glyphs: 1 is `!`, 2 is `?`. @param {number} node */
  nags(node) {
    return readInts((list, size) => vc.vc_record_nags(this.pointer, checked(node), list, size));
  }

  /** @param {number} node @param {number[]} nags */
  setNags(node, nags) {
    withCopy(
      Int32Array.from(nags, (nag) => integer(nag, "a glyph")),
      (list) =>
        attempt(vc.vc_record_set_nags(this.pointer, checked(node), list, nags.length, ERROR)),
    );
  }

  /** The mover's milliseconds left, or null if they are not recorded. @param {number} node */
  clock(node) {
    check(vc.vc_record_clock(this.pointer, checked(node), OUT));
    return readLong() < 0 ? null : readLong();
  }

  /** @param {number} node @param {number | null} milliseconds */
  setClock(node, milliseconds) {
    const time = long(milliseconds ?? -1, "a time");
    attempt(vc.vc_record_set_clock(this.pointer, checked(node), time, ERROR));
  }

  /**
   * Writes a review into a node: its glyph, a comment, and the better move as a variation.
   * @param {number} node
   * @param {import("./review.js").Review} review
   */
  annotate(node, review) {
    const best = this.#at(this.parent(node) ?? ROOT, (game) => game.code(review.best));
    attempt(vc.vc_review_annotate(writeReview(review, best), this.pointer, node, ERROR));
  }

  /** @param {number} node */
  #code(node) {
    check(vc.vc_record_move(this.pointer, checked(node), OUT));
    return readLong() === C.VC_NO_MOVE ? check(C.VC_ERROR_ARGUMENT) : readLong();
  }

  /** @template T @param {number} node @param {(game: Game) => T} use */
  #at(node, use) {
    const game = this.game(node);
    try {
      return use(game);
    } finally {
      game.free();
    }
  }
}
