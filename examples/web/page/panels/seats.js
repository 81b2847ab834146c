// A card for each seat: its player, partner, clock, hand, living allies and checks.
import { pieceIcon } from "../board/art.js";
import { byId, fill, html, newButton } from "../dom.js";
import { LEVELS, NAMED_PLAYERS, playerName } from "../play/players.js";
import { counted, needsPartner, NO_PARTNER, pieceName, ruleText, timeText } from "../words.js";
import { explainedTerm } from "./explanation.js";

/** @import { Piece, Variant } from "variantchess" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Picker } from "../input/picker.js" */
/** @import { Controller } from "../play/controller.js" */

const LOW_TIME_MS = 20_000;

/** @param {string} seatName @param {number} player */
export function playerMenu(seatName, player) {
  const option = (/** @type {number} */ value) =>
    html("option", { value, selected: value === player }, playerName(value));
  const others = LEVELS.filter((level) => !NAMED_PLAYERS.has(level));
  return html(
    "select",
    { "aria-label": `${seatName} is played by` },
    ...[...NAMED_PLAYERS.keys()].map(option),
    html("optgroup", { label: "From 1 to 20" }, ...others.map(option)),
  );
}

/** `with North`, or nothing. @param {Variant} variant @param {number} seat */
export function partnerText({ seats }, seat) {
  const partner = seats.find(({ team }, other) => other !== seat && team === seats[seat].team);
  return partner ? `with ${partner.name}` : "";
}

/**
 * A piece in hand.
 * @param {Variant} variant
 * @param {Piece} piece
 * @param {number} count
 * @param {(event: MouseEvent) => void} onClick
 */
export function heldPiece(variant, piece, count, onClick) {
  const number = variant.hasFreeDrops ? "any number" : count;
  const badge = html("span", { class: "count", "aria-hidden": "true" }, String(count));
  return newButton(
    {
      // A second tap on the last of a kind would meet the piece that takes its place.
      "data-repeats": count > 1,
      "data-seat": piece.seat,
      "data-type": piece.type,
    },
    onClick,
    pieceIcon(variant, piece),
    html("span", { class: "unseen" }, `${pieceName(variant, piece)}, ${number} in hand`),
    count > 1 && !variant.hasFreeDrops && badge,
  );
}

class SeatCard {
  #clock = html("span", { class: "clock", role: "timer" });
  #holdings = html("div", { class: "holdings" });
  #emptyHand;

  /**
   * @param {Controller} controller
   * @param {Picker} picker
   * @param {number} seat
   */
  constructor(controller, picker, seat) {
    this.controller = controller;
    this.picker = picker;
    this.seat = seat;
    const { variant, players, tags } = controller.session;
    const { name, team } = variant.seats[seat];
    const menu = playerMenu(name, players[seat]);
    menu.addEventListener("change", () => controller.setPlayer(seat, Number(menu.value)));
    const tagged = tags[team === 0 ? "White" : "Black"];
    const label = tagged && tagged !== "?" && players.length === 2 ? tagged : name;
    this.#emptyHand = needsPartner(variant)
      ? explainedTerm(NO_PARTNER, "No partner")
      : html("span", { class: "caption" }, "Nothing in hand");
    const emblem = variant.types.find(({ symbol }) => symbol === "K") ?? variant.types[0];
    this.element = html(
      "section",
      { class: "seat", "aria-label": name },
      html("span", { class: "swatch" }, pieceIcon(variant, variant.piece(seat, emblem.type))),
      html("strong", {}, label, html("small", {}, partnerText(variant, seat))),
      menu,
      this.#holdings,
      this.#clock,
    );
  }

  showPosition() {
    const { shown, variant } = this.controller.session;
    this.element.classList.toggle("to-move", shown.turn === this.seat && !shown.isGameOver());
    const checks = counted(shown.checksRemaining(this.seat), "check");
    fill(
      this.#holdings,
      variant.hasHands && this.#hand(),
      variant.hasAllies && this.#allies(),
      variant.checksToWin > 0 && html("span", { class: "caption" }, `${checks} to win`),
    );
    this.showSelection();
  }

  showSelection() {
    const { from, piece } = this.picker.selection ?? this.controller.premove ?? {};
    for (const held of this.#holdings.querySelectorAll("[data-type]")) {
      const isSame =
        piece?.seat === this.seat && `${piece.type}` === held.getAttribute("data-type");
      held.ariaPressed = String(from === null && isSame);
    }
  }

  showClock() {
    const { controller } = this;
    const clock = controller.clock(this.seat);
    this.#clock.hidden = !clock;
    if (!clock) return;
    // Byoyomi shows once the main time has gone.
    this.#clock.textContent = timeText(clock.remaining || clock.untilFlag);
    const isRunning = controller.isClockRunning && controller.session.game.turn === this.seat;
    this.#clock.classList.toggle("running", isRunning);
    this.#clock.classList.toggle("low", clock.untilFlag < LOW_TIME_MS);
  }

  #hand() {
    const { shown, variant } = this.controller.session;
    const held = shown.hand(this.seat).map(({ piece, count }) => {
      const element = heldPiece(variant, piece, count, ({ detail: clicks }) => {
        this.picker.toggleHeld(piece);
        if (clicks === 0) byId("board-window").focus();
      });
      element.disabled = !this.picker.isMovable(piece);
      return element;
    });
    return html("div", { class: "tray" }, ...(held.length ? held : [this.#emptyHand]));
  }

  #allies() {
    const { shown, variant } = this.controller.session;
    const allies = shown.livingAllies(this.seat).map((type) => {
      const piece = variant.piece(this.seat, type);
      const attributes = {
        class: "ally",
        role: "img",
        "aria-label": piece.name,
        title: piece.name,
      };
      return html("span", attributes, pieceIcon(variant, piece));
    });
    const caption = allies.length ? "Living allies" : "No living allies";
    const term = explainedTerm(ruleText(variant, "Emulation"), caption);
    return html("div", { class: "tray" }, term, ...allies);
  }
}

/**
 * @param {Controller} controller
 * @param {BoardView} view
 * @param {Picker} picker
 */
export function showSeats(controller, view, picker) {
  /** @type {SeatCard[]} */
  let cards = [];
  controller.on(["layout"], () => {
    cards = controller.session.players.map((_, seat) => new SeatCard(controller, picker, seat));
    const facing = (/** @type {number} */ quarters) =>
      cards.find(({ seat }) => view.drawing.geometry.facing(seat) === quarters)?.element;
    // With four seats, each card is by the corner that its army fills.
    fill(byId("far-seats"), facing(2), facing(3));
    fill(byId("near-seats"), facing(1), facing(0));
  });
  controller.on(["position"], () => cards.forEach((card) => card.showPosition()));
  controller.on(["position", "clock"], () => cards.forEach((card) => card.showClock()));
  picker.onChange(() => cards.forEach((card) => card.showSelection()));
}
