// Setting up a position: pieces are dragged from a palette, or chosen there and tapped into place.
import { Game, Setup } from "variantchess";
import { pieceIcon } from "../board/art.js";
import { BoardDrawing } from "../board/drawing.js";
import { Geometry } from "../board/geometry.js";
import { button, byId, fill, find, html, newButton } from "../dom.js";
import { dragPiece, holdTouches } from "../input/drag.js";
import { heldPiece } from "../panels/seats.js";
import { allowingHoles, gameFrom } from "../play/holes.js";
import { capitalise, pieceName, ruleText } from "../words.js";
import { Dialog } from "./dialog.js";

/** @import { Piece, Variant } from "variantchess" */
/** @import { Controller } from "../play/controller.js" */
/** What a tap on a square does. @typedef {Piece | "move" | "erase" | "castling" | "en-passant"} Tool */

const RIGHTS = /** @type {const} */ (["castling", "en-passant"]);

/** Those that the game has a use for, with their labels. @param {Variant} variant */
function toolsFor(variant) {
  /** @type {Map<Tool, string>} */
  const tools = new Map([
    ["move", "Move"],
    ["erase", "Erase"],
  ]);
  if (variant.hasGating || ruleText(variant, "Castling")) tools.set("castling", "Castling");
  if (ruleText(variant, "En passant")) tools.set("en-passant", "En passant");
  return tools;
}

export class SetupDialog {
  #dialog = new Dialog("setup");
  #board = find("setup-board", SVGSVGElement);
  #fen = find("setup-fen", HTMLInputElement);
  #turn = find("setup-turn", HTMLSelectElement);
  #use = button("use-setup", () => this.#dialog.attempt(() => this.#begin()));
  /** @type {Tool} */
  #tool = "move";
  /** @type {Map<Tool, HTMLButtonElement>} */
  #toolButtons = new Map();
  /** The square that Move has picked a piece up from. @type {number | null} */
  #lifted = null;
  /** The position that the editing began from. Edits last until the board shows another. */
  #origin = { fen: "", variant: /** @type {Variant | undefined} */ (undefined) };
  /** @type {Setup} */
  #setup;
  /** @type {BoardDrawing | undefined} */
  #drawing;
  #controller;

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
    this.#setup = new Setup(controller.session.variant);
    button("open-setup", () => this.#open());
    button("clear-setup", () => this.#edit(() => (this.#setup = new Setup(this.#variant))));
    button("reset-setup", () =>
      this.#edit(() => this.#setup.readFen(new Game(controller.session.variant).fen())),
    );
    this.#turn.addEventListener("change", () =>
      this.#edit(() => this.#setup.set("turn", Number(this.#turn.value))),
    );
    this.#fen.addEventListener("input", () => {
      this.#dialog.attempt(() => this.#setup.readFen(this.#fen.value));
      this.#show({ isTyped: true });
    });
    this.#listenToBoard();
  }

  get #variant() {
    return this.#setup.variant;
  }

  #open() {
    const { variant, viewpoint, shown } = this.#controller.session;
    const fen = shown.fen();
    if (variant !== this.#origin.variant || fen !== this.#origin.fen) {
      this.#origin = { fen, variant };
      this.#setup = new Setup(allowingHoles(variant), fen);
    }
    this.#drawing = new BoardDrawing(this.#board, new Geometry(this.#variant, viewpoint));
    fill(this.#turn, ...variant.seats.map(({ name }, value) => html("option", { value }, name)));
    this.#buildPalette();
    this.#dialog.open();
    this.#take("move");
  }

  #buildPalette() {
    const variant = this.#variant;
    this.#toolButtons.clear();
    const trays = variant.seats.map((_, seat) => {
      const pieces = variant.types.map(({ type }) => this.#pieceButton(variant.piece(seat, type)));
      return html("div", { class: "tray" }, ...pieces);
    });
    const tools = [...toolsFor(variant)].map(([tool, label]) => this.#toolButton(tool, {}, label));
    const wall = variant.hasWalls && this.#pieceButton(variant.wall);
    fill(byId("palette"), ...trays, html("div", { class: "buttons" }, wall, ...tools));
  }

  /** @param {Tool} tool @param {Record<string, string>} attributes @param {import("../dom.js").Children} content */
  #toolButton(tool, attributes, ...content) {
    const toggle = () => this.#take(this.#tool === tool ? "move" : tool);
    const element = newButton(attributes, toggle, ...content);
    this.#toolButtons.set(tool, element);
    return element;
  }

  /** @param {Piece} piece */
  #pieceButton(piece) {
    const title = capitalise(pieceName(this.#variant, piece));
    const icon = pieceIcon(this.#variant, piece);
    const element = this.#toolButton(piece, { title }, icon, piece.isWall && title);
    element.addEventListener("pointerdown", (event) => this.#drag(event, piece, null, () => {}));
    return element;
  }

  /** @param {Tool} tool */
  #take(tool) {
    this.#tool = tool;
    this.#lifted = null;
    for (const [each, element] of this.#toolButtons) element.ariaPressed = String(each === tool);
    this.#show();
  }

  #listenToBoard() {
    /** @param {{clientX: number, clientY: number}} point */
    const under = (point) => {
      const square = this.#drawing?.squareUnder(point) ?? null;
      return { square, piece: square === null ? null : this.#setup.pieceAt(square) };
    };
    this.#board.addEventListener("pointerdown", (event) => {
      const { square, piece } = under(event);
      if (square === null || !piece) return;
      this.#drag(event, piece, square, () => this.#setup.setPiece(square, null));
    });
    this.#board.addEventListener("click", (event) => {
      const { square } = under(event);
      if (square !== null) this.#edit(() => this.#tap(square));
    });
    holdTouches(this.#board, (touch) => under(touch).piece !== null);
  }

  /**
   * A piece let go anywhere but on the board or a hand is gone.
   * @param {PointerEvent} start
   * @param {Piece} piece
   * @param {number | null} from
   * @param {() => void} leave Takes it from where it was.
   */
  #drag(start, piece, from, leave) {
    const drawing = this.#drawing;
    if (!drawing || start.button !== 0) return;
    const onDrop = (/** @type {PointerEvent} */ event) =>
      this.#edit(() => {
        const square = drawing.squareUnder(event);
        const hand = document
          .elementFromPoint(event.clientX, event.clientY)
          ?.closest("[data-hand]");
        if (square !== null && square === from) return;
        if (square !== null) this.#setup.setPiece(square, piece);
        else if (hand) this.#give(Number(hand.getAttribute("data-hand")), piece, 1);
        leave();
      });
    dragPiece(start, { drawing, piece, from }, { onDrop });
  }

  /** @param {number} square */
  #tap(square) {
    const setup = this.#setup;
    const [tool, lifted, piece] = [this.#tool, this.#lifted, setup.pieceAt(square)];
    this.#lifted = null;
    if (typeof tool !== "string") setup.setPiece(square, piece === tool ? null : tool);
    else if (tool === "erase") setup.setPiece(square, null);
    else if (tool !== "move") setup.setRight(square, tool, !setup.hasRight(square, tool));
    else if (lifted === null) this.#lifted = piece && square;
    else if (lifted !== square) {
      setup.setPiece(square, setup.pieceAt(lifted));
      setup.setPiece(lifted, null);
    }
  }

  /** @param {number} seat @param {Piece} kind @param {number} change */
  #give(seat, kind, change) {
    if (kind.isWall) return;
    const piece = this.#variant.piece(seat, kind.type);
    this.#setup.setHand(piece, this.#setup.inHand(piece) + change);
  }

  /** A tap adds the palette's chosen piece; a tap on a held piece otherwise removes it. @param {number} seat */
  #hand(seat) {
    const variant = this.#variant;
    const tool = this.#tool;
    const add = () => typeof tool !== "string" && this.#edit(() => this.#give(seat, tool, 1));
    const held = variant.types
      .map(({ type }) => variant.piece(seat, type))
      .filter((piece) => this.#setup.inHand(piece) > 0)
      .map((piece) => {
        const remove = () => this.#give(seat, piece, -1);
        const onClick = () => (typeof tool === "string" ? this.#edit(remove) : add());
        const element = heldPiece(variant, piece, this.#setup.inHand(piece), onClick);
        element.addEventListener("pointerdown", (event) => this.#drag(event, piece, null, remove));
        return element;
      });
    const caption = newButton(
      { class: "caption", "data-repeats": true },
      add,
      `${variant.seats[seat].name}'s hand`,
    );
    return html("div", { class: "tray", "data-hand": seat }, ...held, caption);
  }

  /** @param {() => unknown} change */
  #edit(change) {
    this.#dialog.attempt(change);
    this.#show();
  }

  #show({ isTyped = false } = {}) {
    const [setup, variant, drawing] = [this.#setup, this.#variant, this.#drawing];
    if (!drawing) return;
    const faults = setup.faults();
    const squares = [...variant.squareNames.keys()];
    const highlights = squares
      .filter((square) => RIGHTS.some((right) => setup.hasRight(square, right)))
      .map((square) => ({ square, kind: /** @type {const} */ ("circle") }));
    drawing.setPieces(setup.board());
    fill(
      drawing.highlights,
      drawing.shade(
        "blamed",
        faults.map(({ square }) => square),
      ),
    );
    fill(drawing.selection, drawing.shade("selected", [this.#lifted]));
    fill(drawing.shapes, drawing.marks({ highlights }));
    const hasHands = variant.hasHands && !variant.hasFreeDrops;
    fill(
      byId("setup-hands"),
      ...(hasHands ? variant.seats.map((_, seat) => this.#hand(seat)) : []),
    );
    fill(byId("setup-faults"), ...faults.map(({ message }) => html("li", {}, capitalise(message))));
    this.#turn.value = String(setup.get("turn"));
    if (!isTyped) this.#fen.value = setup.fen();
    this.#use.disabled = faults.length > 0;
  }

  #begin() {
    this.#setup.readFen(this.#fen.value);
    const { session } = this.#controller;
    this.#controller.start(session.restartedAs(gameFrom(session.variant, this.#setup.fen())));
    this.#dialog.close();
  }
}
