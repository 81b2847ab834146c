// FEN and PGN, in and out.
import { Game, readGames, VariantChessError } from "variantchess";
import { button, byId, fill, find, html, newButton } from "../dom.js";
import { exportedRecord, sessionFromRecord } from "../play/pgn.js";
import { capitalise, titleOf } from "../words.js";
import { Dialog } from "./dialog.js";

/** @import { GameRecord } from "variantchess" */
/** @import { Definitions } from "../play/definitions.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Controller } from "../play/controller.js" */

const MOST_GAMES = 500;

/** Who played, and where and when if the tags say. @param {GameRecord} record @param {number} index */
function describeGame(record, index) {
  const { White = "?", Black = "?", Result = "*", Event, Round, Date } = record.tags();
  const known = (/** @type {string | undefined} */ tag) => tag?.replace(/\.?\?+|^-$/g, "");
  const facts = [known(Event), known(Round) && `Round ${Round}`, known(Date)].filter(Boolean);
  return [`${index + 1}. ${White} – ${Black}, ${Result}`, html("small", {}, facts.join(" · "))];
}

/** Bytes stay bytes unless an encoding is chosen: the library knows PGN's. @param {ArrayBuffer} bytes */
function decoded(bytes) {
  const [{ value, text }] = find("encoding", HTMLSelectElement).selectedOptions;
  try {
    return value ? new TextDecoder(value, { fatal: true }).decode(bytes) : bytes;
  } catch {
    throw new VariantChessError(`the file is not in ${text}: choose another encoding`);
  }
}

export class ImportExportDialog {
  #dialog = new Dialog("transfer");
  #fen = find("fen", HTMLTextAreaElement);
  #pgn = find("pgn", HTMLTextAreaElement);
  #format = find("record-format", HTMLSelectElement);
  /** The games of a PGN text, while the user chooses one. @type {GameRecord[]} */
  #offered = [];
  /** What was typed or pasted, and never loaded. @type {Map<HTMLTextAreaElement, string>} */
  #drafts = new Map();
  #restore = button("restore-drafts", () => {
    for (const [field, draft] of this.#drafts) field.value = draft;
  });
  #controller;
  #definitions;

  /** @param {Controller} controller @param {Definitions} definitions */
  constructor(controller, definitions) {
    this.#controller = controller;
    this.#definitions = definitions;
    const file = find("pgn-file", HTMLInputElement);
    button("open-transfer", () => this.#open());
    button("copy-fen", () => this.#dialog.copy(this.#fen));
    button("copy-pgn", () => this.#dialog.copy(this.#pgn));
    button("load-fen", () => this.#dialog.attempt(() => this.#loadFen()));
    button("load-pgn", () => {
      this.#dialog.attempt(() => this.#loadPgn(this.#pgn.value));
      if (!this.#dialog.element.open) this.#drafts.delete(this.#pgn);
    });
    this.#format.addEventListener("change", () => this.#export());
    button("save-pgn", () => this.#download());
    button("open-pgn", () => file.click());
    file.addEventListener("change", async () => {
      const bytes = await file.files?.[0]?.arrayBuffer();
      file.value = "";
      if (bytes) this.#dialog.attempt(() => this.#loadPgn(decoded(bytes)));
    });
    for (const field of [this.#fen, this.#pgn]) {
      field.addEventListener("input", () => this.#drafts.set(field, field.value));
    }
    this.#dialog.element.addEventListener("close", () => this.#offer([]));
  }

  #open() {
    const { session } = this.#controller;
    byId("fen-variant").textContent = titleOf(session.variant);
    this.#fen.value = session.shown.fen();
    this.#pgn.value = "";
    this.#restore.hidden = this.#drafts.size === 0;
    this.#dialog.open();
    this.#format.value = "pgn";
    this.#format.hidden = !session.variant.hasSfen;
    this.#export();
  }

  #export() {
    const format = /** @type {Parameters<GameRecord["text"]>[0]} */ (this.#format.value);
    const { session } = this.#controller;
    this.#dialog.attempt(() => (this.#pgn.value = exportedRecord(session).text(format)));
  }

  #loadFen() {
    const { session } = this.#controller;
    const game = new Game(session.variant, { fen: this.#fen.value.trim() });
    this.#drafts.delete(this.#fen);
    this.#begin(session.restartedAs(game));
  }

  /** @param {string | ArrayBuffer} pgn */
  #loadPgn(pgn) {
    this.#definitions.refresh();
    const games = [];
    for (const record of readGames(pgn, { catalog: this.#definitions.catalog })) {
      if (games.push(record) === MOST_GAMES) break;
    }
    this.#offer(games);
    if (games.length === 0) this.#dialog.say("There is no game in this text.", { isWarning: true });
    else if (games.length === 1) this.#loadGame(0);
    else if (games.length < MOST_GAMES) this.#dialog.say("Choose a game.");
    else this.#dialog.say(`Choose one of the first ${MOST_GAMES} games.`);
  }

  /** @param {number} index */
  #loadGame(index) {
    const record = this.#offered[index];
    if (record.error) throw record.error;
    const warnings = record.warnings().map(({ message }) => message);
    this.#begin(sessionFromRecord(record));
    if (warnings.length) this.#controller.tell(warnings.map(capitalise).join(". "));
  }

  /** @param {GameRecord[]} games */
  #offer(games) {
    this.#offered = games;
    const items = games.map((record, index) => {
      const load = () => this.#dialog.attempt(() => this.#loadGame(index));
      return html("li", {}, newButton({}, load, ...describeGame(record, index)));
    });
    fill(byId("pgn-games"), ...(items.length > 1 ? items : []));
  }

  /** @param {Session} session */
  #begin(session) {
    this.#controller.start(session);
    this.#dialog.close();
  }

  #download() {
    // Shogi programs take .kif and .ki2 for Shift JIS, and these names for UTF-8.
    const extension = this.#format.value.replace(/^ki.$/, "$&u");
    const href = URL.createObjectURL(new Blob([this.#pgn.value]));
    html("a", { href, download: `${this.#controller.session.variant.name}.${extension}` }).click();
    setTimeout(() => URL.revokeObjectURL(href));
  }
}
