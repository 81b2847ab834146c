// What the search makes of the position shown: for the bar, a hint, and the best lines.
import { Engine } from "./engine.js";

/** @import { Game, Move, SearchResult } from "variantchess" */

const GLANCE_MS = 700;
const STUDY_MS = 8000;
export const LINES = 3;

export class Analyst {
  /** @type {SearchResult | null} */
  result = null;
  /** The move to show on the board. @type {Move | null} */
  advice = null;
  wantsEvaluation = true;
  wantsHint = false;
  wantsLines = false;
  #engine = new Engine();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Forgets the last position, at once. */
  reset() {
    this.#engine.cancel();
    this.result = this.advice = null;
  }

  /** @param {Game} shown */
  async analyse(shown) {
    this.reset();
    this.#onChange();
    if (shown.isGameOver() || !(this.wantsEvaluation || this.wantsHint || this.wantsLines)) return;
    const game = shown.copy();
    game.setTimeControl(null);
    /** @param {SearchResult} result */
    const show = (result, isFinal = false) => {
      this.result = result;
      const isWanted = this.wantsLines || (this.wantsHint && isFinal);
      this.advice = isWanted ? game.describe(result.move) : null;
      this.#onChange();
    };
    // The bar is on from the first visit, and is not worth the download of a network.
    const glance = { time: GLANCE_MS, networks: this.wantsHint };
    const limits = this.wantsLines ? { time: STUDY_MS, lines: LINES } : glance;
    const result = await this.#engine.run((searcher, signal) =>
      searcher.search(game, { ...limits, onProgress: show, signal }),
    );
    if (result) show(result, true);
  }
}
