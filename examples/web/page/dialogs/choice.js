// Asks which of several moves to the same square is meant: a promotion, as a rule.
import { pieceIcon } from "../board/art.js";
import { byId, fill, find, html } from "../dom.js";
import { capitalise } from "../words.js";
import { answerFrom } from "./dialog.js";

/** @import { Game, Move, Piece } from "variantchess" */
/** @import { Controller } from "../play/controller.js" */

const dialog = find("choice", HTMLDialogElement);

/** A flag may fall while the question is open. @param {Controller} controller */
export function withdrawStaleChoices(controller) {
  controller.on(["position"], () => dialog.close());
}

/** @param {Move[]} moves @param {keyof Move} part */
const differ = (moves, part) => moves.some((move) => move[part] !== moves[0][part]);

/** @param {Move[]} moves @param {Piece | null} mover */
function question(moves, mover) {
  if (differ(moves, "drop")) return "Drop it as";
  const isPlain = moves.some(({ promotion, gated }) => !promotion && !gated);
  if (moves.some(({ promotion }) => promotion)) {
    if (mover?.symbol.startsWith("+")) return "Turn it back?";
    return isPlain ? "Promote?" : "Promote to";
  }
  return moves.some(({ gated }) => gated) ? "Bring in a piece?" : "Which way?";
}

/**
 * The piece and the words that tell a move from the others.
 * @param {Game} game
 * @param {Move} move
 * @param {Move[]} moves
 */
function answer(game, { uci, from, promotion, drop, gate, gated }, moves) {
  const { variant } = game;
  const type = promotion || gated || drop;
  const piece = type ? variant.piece(game.turn, type) : from === null ? null : game.pieceAt(from);
  const alike = moves.filter((move) => (move.promotion || move.gated || move.drop) === type);
  let label = capitalise(piece?.name ?? "");
  if (gate !== null && differ(alike, "gate")) label += ` on ${variant.squareNames[gate]}`;
  else if (alike.length > 1) label = game.san(uci);
  else if (!type) label = differ(moves, "gated") ? "No piece" : `Keep the ${piece?.name}`;
  return [piece && pieceIcon(variant, piece), label];
}

/**
 * Gives the number of the move, or nothing if the user thinks better of it.
 * @param {Game} game
 * @param {Move[]} moves
 */
export function chooseMove(game, moves) {
  // Definitions list pieces from the weakest up, so this puts the usual choice first.
  const order = moves.toSorted((a, b) => b.promotion - a.promotion || a.gated - b.gated);
  const buttons = order.map((move, place) => {
    const attributes = { value: moves.indexOf(move), autofocus: place === 0 };
    return html("button", attributes, ...answer(game, move, moves));
  });
  const [{ from }] = moves;
  byId("choice-title").textContent = question(moves, from === null ? null : game.pieceAt(from));
  fill(byId("choices"), ...buttons);
  return answerFrom(dialog);
}
