// The buttons that act on the game.
import { ask } from "../dialogs/question.js";
import { button } from "../dom.js";
import { PERSON } from "../play/players.js";
import { passes } from "../play/selection.js";
import { spaced } from "../words.js";

/** @import { Picker } from "../input/picker.js" */
/** @import { Controller } from "../play/controller.js" */

/** Any person may give up, whoever is to move. @param {Controller} controller */
async function askWhoResigns(controller) {
  const { players, variant } = controller.session;
  const people = [...players.keys()].filter((seat) => players[seat] === PERSON);
  const answers = people.map((seat) => `${variant.seats[seat].name} resigns`);
  const answer = await ask(people.length > 1 ? "Who resigns?" : "Resign the game?", answers);
  if (answer !== undefined) controller.declare("resignation", people[answer]);
}

/** The moves that no piece stands for. @param {Controller} controller @param {Picker} picker */
function showPasses(controller, picker) {
  /** @param {boolean} hasWall */
  const moves = (hasWall) => {
    const { acceptsMoves, shown } = controller.session;
    return acceptsMoves ? passes(shown).filter(({ wall }) => (wall !== null) === hasWall) : [];
  };
  const pass = button("pass", () => picker.playOneOf(moves(false)));
  const wall = button("place-wall", () => picker.playOneOf(moves(true)));
  controller.on(["position"], () => {
    pass.hidden = !moves(false).length;
    wall.hidden = !moves(true).length;
    if (!wall.hidden) wall.textContent = `Place the ${controller.session.variant.wall.name}`;
  });
}

/** @param {Controller} controller @param {Picker} picker */
export function showActions(controller, picker) {
  const claimable = () => controller.session.game.claimable() ?? "";
  const undo = button("undo", () => controller.undo());
  const redo = button("redo", () => controller.redo());
  const hint = button("hint", () => {
    controller.tell("");
    controller.analyse({ wantsHint: true });
  });
  const resign = button("resign", () => askWhoResigns(controller));
  const agree = button("agree", () => controller.offerDraw());
  const claim = button("claim", () => controller.declare(claimable(), null));
  const resume = button("resume", () => controller.playFrom(controller.session.node));
  button("flip", () => controller.flip());
  showPasses(controller, picker);

  controller.on(["position"], () => {
    const { session } = controller;
    undo.disabled = !session.canUndo;
    redo.disabled = !session.canRedo;
    hint.disabled = session.shown.isGameOver();
    resume.disabled = session.isAtEnd;
    resign.disabled = agree.disabled =
      session.game.isGameOver() || !session.players.includes(PERSON);
    claim.hidden = !session.isAtEnd || !session.acceptsMoves || !claimable();
    claim.textContent = `Claim: ${spaced(claimable())}`;
  });
}
