// A move taken apart, and what it does to the pieces.
import { VC_PASS, vc_effect, vc_move_parts } from "./generated/header.js";
import { Names } from "./names.js";
import { check, readInts, readList, readStruct, squareOrNull, vc, writeStruct } from "./native.js";

/** @import { Piece, Variant } from "./variant.js" */

/** @typedef {"standard" | "emulation" | "jump" | "diagonal-step" | "trample"} MoveKind */

/**
 * Squares are numbers, and types are numbers or 0.
 * @typedef {object} Move
 * @property {string} uci Its coordinates, by which every method knows it.
 * @property {number | null} from Null in a drop or a pass.
 * @property {number | null} to Where the piece lands; in castling, the king. Null in a pass.
 * @property {number[]} path The squares that the piece stands on in turn.
 * @property {number | null} rook Where the castling rook starts.
 * @property {number} promotion The type that the piece becomes.
 * @property {number} drop The type dropped.
 * @property {MoveKind} kind Outside Anarch, always `standard`.
 * @property {number} emulated The type emulated.
 * @property {number | null} wall Where the move goes on to put a wall, an arrow or the duck.
 * @property {number | null} gate Where a piece enters behind it.
 * @property {number} gated The type that enters there.
 * @property {boolean} isNull Whether it is PGN's null move, which is never legal.
 */

/**
 * What a move does to one piece. Lift every `from`, then fill every `to` with `becomes`.
 * @typedef {object} Effect
 * @property {"move" | "remove" | "add" | "change" | "destroy" | "create"} kind
 * @property {Piece} piece
 * @property {Piece | null} becomes On removal, the piece that enters a hand.
 * @property {number | null} from
 * @property {number | null} to
 */

/** @type {Names<MoveKind>} */
const KINDS = new Names("VC_KIND_", "a kind of move");
/** @type {Names<Effect["kind"]>} */
const EFFECTS = new Names("VC_EFFECT_", "an effect");

/** The coordinates of PGN's null move. */
export const NULL_MOVE = "0000";

/** @param {Variant} variant @param {number} move @returns {Move} */
export function describeMove(variant, move) {
  check(vc.vc_move_split(variant.pointer, BigInt(move), writeStruct(vc_move_parts)));
  const { from, to, rook, promotion, drop, kind, emulated, wall, gate, gated } =
    readStruct(vc_move_parts);
  return {
    uci: variant.moveText(move),
    from: squareOrNull(from),
    to: squareOrNull(to),
    path: readInts((list, size) => vc.vc_move_path(variant.pointer, BigInt(move), list, size)),
    rook: squareOrNull(rook),
    promotion,
    drop,
    kind: KINDS.name(kind),
    emulated,
    wall: squareOrNull(wall),
    gate: squareOrNull(gate),
    gated,
    isNull: move === VC_PASS,
  };
}

/** @param {Variant} variant @param {import("./native.js").Filler} fill @returns {Effect[]} */
export const readEffects = (variant, fill) =>
  readList(fill, vc_effect.bytes, (pointer) => {
    const { kind, piece, becomes, from, to } = readStruct(vc_effect, pointer);
    return {
      kind: EFFECTS.name(kind),
      piece: /** @type {Piece} */ (variant.pieceOf(piece)),
      becomes: variant.pieceOf(becomes),
      from: squareOrNull(from),
      to: squareOrNull(to),
    };
  });
