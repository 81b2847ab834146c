// The page's end of a worker. It does one job at a time: a new one replaces the last, whose
// promise then gives null.
import { randomSeed } from "../library/catalog.js";
import { LEVEL } from "../library/constants.js";

/** @import { Game } from "../library/game.js" */
/** @import { Review, SearchResult } from "../library/structs.js" */

/**
 * @typedef {object} Job
 * @property {Uint8Array} game A saved game, which carries its rules and clocks.
 * @property {number} level
 * @property {number} milliseconds 0 leaves the time to the library.
 * @property {number} seed
 * @property {number} [reviewed] A move to review, instead of searching for one.
 */

/**
 * @typedef {object} Reply
 * @property {number} id The job's; 0 says that the worker has loaded.
 * @property {SearchResult} [progress]
 * @property {SearchResult | Review} [result]
 * @property {string} [failure]
 */

/** @typedef {(progress: SearchResult) => void} Listener */

export class Engine {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  #id = 0;
  /** @type {((reply: Reply) => void) | undefined} */
  #hear;

  /**
   * @param {Game} game
   * @param {{level?: number, milliseconds?: number, onProgress?: Listener}} options
   */
  search(game, { level = LEVEL.HARD, milliseconds = 0, onProgress }) {
    const job = { game: game.save(), level, milliseconds, seed: randomSeed() };
    return /** @type {Promise<SearchResult | null>} */ (this.#run(job, onProgress));
  }

  /**
   * @param {Game} game
   * @param {number} reviewed
   * @param {number} milliseconds
   */
  review(game, reviewed, milliseconds) {
    const job = { game: game.save(), level: LEVEL.HARD, milliseconds, seed: 0, reviewed };
    return /** @type {Promise<Review | null>} */ (this.#run(job));
  }

  cancel() {
    if (!this.#hear) return;
    this.#hear({ id: this.#id });
    const id = ++this.#id;
    this.#worker?.then((worker) => worker.postMessage({ id }));
  }

  /** @param {Job} job @param {Listener} [onProgress] */
  #run(job, onProgress) {
    this.cancel();
    const id = ++this.#id;
    (this.#worker ??= this.#spawn()).then((worker) => worker.postMessage({ id, job }));
    return new Promise((resolve, reject) => {
      this.#hear = ({ progress, result, failure }) => {
        if (progress) return onProgress?.(progress);
        this.#hear = undefined;
        if (failure) reject(new Error(failure));
        else resolve(result ?? null);
      };
    });
  }

  /** @returns {Promise<Worker>} */
  #spawn() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = (event) => {
      worker.terminate();
      this.#worker = undefined;
      this.#hear?.({ id: this.#id, failure: event.message || "the search worker did not load" });
    };
    return new Promise((resolve) => {
      worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
        if (data.id === 0) resolve(worker);
        else if (data.id === this.#id) this.#hear?.(data);
      };
    });
  }
}
