// Editing the move shown: its comment, glyphs and drawings, and the variation that it is in.
import { ask } from "../dialogs/question.js";
import { button, byId, fill, find, newButton } from "../dom.js";
import { GLYPHS, readNote, SHAPE_COLOURS, withGlyphToggled, withWords } from "../play/notes.js";
import { numberText } from "../words.js";

/** @import { Controller } from "../play/controller.js" */

const COLOUR_NAMES = new Map(Object.entries({ G: "green", R: "red", B: "blue", Y: "yellow" }));

/** @param {Controller} controller @param {string} id @param {"before" | "after"} place */
function editComment(controller, id, place) {
  const field = find(id, HTMLTextAreaElement);
  field.addEventListener("input", () => {
    const { record, node } = controller.session;
    const comment = withWords(record.comment(node, place), field.value);
    controller.annotate(() => record.setComment(node, comment, place));
  });
  controller.on(["position"], () => {
    const { record, node, lastPly, variant } = controller.session;
    field.value = readNote(record.comment(node, place)).words;
    field.hidden = place === "before" && !field.value;
    const subject = lastPly ? `${numberText(variant, lastPly)} ${lastPly.san}` : "the game";
    field.placeholder = field.ariaLabel = `Comment ${place === "before" ? place : "on"} ${subject}`;
  });
}

/** @param {Controller} controller */
function editGlyphs(controller) {
  const buttons = [...GLYPHS].map(([nag, [glyph, title]]) => {
    const toggle = () => {
      const { record, node } = controller.session;
      controller.annotate(() => record.setNags(node, withGlyphToggled(record.nags(node), nag)));
    };
    return newButton({ title, "aria-label": title, value: nag }, toggle, glyph);
  });
  fill(byId("glyphs"), ...buttons);
  controller.on(["position", "notes"], () => {
    const { record, node, lastPly } = controller.session;
    for (const control of buttons) {
      control.disabled = !lastPly;
      control.ariaPressed = String(record.nags(node).includes(Number(control.value)));
    }
  });
}

/** @param {Controller} controller */
function offerPens(controller) {
  const pens = [...SHAPE_COLOURS].map(([letter, colour]) => {
    const title = `Draw in ${COLOUR_NAMES.get(letter)}`;
    const attributes = {
      title,
      "aria-label": title,
      "aria-pressed": "false",
      "data-colour": letter,
    };
    const pen = newButton(attributes, () => {
      const isTaken = pen.ariaPressed !== "true";
      for (const each of pens) each.ariaPressed = String(isTaken && each === pen);
      controller.inform(
        isTaken ? "Drag for an arrow, tap for a circle, and again to rub out." : "",
      );
    });
    pen.style.setProperty("--pen", colour);
    return pen;
  });
  fill(byId("pens"), ...pens);
}

/** A variation on the game's own moves becomes the game. @param {Controller} controller */
function promote(controller) {
  const { session } = controller;
  const { variationStart: start, record, node } = session;
  if (start === undefined) return;
  if (!session.isPlayed(record.parent(start) ?? start)) {
    return controller.annotate(() => record.promote(start));
  }
  controller.playFrom(session.endOfLine(node));
  if (session.isPlayed(node)) controller.view(node);
}

/** @param {Controller} controller */
async function remove(controller) {
  const { session } = controller;
  const answer = await ask(`Delete ${session.lastPly?.san} and what follows it?`, ["Delete"]);
  if (answer !== undefined) controller.annotate(() => session.deleteVariation());
}

/** @param {Controller} controller */
export function showNotes(controller) {
  editComment(controller, "comment-before", "before");
  editComment(controller, "comment", "after");
  editGlyphs(controller);
  offerPens(controller);
  const controls = [
    button("promote-variation", () => promote(controller)),
    button("delete-variation", () => remove(controller)),
  ];
  controller.on(["position", "notes"], () => {
    const isVariation = controller.session.variationStart !== undefined;
    for (const control of controls) control.disabled = !isVariation;
  });
}
