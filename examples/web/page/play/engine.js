// A worker that does one job at a time: a new one replaces the last, whose promise then gives null.
import { VariantChessError, WorkerSearcher } from "variantchess";

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5000;

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Engine {
  #searcher = new WorkerSearcher();
  #job = new AbortController();
  #onTrouble;

  /** @param {() => void} onTrouble Hears that the worker has failed, and will be started again. */
  constructor(onTrouble = () => {}) {
    this.#onTrouble = onTrouble;
  }

  /**
   * @template T
   * @param {(searcher: WorkerSearcher, signal: AbortSignal) => Promise<T>} work
   * @returns {Promise<T | null>}
   */
  async run(work) {
    this.cancel();
    const { signal } = (this.#job = new AbortController());
    for (let wait = FIRST_RETRY_MS; !signal.aborted; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
      try {
        const result = await work(this.#searcher, signal);
        return signal.aborted ? null : result;
      } catch (error) {
        if (signal.aborted) break;
        if (!(error instanceof VariantChessError && error.code === "system")) throw error;
        this.#onTrouble();
        await sleep(wait);
      }
    }
    return null;
  }

  cancel() {
    this.#job.abort();
  }
}
