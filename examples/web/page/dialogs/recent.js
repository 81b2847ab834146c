// The list of recent games, from which any may be taken up again.
import { button, byId, fill, html, newButton } from "../dom.js";
import { playerName } from "../play/players.js";
import {
  MOST_GAMES,
  MOST_LINES,
  recentGames,
  removeLines,
  SaveSlot,
} from "../play/recent-games.js";
import { counted, reasonOf } from "../words.js";
import { Dialog } from "./dialog.js";
import { ask } from "./question.js";

/** @import { Controller } from "../play/controller.js" */
/** @import { Line } from "../play/recent-games.js" */

/** @param {Line} line */
function gameName({ summary: { title, names, players } }) {
  const sides = names.length ? names : players.map(playerName);
  return `${title}: ${sides.join(" – ")}`;
}

/** @param {Line} line @param {boolean} isInPlay */
const progress = ({ summary: { lastMove, result } }, isInPlay) =>
  [lastMove || "No moves", result !== "*" && result, isInPlay && "On the board"]
    .filter(Boolean)
    .join(" · ");

/** @param {Line} line */
const when = ({ time }) =>
  new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** @param {Controller} controller */
export function offerRecentGames(controller) {
  const dialog = new Dialog("recent");
  byId("recent-limits").textContent =
    `This browser keeps your last ${MOST_GAMES} games. Moves that you take back stay under their game as other lines, up to ${MOST_LINES}.`;

  /** Reads the line again, since it may have changed while the list was open. @param {Line} line */
  function open({ key }) {
    controller.save();
    const line = recentGames()
      .flat()
      .find((each) => each.key === key);
    try {
      if (!line) throw new Error("it has been removed");
      const { session, slot } = SaveSlot.open(line);
      controller.start(session, slot);
      dialog.close();
    } catch (error) {
      dialog.say(`Could not restore this game: ${reasonOf(error)}.`, { isWarning: true });
    }
  }

  /** @param {Line} line @param {string} name */
  function lineButton(line, name) {
    const details = [progress(line, controller.slot.holds(line)), when(line)].map((text) =>
      html("span", {}, text),
    );
    const title = name && html("strong", {}, name);
    return newButton({ class: "line" }, () => open(line), title, ...details);
  }

  /** @param {Line[]} lines */
  function removeButton(lines) {
    const name = gameName(lines[0]);
    const disabled = lines.some((line) => controller.slot.holds(line));
    async function remove() {
      if ((await ask(`Remove “${name}” for good?`, ["Remove"])) === undefined) return;
      removeLines(lines);
      list();
    }
    return newButton({ "aria-label": `Remove ${name}`, disabled }, remove, "Remove");
  }

  /** @param {Line[]} lines */
  function row(lines) {
    const [newest, ...others] = lines;
    const count = counted(others.length, "other line");
    const buttons = others.map((line) => lineButton(line, ""));
    const more = others.length > 0 && html("details", {}, html("summary", {}, count), ...buttons);
    return html("li", {}, lineButton(newest, gameName(newest)), removeButton(lines), more);
  }

  function list() {
    const games = recentGames();
    fill(byId("recent-games"), ...games.map(row));
    dialog.say(games.length ? "" : "There are no games yet.");
  }

  button("open-recent", () => {
    dialog.open();
    list();
  });
}
