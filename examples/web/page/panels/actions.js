// The buttons that act on the game.
import { button } from "../dom.js";
import { NO_SEAT, REASON } from "../library/constants.js";
import { reasonName } from "../library/names.js";
import { PERSON } from "../play/session.js";

/** @import { Session } from "../play/session.js" */
/** @import { Table } from "../play/table.js" */

/**
 * The person to move, or else the first person; NO_SEAT if there is none.
 * @param {Session} session
 */
const resigner = ({ players, game }) =>
  players[game.turn] === PERSON ? game.turn : players.indexOf(PERSON);

/** @param {Table} table */
export function showActions(table) {
  const claimable = () => table.session.game.outcome().claimable;
  const undo = button("undo", () => table.undo());
  const hint = button("hint", () => table.hint());
  const resign = button("resign", () => table.declare(REASON.RESIGNATION, resigner(table.session)));
  const agree = button("agree", () => table.declare(REASON.AGREEMENT, NO_SEAT));
  const claim = button("claim", () => table.declare(claimable(), NO_SEAT));
  button("flip", () => table.flip());

  table.on(["position"], () => {
    const { session } = table;
    const { isOver } = session.game;
    undo.disabled = !session.canUndo;
    hint.disabled = session.shown.isOver;
    resign.disabled = isOver || resigner(session) === NO_SEAT;
    agree.hidden = session.players.some((player) => player !== PERSON);
    agree.disabled = isOver;
    claim.hidden = !session.acceptsMoves || !claimable();
    if (!claim.hidden) claim.textContent = `Claim: ${reasonName(claimable())}`;
  });
}
