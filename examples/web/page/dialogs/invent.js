// The user's own games: checked and drawn as they are typed, and kept as a draft until saved.
import { Catalog, Game, VariantChessError } from "variantchess";
import { picture } from "../board/art.js";
import { button, byId, fill, html, newButton } from "../dom.js";
import { moveDiagram } from "../panels/rules.js";
import { copyOfRules, freshName, mergeDefinitions } from "../play/definitions.js";
import { loadJson, remove, store } from "../play/storage.js";
import { capitalise, titleOf } from "../words.js";
import { Balance } from "./balance.js";
import { Dialog } from "./dialog.js";
import { Editor } from "./editor.js";
import { ask } from "./question.js";

/** @import { Variant } from "variantchess" */
/** @import { Definitions } from "../play/definitions.js" */
/** @import { Controller } from "../play/controller.js" */
/** @import { Remark } from "./editor.js" */
/** @typedef {{name: string, line: number, variant?: Variant, remarks: Remark[]}} Verdict */

const DRAFT = "draft";
const PAUSE_MS = 250;

/** @param {string} name */
const example = (name) => `# Chess on a wider board, with two camels a side.
[${name}:chess]
title = ${capitalise(name.replace("-", " "))}
description = Chess on ten files, with camels that leap three by one.
maxFile = 10
customPiece1 = l:(3,1)
pieceNames = l:camel
castling = false
promotionPieceTypes = qrbnl
startFen = rnlbqkblnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNLBQKBLNR w - - 0 1
`;

/** @param {unknown} error @param {number} heading The line to blame if it names none. @returns {Remark} */
function remarkOn(error, heading, kind = /** @type {Remark["kind"]} */ ("error")) {
  if (!(error instanceof VariantChessError)) throw error;
  return { line: error.line || heading, message: error.message, kind };
}

/** Says of each game in a text that it loads, or why not. @param {string} text @returns {Verdict[]} */
function examine(text) {
  let catalog;
  try {
    catalog = new Catalog(text);
  } catch (error) {
    return [{ name: "", line: 1, remarks: [remarkOn(error, 1)] }];
  }
  const defined = catalog.entries().filter(({ line }) => line > 0);
  return defined
    .sort((a, b) => a.line - b.line)
    .map(({ name, line }) => {
      try {
        const variant = catalog.variant(name);
        const remarks = variant.warnings().map((warning) => remarkOn(warning, line, "caution"));
        return { name, line, variant, remarks };
      } catch (error) {
        return { name, line, remarks: [remarkOn(error, line)] };
      }
    });
}

/** @param {Variant} variant */
function portrait(variant) {
  const start = new Game(variant, { start: variant.defaultStart });
  const pieces = variant.types.map(({ type, name }) =>
    html("figure", {}, moveDiagram(variant, type), html("figcaption", {}, capitalise(name))),
  );
  return [html("h3", {}, titleOf(variant)), picture(start.svg()), html("div", {}, ...pieces)];
}

export class InventDialog {
  #dialog = new Dialog("definitions");
  #editor = new Editor();
  #text = this.#editor.field;
  #balance = new Balance();
  #discard = button("discard-draft", () => this.#askToDiscard());
  /** The stored text that the box began from. */
  #original = "";
  /** @type {Verdict[]} */
  #verdicts = [];
  /** @type {Variant | undefined} */
  #pictured;
  #timer = 0;
  #definitions;
  #offerGame;

  /**
   * @param {Controller} controller
   * @param {Definitions} definitions
   * @param {(name: string) => void} offerGame
   */
  constructor(controller, definitions, offerGame) {
    this.#definitions = definitions;
    this.#offerGame = offerGame;
    const { text = "", original = "" } = loadJson(DRAFT) ?? {};
    [this.#text.value, this.#original] = [text, original];
    this.#markUnsaved();

    button("open-definitions", () => {
      this.#dialog.open();
      this.#catchUp();
    });
    button("add-example", () => this.#append(example(freshName("caravan", this.#text.value))));
    button("add-current", () =>
      this.#append(copyOfRules(controller.session.variant, this.#text.value)),
    );
    button("define", () => this.#dialog.attempt(() => this.#save()));
    this.#text.addEventListener("input", () => {
      this.#dialog.say("");
      this.#keepDraft();
      this.#markLines();
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.#check(), PAUSE_MS);
    });
    for (const type of ["click", "keyup"]) this.#text.addEventListener(type, () => this.#draw());
    this.#dialog.element.addEventListener("close", () => this.#balance.stop());
  }

  get #isUnsaved() {
    return this.#text.value !== this.#original;
  }

  /** @param {string} definition */
  #append(definition) {
    this.#editor.append(definition);
    this.#keepDraft();
    this.#check();
  }

  #keepDraft() {
    if (!this.#isUnsaved) remove(DRAFT);
    else store(DRAFT, JSON.stringify({ text: this.#text.value, original: this.#original }));
    this.#markUnsaved();
  }

  #markUnsaved() {
    byId("unsaved").hidden = this.#discard.disabled = !this.#isUnsaved;
    byId("open-definitions").classList.toggle("unsaved", this.#isUnsaved);
    byId("open-definitions").title = this.#isUnsaved ? "You have an unsaved draft" : "";
  }

  async #askToDiscard() {
    if ((await ask("Discard the changes since you saved?", ["Discard them"])) === undefined) return;
    this.#text.value = this.#original;
    this.#keepDraft();
    this.#catchUp();
  }

  /** Brings in what another tab has saved, and says whether it met changes made here. */
  #catchUp() {
    this.#definitions.refresh();
    const stored = this.#definitions.text;
    const hasMerged = stored !== this.#original && this.#isUnsaved;
    if (hasMerged) this.#text.value = mergeDefinitions(this.#original, stored, this.#text.value);
    else if (stored !== this.#original) this.#text.value = stored;
    this.#original = stored;
    if (hasMerged) this.#keepDraft();
    this.#markUnsaved();
    this.#check();
    return hasMerged;
  }

  /** Says whether the text is now the one in use. */
  #save() {
    if (this.#catchUp()) {
      const words = "Another tab's changes have been added to yours. Look, then save again.";
      this.#dialog.say(words, { isWarning: true });
      return false;
    }
    const isStored = this.#definitions.save(this.#text.value);
    this.#original = this.#text.value;
    this.#keepDraft();
    const words = isStored ? "Saved." : "This browser will not store them, so keep a copy.";
    this.#dialog.say(words, { isWarning: !isStored });
    return true;
  }

  #check() {
    clearTimeout(this.#timer);
    this.#verdicts = examine(this.#text.value);
    fill(byId("defined-games"), ...this.#verdicts.map((verdict) => this.#row(verdict)));
    this.#markLines();
    this.#draw();
  }

  #markLines() {
    this.#editor.mark(this.#verdicts.flatMap(({ remarks }) => remarks));
  }

  /** @param {Verdict} verdict */
  #row({ name, variant, remarks }) {
    const play = () =>
      this.#dialog.attempt(() => {
        if (this.#isUnsaved && !this.#save()) return;
        this.#dialog.close();
        this.#offerGame(name);
      });
    const links = remarks.map(({ line, message, kind }) =>
      newButton({ class: kind }, () => this.#editor.select(line), capitalise(message)),
    );
    return html(
      "li",
      {},
      name && html("strong", {}, name),
      html("span", {}, variant && "Ready to play.", ...links),
      variant && newButton({ "aria-label": `Play ${name}` }, play, "Play"),
    );
  }

  /** Draws the game that the caret is in. While that has a fault, its last picture stays, faded. */
  #draw() {
    const here = this.#verdicts.findLast(({ line }) => line <= this.#editor.line);
    const { variant } = here ?? this.#verdicts[0] ?? {};
    const box = byId("invention");
    box.classList.toggle("stale", !variant);
    this.#balance.use(variant);
    if (!this.#verdicts.length) fill(box);
    else if (variant && variant !== this.#pictured) fill(box, ...portrait(variant));
    this.#pictured = variant;
  }
}
