// A board in an SVG element, in layers. It draws what it is told to, and knows no game.
import { fill, svg } from "../dom.js";
import { pieceName } from "../words.js";
import { drawPiece, excerpt, picture } from "./art.js";

/** @import { PictureOptions, Piece } from "variantchess" */
/** @import { Geometry } from "./geometry.js" */

export class BoardDrawing {
  /** @type {Map<number, {piece: Piece, element: SVGGElement}>} */
  #pieces = new Map();
  /** Below the pieces. */
  highlights = svg("g");
  selection = svg("g");
  pieceLayer = svg("g");
  /** Above them. */
  targets = svg("g");
  shapes = svg("g", { class: "shapes" });
  advice = svg("g", { class: "advice" });
  cursor = svg("g");

  /** @param {SVGSVGElement} root @param {Geometry} geometry */
  constructor(root, geometry) {
    this.root = root;
    this.geometry = geometry;
    root.setAttribute("viewBox", geometry.viewBox);
    root.style.setProperty("--emphasis", String(geometry.emphasis));
    fill(root, excerpt(this.#emptyBoard({})), this.highlights, this.selection, this.pieceLayer);
    root.append(this.targets, this.shapes, this.advice, this.cursor);
  }

  /** Redraws only the squares that have changed. @param {(Piece | null)[]} board */
  setPieces(board) {
    const { variant } = this.geometry;
    board.forEach((piece, square) => {
      const old = this.#pieces.get(square);
      if (piece === (old?.piece ?? null)) return;
      old?.element.remove();
      this.#pieces.delete(square);
      if (!piece) return;
      const element = this.addPiece(piece, square);
      element.dataset.square = variant.squareNames[square];
      element.dataset.piece = pieceName(variant, piece);
      this.#pieces.set(square, { piece, element });
    });
  }

  /** A figure that is no part of the position. @param {Piece} piece @param {number} square */
  addPiece(piece, square) {
    const { geometry } = this;
    const figure = drawPiece(geometry.variant, piece, geometry.viewpoint);
    return this.pieceLayer.appendChild(svg("g", { transform: geometry.place(square) }, figure));
  }

  /** @param {number | null} square */
  pieceElement(square) {
    return square === null ? undefined : this.#pieces.get(square)?.element;
  }

  /** @param {string} name The class. @param {(number | null | undefined)[]} squares */
  shade(name, squares) {
    const d = this.geometry.cover([...new Set(squares)].flatMap((square) => square ?? []));
    return d ? svg("path", { class: name, d }) : null;
  }

  /** The library's highlights and arrows, without their board. @param {PictureOptions} marks */
  marks(marks) {
    if (!marks.highlights?.length && !marks.arrows?.length) return null;
    const board = this.#emptyBoard(marks);
    return excerpt(board, board.querySelectorAll(".highlights"));
  }

  /** The square under a pointer, or null. @param {{clientX: number, clientY: number}} event */
  squareUnder({ clientX, clientY }) {
    // A zoomed board goes on, unseen, beyond its window.
    if (!this.root.contains(document.elementFromPoint(clientX, clientY))) return null;
    const toBoard = this.root.getScreenCTM()?.inverse();
    return this.geometry.squareAt(new DOMPoint(clientX, clientY).matrixTransform(toBoard));
  }

  /** @param {PictureOptions} marks */
  #emptyBoard(marks) {
    const { variant, viewpoint: seat, margin } = this.geometry;
    return picture(variant.svg({ seat, margin, hands: false, ...marks }));
  }
}
