// Judges a game's moves one after another, in a worker of its own.
import { Engine } from "../engine/engine.js";
import { NOTATION, PASS } from "../library/constants.js";

/** @import { Ply, Session } from "./session.js" */

const MS_PER_MOVE = 250;

/** @param {Ply} ply */
export const needsReview = (ply) => !ply.review && ply.info.move !== PASS;

export class Reviewer {
  isRunning = false;
  #engine = new Engine();
  #onChange;

  /** @param {() => void} onChange Hears of each judgement, and of starting and stopping. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Reviews the moves that have no review yet. @param {Session} session */
  async run(session) {
    if (this.isRunning) return;
    this.isRunning = true;
    this.#onChange();
    const game = session.game.copyAt(0);
    try {
      for (const ply of session.plies) {
        if (needsReview(ply)) {
          const review = await this.#engine.review(game, ply.info.move, MS_PER_MOVE);
          if (!review) break;
          const bestUci = game.moveText(review.best, NOTATION.UCI);
          ply.review = { ...review, bestSan: game.moveText(review.best), bestUci };
          this.#onChange();
        }
        game.play(ply.info.move);
      }
    } finally {
      game.free();
      this.isRunning = false;
      this.#onChange();
    }
  }

  stop() {
    this.#engine.cancel();
  }
}
