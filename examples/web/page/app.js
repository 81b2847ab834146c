// Puts the page together.
import { BoardView } from "./board/view.js";
import { withdrawStaleChoices } from "./dialogs/choice.js";
import { offerDefinitions } from "./dialogs/definitions.js";
import { makeDialogsDismissible } from "./dialogs/dialog.js";
import { offerHelp } from "./dialogs/help.js";
import { NewGameDialog } from "./dialogs/new-game.js";
import { TransferDialog } from "./dialogs/transfer.js";
import { listenToCursorKeys, listenToShortcuts, listenToTypedMoves } from "./input/keyboard.js";
import { Picker } from "./input/picker.js";
import { listenToPointer } from "./input/pointer.js";
import { LEVEL } from "./library/constants.js";
import { showActions } from "./panels/actions.js";
import { showEvaluation } from "./panels/evaluation.js";
import { showMoves } from "./panels/moves.js";
import { showReview } from "./panels/review.js";
import { showSeats } from "./panels/seats.js";
import { showStatus } from "./panels/status.js";
import { PERSON, Session } from "./play/session.js";
import { Shelf } from "./play/shelf.js";
import { recall, recallSession } from "./play/storage.js";
import { Table } from "./play/table.js";

/** @param {Table} table @param {Shelf} shelf */
function connect(table, shelf) {
  const view = new BoardView(table);
  const picker = new Picker(table);
  picker.onChange(() => view.showSelection(picker.selection));
  listenToPointer(table, view, picker);
  listenToCursorKeys(table, view, picker);
  listenToTypedMoves(table);
  listenToShortcuts();

  showSeats(table, view, picker);
  for (const show of [showStatus, showEvaluation, showMoves, showReview, showActions]) show(table);

  const newGame = new NewGameDialog(table, shelf);
  new TransferDialog(table, shelf);
  offerDefinitions(table, shelf, (name) => newGame.open(name));
  offerHelp(table);
  withdrawStaleChoices(table);
  makeDialogsDismissible();
}

export function start() {
  /** @type {string[]} */
  const losses = [];
  /**
   * @template T
   * @param {string} what
   * @param {() => T} restore
   */
  function tryToRestore(what, restore) {
    try {
      return restore();
    } catch (error) {
      losses.push(`Could not restore ${what}: ${error instanceof Error ? error.message : error}.`);
      return null;
    }
  }

  const shelf = new Shelf();
  const session =
    tryToRestore("your last game", recallSession) ??
    new Session(shelf.catalog.newGame("chess"), [PERSON, LEVEL.INTERMEDIATE]);
  tryToRestore("your definitions", () => shelf.define(recall("definitions")));

  const table = new Table(session);
  connect(table, shelf);
  table.start(session);
  if (losses.length) table.tell(losses.join(" "));
}
