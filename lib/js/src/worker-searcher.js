// The computer player, on a thread of its own.
import { VariantChessError } from "./errors.js";
import { Game } from "./game.js";
import { compiled } from "./native.js";
import { startWorker } from "./platform.js";

/** @import { MatchOptions, MatchReport } from "./match.js" */
/** @import { Review } from "./review.js" */
/** @import { SearchOptions, SearchResult } from "./searcher.js" */
/** @import { Variant } from "./variant.js" */

/**
 * @typedef {object} Control
 * @property {AbortSignal} [signal] Abandons the request, whose promise is then rejected.
 * @property {(progress: SearchResult) => void} [onProgress] Hears of greater depths.
 */

/**
 * What crosses to the worker.
 * @typedef {object} Job
 * @property {"search" | "match"} kind
 * @property {Uint8Array} saved The game, with its rules and clocks.
 * @property {number} variantId The same for the same rules.
 * @property {any} options
 * @property {(Uint8Array | undefined)[]} networks The search's, or each player's.
 * @property {string} [move] A move to review, instead of searching for one.
 */

/** @typedef {Control & {job: Job, resolve(result: any): void, reject(reason: unknown): void}} Request */

/** @type {WeakMap<Variant, number>} */
const variantIds = new WeakMap();
let lastVariantId = 0;

/** @param {Game} game */
function pack(game) {
  if (!(game instanceof Game)) throw new TypeError(`expected a Game, not ${String(game)}`);
  if (!variantIds.has(game.variant)) variantIds.set(game.variant, ++lastVariantId);
  return { saved: game.save(), variantId: Number(variantIds.get(game.variant)) };
}

/**
 * A computer player in a worker, which starts with the first request. Requests run in order, each
 * on the game as it stood when asked. At full strength it loads the game's network, if there is one.
 */
export class WorkerSearcher {
  /** The first is with the worker. @type {Request[]} */
  #queue = [];
  /** @type {ReturnType<typeof startWorker> | undefined} */
  #worker;
  #options;

  /** @param {SearchOptions} options For every search and review. */
  constructor(options = {}) {
    this.#options = { ...options };
  }

  /** @param {Game} game @param {SearchOptions & Control} options @returns {Promise<SearchResult>} */
  async search(game, options = {}) {
    return this.#search(game, options);
  }

  /**
   * Judges a legal move.
   * @param {Game} game
   * @param {string} move
   * @param {SearchOptions & Pick<Control, "signal">} options
   * @returns {Promise<Review>}
   */
  async review(game, move, options = {}) {
    return this.#search(game, options, game.moveText(move, "uci"));
  }

  /**
   * As `playMatch`.
   * @param {Variant | string} variant
   * @param {MatchOptions & Pick<Control, "signal">} options
   * @returns {Promise<MatchReport>}
   */
  async match(variant, { signal, players = [], ...others } = {}) {
    // A network's handle means nothing on another thread, so it crosses as bytes.
    const networks = players.map((player) => player?.network?.save());
    const options = {
      ...others,
      players: players.map((each) => each && { ...each, network: null }),
    };
    return this.#ask({ kind: "match", ...pack(new Game(variant)), options, networks }, { signal });
  }

  /** Ends the running search soon, with the best that it has found. */
  stop() {
    this.#worker?.send({ stop: true });
  }

  /** Ends the worker and rejects its requests. A later request starts another. */
  close() {
    this.#fail(new VariantChessError("the searcher was closed", { code: "state" }));
  }

  /** @param {Game} game @param {SearchOptions & Control} given @param {string} [move] */
  #search(game, given, move) {
    const { signal, onProgress, network, ...options } = { ...this.#options, ...given };
    const job = { ...pack(game), options, move, networks: [network?.save()] };
    return this.#ask({ kind: "search", ...job }, { signal, onProgress });
  }

  /** @param {Job} job @param {Control} control @returns {Promise<any>} */
  #ask(job, { signal, onProgress }) {
    signal?.throwIfAborted();
    const settled = new AbortController();
    return new Promise((resolve, reject) => {
      const request = { job, signal, onProgress, resolve, reject };
      signal?.addEventListener("abort", () => this.#abandon(request), { signal: settled.signal });
      if (this.#queue.push(request) === 1) this.#sendNext();
    }).finally(() => settled.abort());
  }

  /** @param {Request} request */
  #abandon(request) {
    request.reject(request.signal?.reason);
    const index = this.#queue.indexOf(request);
    if (index > 0) this.#queue.splice(index, 1);
    if (index !== 0) return;
    if (request.job.kind === "search") return this.stop();
    // A match is one long call, during which the worker hears no message.
    this.#terminate();
    this.#queue.shift();
    this.#sendNext();
  }

  #sendNext() {
    const [request] = this.#queue;
    try {
      if (request) (this.#worker ??= this.#start()).send({ job: request.job });
      this.#worker?.setBusy(request !== undefined);
    } catch (error) {
      this.#fail(error);
    }
  }

  #start() {
    const worker = startWorker((reason) => {
      const message = `the search worker failed: ${reason}`;
      if (worker === this.#worker) this.#fail(new VariantChessError(message, { code: "system" }));
    });
    worker.listen((reply) => worker === this.#worker && this.#hear(reply));
    worker.send({ module: compiled });
    return worker;
  }

  /** @param {{progress?: SearchResult, result?: unknown, failure?: any}} reply */
  #hear({ progress, result, failure }) {
    const [request] = this.#queue;
    if (progress) return request.signal?.aborted || request.onProgress?.(progress);
    if (!failure) request.resolve(result);
    else if (failure.isOurs) request.reject(new VariantChessError(failure.message, failure));
    else request.reject(new Error(failure.message));
    this.#queue.shift();
    this.#sendNext();
  }

  #terminate() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#terminate();
    for (const { reject } of this.#queue.splice(0)) reject(error);
  }
}
