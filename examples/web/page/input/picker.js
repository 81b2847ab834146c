// Turns chosen squares into moves, whether they came from a pointer or the keyboard.
import { chooseMove } from "../dialogs/choice.js";
import { PERSON } from "../play/players.js";
import { Selection } from "../play/selection.js";

/** @import { Move, Piece } from "variantchess" */
/** @import { Controller } from "../play/controller.js" */

/** All of a move but where its wall goes. @param {Move} move */
const firstPart = (move) => JSON.stringify({ ...move, uci: "", wall: move.wall !== null });

export class Picker {
  /** @type {Selection | null} */
  selection = null;
  /** @type {(() => void)[]} */
  #listeners = [];
  #controller;

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
    controller.on(["layout"], () => (this.selection = null));
    controller.on(["position"], () => this.#followPosition());
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  clear() {
    const { acceptsMoves, shown } = this.#controller.session;
    this.#select(acceptsMoves ? Selection.implied(shown) : null);
  }

  /** Lets go of a piece, half a move or a premove. */
  cancel() {
    this.#controller.setPremove(null);
    this.clear();
  }

  /** Whether a piece may be picked up: to move now, or after the computer. @param {Piece | null} piece */
  isMovable(piece) {
    const { acceptsMoves, shown, players } = this.#controller.session;
    if (!piece || shown.isGameOver()) return false;
    return acceptsMoves ? piece.seat === shown.turn : players[piece.seat] === PERSON;
  }

  /** The piece that may be picked up from a square, or null. @param {number | null} square */
  movableAt(square) {
    const piece = square === null ? null : this.#controller.session.shown.pieceAt(square);
    return this.isMovable(piece) && this.selection?.stage !== "wall" ? piece : null;
  }

  /** @param {number | null} from Null for a piece in hand. @param {Piece} piece */
  pickUp(from, piece) {
    const { acceptsMoves, shown } = this.#controller.session;
    this.#controller.setPremove(null);
    this.#select((acceptsMoves ? Selection.of : Selection.premove)(shown, from, piece));
  }

  /** Picks up a piece in hand, or puts it down again. @param {Piece} piece */
  toggleHeld(piece) {
    if (this.selection?.from === null && this.selection.piece === piece) this.clear();
    else this.pickUp(null, piece);
  }

  /** Does what a click on a square does. @param {number} square */
  choose(square) {
    const { selection } = this;
    const { acceptsMoves, shown } = this.#controller.session;
    const piece = this.movableAt(square);
    // A premove onto one's own piece is rarer than a change of mind.
    const isTarget = selection?.targets().has(square) && !(piece && selection.stage === "premove");
    if (isTarget) this.putDown(square);
    else if (square === selection?.from && piece) this.clear();
    else if (piece) this.pickUp(square, piece);
    else if (selection) this.putDown(square);
    else if (this.#controller.premove) this.cancel();
    else if (!acceptsMoves) this.#controller.explainWait();
    else if (shown.pieceAt(square)) this.#controller.tryMove(() => shown.findMove(square, square));
  }

  /** @param {number} square */
  putDown(square, wasDragged = false) {
    const { selection } = this;
    if (!selection) return;
    const { shown, variant } = this.#controller.session;
    const { from, piece, stage } = selection;
    const moves = selection.targets().get(square);
    if (stage === "premove") {
      this.#controller.setPremove(moves && piece ? { piece, from, to: square } : null);
      this.clear();
    } else if (selection.advance(square)) this.#select(selection);
    else if (moves) this.playOneOf(moves, wasDragged || stage === "wall");
    else if (stage === "wall") {
      // The second of a double click on the piece's new square does not take the move back.
      if (square === selection.moves[0].to) return;
      this.clear();
      this.#controller.tell(`The ${variant.wall.name} cannot go there.`, square);
    } else if (selection.route.length) {
      this.#controller.tell("Choose a marked square to go on jumping.");
    } else {
      // Where drops are free, a step to an empty square may mean one.
      const drops = variant.hasFreeDrops && Selection.implied(shown)?.targets().get(square);
      if (drops) return void this.playOneOf(drops);
      this.#controller.tryMove(() => shown.findMove(from, square, from === null ? piece?.type : 0));
      this.clear();
    }
  }

  /** Asks for whatever tells the moves apart, and plays one. @param {Move[]} moves */
  async playOneOf(moves, isAlreadyShown = false) {
    const { selection } = this;
    const { shown, variant } = this.#controller.session;
    const groups = [...Map.groupBy(moves, firstPart).values()];
    const [{ from, to, rook, path }] = moves;
    // A second tap on a piece usually puts it down, so a promotion in place needs a yes.
    const isInPlace = from !== null && from === to && rook === null && path.length <= 2;
    const mustAsk = groups.length > 1 || (isInPlace && selection?.stage !== "wall");
    const firsts = groups.map(([move]) => move);
    const answer = mustAsk ? await chooseMove(shown, firsts) : 0;
    if (this.selection !== selection) return;
    if (answer === undefined) return this.clear();
    const chosen = groups[answer];
    if (chosen.length === 1) {
      this.#controller.play(chosen[0].uci, {
        isAnimated: !isAlreadyShown || this.#isSpectacle(chosen[0]),
      });
    } else {
      this.#select(Selection.wall(shown, chosen));
      this.#controller.inform(`Now place the ${variant.wall.name}.`);
    }
  }

  /** Whether a move does more than a drag has shown. @param {Move} move */
  #isSpectacle({ uci, to }) {
    const effects = this.#controller.session.shown.effects(uci);
    return effects.some(
      (each) => each.kind === "destroy" || (each.kind === "change" && each.to !== to),
    );
  }

  /** A piece picked up while the computer thought stays in hand, and a premove is played. */
  #followPosition() {
    const controller = this.#controller;
    const { premove, session, isByPerson } = controller;
    const held = premove ?? (this.selection?.stage === "premove" ? this.selection : null);
    const { from = null, piece = null } = held ?? {};
    const isThere = piece && (from === null || session.shown.pieceAt(from) === piece);
    if (premove && !isThere) controller.setPremove(null);
    if (!isThere || isByPerson || !this.isMovable(piece)) return this.clear();
    if (premove && !session.acceptsMoves) return this.clear();
    this.pickUp(from, piece);
    // The other views have yet to hear of this position.
    if (premove) queueMicrotask(() => this.putDown(premove.to));
  }

  /** @param {Selection | null} selection */
  #select(selection) {
    this.selection = selection;
    for (const listener of this.#listeners) listener();
  }
}
