// A board in an SVG element, in layers. It draws what it is told to, and knows no game.
import { fill, svg } from "../dom.js";
import { NO_SQUARE } from "../library/constants.js";
import { pieceName, seatOf } from "../library/variant.js";
import { drawBackdrop } from "./backdrop.js";
import { drawPiece } from "./pieces.js";

/** @import { Geometry } from "./geometry.js" */
/** @import { Effect } from "../library/structs.js" */

const STEP_MS = 190;

export class BoardDrawing {
  /** @type {Map<number, {piece: number, element: SVGGElement}>} */
  #pieces = new Map();
  #pieceLayer = svg("g");
  /** Below the pieces. */
  highlights = svg("g");
  selection = svg("g");
  /** Above them. */
  targets = svg("g");
  arrows = svg("g");
  cursor = svg("g");

  /** @param {SVGSVGElement} root @param {Geometry} geometry */
  constructor(root, geometry) {
    this.root = root;
    this.geometry = geometry;
    root.setAttribute("viewBox", geometry.viewBox);
    root.style.setProperty("--emphasis", String(geometry.emphasis));
    fill(root, drawBackdrop(geometry), this.highlights, this.selection, this.#pieceLayer);
    root.append(this.targets, this.arrows, this.cursor);
  }

  /** Redraws only the squares that have changed. @param {number[]} board */
  setPieces(board) {
    board.forEach((piece, square) => {
      const old = this.#pieces.get(square);
      if (piece === (old?.piece ?? 0)) return;
      old?.element.remove();
      this.#pieces.delete(square);
      if (!piece) return;
      const element = this.#addPiece(piece, square);
      element.dataset.square = this.geometry.variant.squareNames[square];
      element.dataset.piece = pieceName(this.geometry.variant, piece);
      this.#pieces.set(square, { piece, element });
    });
  }

  /** @param {number} square */
  pieceElement(square) {
    return this.#pieces.get(square)?.element;
  }

  /**
   * Shows how the pieces came to be where they are.
   * @param {Effect[]} effects
   * @param {number[]} path The moving piece's squares.
   */
  animate(effects, path) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const duration = STEP_MS * Math.max(path.length - 1, 1);
    for (const { piece, from, to } of effects) {
      if (to === NO_SQUARE) {
        const leaving = this.#addPiece(piece, from);
        this.#pieceLayer.prepend(leaving);
        leaving.animate({ opacity: [1, 1, 0] }, duration).onfinish = () => leaving.remove();
        continue;
      }
      const element = this.pieceElement(to);
      if (!element) continue;
      this.#pieceLayer.append(element);
      const route = from === path[0] ? path : [from, to];
      const keyframes =
        from === NO_SQUARE ? { opacity: [0, 1] } : route.map((square) => this.#keyframe(square));
      element.animate(keyframes, { duration, easing: "ease-out" });
    }
  }

  /** @param {string} name The class. @param {number[]} squares */
  shade(name, squares) {
    const d = this.geometry.cover(squares.filter((square) => square !== NO_SQUARE));
    return d ? svg("path", { class: name, d }) : null;
  }

  /** The square under a pointer, or NO_SQUARE. @param {{clientX: number, clientY: number}} event */
  squareUnder({ clientX, clientY }) {
    const toBoard = this.root.getScreenCTM()?.inverse();
    return this.geometry.squareAt(new DOMPoint(clientX, clientY).matrixTransform(toBoard));
  }

  /** @param {number} square */
  #keyframe(square) {
    const { x, y } = this.geometry.centre(square);
    return { transform: `translate(${x}px, ${y}px)` };
  }

  /** @param {number} piece @param {number} square */
  #addPiece(piece, square) {
    const { geometry } = this;
    const element = drawPiece(geometry.variant, piece, geometry.facing(seatOf(piece)));
    element.setAttribute("transform", geometry.place(square));
    return this.#pieceLayer.appendChild(element);
  }
}
