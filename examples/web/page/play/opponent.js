// The computer as a player: its moves, and its answer to the offer of a draw.
import { forFirstTeam } from "../words.js";
import { Engine, sleep } from "./engine.js";

/** @import { Session } from "./session.js" */

/** However full its clock, the computer does not keep a person waiting for longer. */
const LONGEST_SEARCH_MS = 5000;
/** An instant reply is easy to miss, so it waits this long unless its flag is near. */
const SHORTEST_REPLY_MS = 450;
const TIME_TROUBLE_MS = 15_000;
const OVERHEAD_MS = 100;

const DRAW_SEARCH_MS = 300;
/** It takes a draw when it stands worse, or when a long game is level. */
const WORSE = -100;
const LEVEL = 25;
const LONG_GAME_MOVES = 25;

/** Whether the mover will be short of time after so long. @param {Session["game"]} game */
export const isHurried = (game, milliseconds = 0) =>
  (game.clock(game.turn)?.untilFlag ?? Infinity) - milliseconds < TIME_TROUBLE_MS;

export class Opponent {
  #mover;
  #judge;

  /** @param {() => void} onTrouble */
  constructor(onTrouble) {
    this.#mover = new Engine(onTrouble);
    this.#judge = new Engine(onTrouble);
  }

  cancel() {
    this.#mover.cancel();
    this.#judge.cancel();
  }

  /** Null if it is cancelled. @param {Session} session */
  chooseMove({ game, players, style, isBlank }) {
    const pause = sleep(isHurried(game) ? 0 : SHORTEST_REPLY_MS);
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const options = {
      level: players[game.turn],
      style,
      variety: true,
      seed,
      overhead: OVERHEAD_MS,
      // A game's opening move does not wait for the download of a network.
      networks: !isBlank,
    };
    return this.#mover.run(async (searcher, signal) => {
      const limit = setTimeout(() => signal.aborted || searcher.stop(), LONGEST_SEARCH_MS);
      const search = searcher.search(game, { ...options, signal });
      const [result] = await Promise.all([search.finally(() => clearTimeout(limit)), pause]);
      return result;
    });
  }

  /** Null if the game has moved on. @param {Session} session @param {number} team Its own. */
  async acceptsDraw({ game, variant }, team) {
    const result = await this.#judge.run((searcher, signal) =>
      searcher.search(game, { time: DRAW_SEARCH_MS, networks: false, signal }),
    );
    if (!result) return null;
    const { score, mate } = forFirstTeam(variant, game.turn, result);
    const sign = team === 0 ? 1 : -1;
    if (mate) return sign * mate < 0;
    return sign * score <= (game.moveNumber > LONG_GAME_MOVES ? LEVEL : WORSE);
  }
}
