// Choosing a variant, its players and its clocks.
import { Game } from "variantchess";
import { picture } from "../board/art.js";
import { button, byId, fill, find, html } from "../dom.js";
import { rulebook } from "../panels/rules.js";
import { partnerText, playerMenu } from "../panels/seats.js";
import { INTERMEDIATE, PERSON } from "../play/players.js";
import { Session } from "../play/session.js";
import { loadJson, store } from "../play/storage.js";
import { summaryOf, titleOf } from "../words.js";
import { Dialog } from "./dialog.js";
import { Gallery } from "./gallery.js";

/** @import { Variant } from "variantchess" */
/** @import { Definitions } from "../play/definitions.js" */
/** @import { Controller } from "../play/controller.js" */

const SETTINGS = "settings";

/** @param {Variant} variant */
function facts({ files, ranks, seats, hasHands, starts, checksToWin }) {
  return [
    `${files}×${ranks}`,
    seats.length > 2 && `${seats.length} seats`,
    hasHands && "drops",
    starts > 1 && `${starts} starts`,
    checksToWin > 0 && `${checksToWin} checks win`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export class NewGameDialog {
  #dialog = new Dialog("new-game");
  #gallery = new Gallery(() => this.#chooseVariant());
  #start = find("start-number", HTMLInputElement);
  #style = find("style", HTMLSelectElement);
  #clock = find("clock-kind", HTMLSelectElement);
  #minutes = find("clock-minutes", HTMLInputElement);
  #seconds = find("clock-seconds", HTMLInputElement);
  #remembered = [this.#style, this.#clock, this.#minutes, this.#seconds];
  /** By seat; it may be longer than the game chosen needs. @type {number[]} */
  #players = [];
  /** @type {Variant} */
  #variant;
  #controller;
  #definitions;

  /** @param {Controller} controller @param {Definitions} definitions */
  constructor(controller, definitions) {
    this.#controller = controller;
    this.#definitions = definitions;
    this.#variant = controller.session.variant;
    button("open-new-game", () => this.open(controller.session.variant.name));
    this.#start.addEventListener("input", () => this.#start.validity.valid && this.#preview());
    this.#clock.addEventListener("change", () => this.#showClockFields());
    byId("new-game-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#dialog.attempt(() => this.#begin());
    });
  }

  /** @param {string} name The variant to offer first. */
  open(name) {
    this.#recall();
    this.#definitions.refresh();
    this.#gallery.show(this.#definitions.catalog, this.#controller.session.variant, name);
    this.#chooseVariant();
    this.#dialog.open();
    this.#gallery.focus();
  }

  #recall() {
    const { players, fields } = loadJson(SETTINGS) ?? {};
    this.#players = Array.isArray(players) ? players : [PERSON, INTERMEDIATE];
    for (const field of this.#remembered) field.value = fields?.[field.id] ?? field.value;
    this.#showClockFields();
  }

  #remember() {
    const fields = Object.fromEntries(this.#remembered.map(({ id, value }) => [id, value]));
    store(SETTINGS, JSON.stringify({ players: this.#players, fields }));
  }

  #newGame() {
    const start = this.#start.value === "" ? undefined : this.#start.valueAsNumber;
    return new Game(this.#variant, { start });
  }

  #chooseVariant() {
    const variant = (this.#variant = this.#gallery.variant());
    this.#start.value = "";
    this.#start.max = String(variant.starts - 1);
    byId("start-field").hidden = variant.starts === 1;
    this.#preview();
    const [title, summary] = [
      html("strong", {}, titleOf(variant)),
      html("p", {}, summaryOf(variant)),
    ];
    fill(byId("preview-caption"), title, facts(variant), summary);
    fill(byId("preview-rules"), ...rulebook(variant));
    byId("chosen-game").scrollTop = 0;
    fill(byId("new-players"), ...variant.seats.map((_, seat) => this.#playerField(seat)));
  }

  /** @param {number} seat */
  #playerField(seat) {
    const { name } = this.#variant.seats[seat];
    const opponent = this.#players.find((player) => player !== PERSON) ?? INTERMEDIATE;
    const menu = playerMenu(name, (this.#players[seat] ??= opponent));
    menu.addEventListener("change", () => (this.#players[seat] = Number(menu.value)));
    return html("label", {}, `${name} ${partnerText(this.#variant, seat)}`, menu);
  }

  #preview() {
    fill(byId("preview"), picture(this.#newGame().svg()));
  }

  #showClockFields() {
    const fields = find("clock-fields", HTMLFieldSetElement);
    fields.hidden = fields.disabled = this.#clock.value === "";
  }

  #begin() {
    const game = this.#newGame();
    if (this.#clock.value) {
      game.setTimeControl({
        base: Math.round(this.#minutes.valueAsNumber * 60_000),
        [this.#clock.value]: this.#seconds.valueAsNumber * 1000,
      });
    }
    const menus = [...byId("new-players").querySelectorAll("select")];
    const session = new Session(
      game,
      menus.map(({ value }) => Number(value)),
    );
    session.style = /** @type {Session["style"]} */ (this.#style.value);
    this.#remember();
    this.#controller.start(session);
    this.#dialog.close();
  }
}
