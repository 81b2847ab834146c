// Keeps the main board in step with the controller.
import { byId, fill, find, svg } from "../dom.js";
import { isError } from "../play/reviewer.js";
import { readNote, SHAPE_COLOURS } from "../play/notes.js";
import { animate } from "./animation.js";
import { BoardDrawing } from "./drawing.js";
import { Geometry } from "./geometry.js";
import { targetMarker } from "./markers.js";
import { Zoom } from "./zoom.js";

/** @import { Controller } from "../play/controller.js" */
/** @import { Shape } from "../play/notes.js" */
/** @import { Selection } from "../play/selection.js" */

const HINT_COLOUR = "#1558d6";
const BETTER_COLOUR = "#12803c";

export class BoardView {
  root = find("board", SVGSVGElement);
  zoom = new Zoom(this.root);
  #controller;
  /** The move that the advice layer shows, and its colour. */
  #advice = "";

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
    this.drawing = this.#layOut();
    controller.on(["layout"], () => (this.drawing = this.#layOut()));
    controller.on(["position"], () => this.#showPosition());
    controller.on(["position", "notice"], () => this.#showHighlights());
    controller.on(["position", "notes"], () => this.#showShapes());
    controller.on(["position", "analysis", "notes"], () => this.#showAdvice());
  }

  /** @param {Selection | null} selection */
  showSelection(selection) {
    const { drawing } = this;
    const { shown, variant } = this.#controller.session;
    const board = selection?.boardSoFar() ?? shown.board();
    drawing.setPieces(board);
    const targets = [...(selection?.targets() ?? [])].map(([square, [move]]) =>
      svg(
        "g",
        { transform: drawing.geometry.place(square), "data-target": variant.squareNames[square] },
        ...targetMarker(move?.kind ?? "standard", board[square] !== null),
      ),
    );
    fill(drawing.targets, ...targets);
    drawing.targets.setAttribute("class", selection?.stage ?? "");
    fill(drawing.selection, selection && drawing.shade("selected", selection.chosen));
  }

  /** An arrow or a circle that is still being drawn. @param {Shape | null} shape */
  showSketch(shape) {
    this.#showShapes(shape ? [shape] : []);
  }

  #layOut() {
    const { variant, viewpoint } = this.#controller.session;
    const geometry = new Geometry(variant, viewpoint);
    byId("table").style.setProperty("--aspect", `${geometry.outerWidth / geometry.outerHeight}`);
    const drawing = new BoardDrawing(this.root, geometry);
    this.zoom.use(geometry);
    this.#advice = "";
    return drawing;
  }

  #showPosition() {
    const { session, effects, isByPerson } = this.#controller;
    const last = session.lastPly?.info;
    this.drawing.setPieces(session.shown.board());
    this.zoom.markLastMove(last?.to ?? null);
    if (!effects.length || !last) return;
    animate(this.drawing, effects, last.path);
    // The computer's move does not take the view away from where a person has put it.
    if (isByPerson) this.zoom.reveal(last.to);
  }

  #showHighlights() {
    const { drawing } = this;
    const { session, notice, premove } = this.#controller;
    const last = session.lastPly?.info;
    const highlights = session.shown
      .checkedKings()
      .map((square) => ({ square, kind: /** @type {const} */ ("check") }));
    fill(
      drawing.highlights,
      last && drawing.shade("last-move", [...last.path, last.to, last.wall]),
      drawing.marks({ highlights }),
      drawing.shade("premove", [premove?.from, premove?.to]),
      drawing.shade("blamed", [notice.square]),
    );
  }

  /** @param {Shape[]} sketches */
  #showShapes(sketches = []) {
    const { record, node, variant } = this.#controller.session;
    const shapes = [...readNote(record.comment(node)).shapes, ...sketches]
      .filter(({ from, to }) => [from, to].every((name) => variant.squareNames.includes(name)))
      .map((shape) => ({ ...shape, colour: SHAPE_COLOURS.get(shape.colour) }));
    fill(this.drawing.shapes, this.#draw(shapes));
  }

  /** The search's move if it is wanted, or else what the review would have played instead. */
  #showAdvice() {
    const { session, analyst } = this.#controller;
    const { review, better } = session.lastPly ?? {};
    const move = analyst.advice ?? (review && isError(review) ? better : undefined);
    const colour = analyst.advice ? HINT_COLOUR : BETTER_COLOUR;
    if (analyst.wantsHint && move) this.zoom.reveal(move.to);
    if (this.#advice === `${move?.uci} ${colour}`) return;
    this.#advice = `${move?.uci} ${colour}`;

    const stops = !move || move.to === null ? [] : move.from === null ? [move.to] : move.path;
    const legs = stops.slice(1).map((to, index) => ({ from: stops[index], to, colour }));
    const rings = [stops.length === 1 ? stops[0] : null, move?.wall].flatMap((at) => at ?? []);
    const shapes = [...legs, ...rings.map((at) => ({ from: at, to: at, colour }))];
    fill(this.drawing.advice, this.#draw(shapes));
  }

  /** @param {{from: string | number, to: string | number, colour?: string}[]} shapes */
  #draw(shapes) {
    return this.drawing.marks({
      arrows: shapes.filter(({ from, to }) => from !== to),
      highlights: shapes
        .filter(({ from, to }) => from === to)
        .map(({ to, colour }) => ({ square: to, kind: "circle", colour })),
    });
  }
}
