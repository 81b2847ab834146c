// Runs searches off the page's thread. A worker cannot hear a message in the middle of a call, so
// a search goes in short steps, and a newer request ends it.
import { SEARCH } from "../library/constants.js";
import { Game } from "../library/game.js";
import { Searcher } from "../library/searcher.js";
import { using } from "../library/wasm.js";

/** @import { Job, Reply } from "./engine.js" */

const STEP_MS = 25;
/** However full its clock, the computer does not keep a person waiting for longer. */
const LONGEST_SEARCH_MS = 5000;

const searcher = new Searcher();
let newestId = 0;

/** @param {Reply} message */
const reply = (message) => postMessage(message);

/** Lets waiting messages in, without the few milliseconds that a timer would add. */
function listen() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/** @param {number} id @param {Job} job */
async function run(id, job) {
  searcher.set(SEARCH.LEVEL, job.level);
  searcher.set(SEARCH.TIME, job.milliseconds);
  searcher.set(SEARCH.SEED, job.seed);
  const { reviewed } = job;
  if (reviewed) return using(Game.restore(job.game), (game) => searcher.review(game, reviewed));

  using(Game.restore(job.game), (game) => searcher.start(game));
  const deadline = performance.now() + LONGEST_SEARCH_MS;
  let depth = 0;
  while (searcher.step(STEP_MS) && performance.now() < deadline) {
    const progress = searcher.result();
    if (progress.depth > depth) reply({ id, progress });
    depth = progress.depth;
    await listen();
    if (id !== newestId) return undefined;
  }
  searcher.finish();
  return searcher.result();
}

onmessage = async (/** @type {MessageEvent<{id: number, job?: Job}>} */ { data: { id, job } }) => {
  newestId = id;
  searcher.finish();
  if (!job) return;
  // Requests pile up while a step runs, and only the last of them matters.
  await listen();
  if (id !== newestId) return;
  try {
    reply({ id, result: await run(id, job) });
  } catch (error) {
    reply({ id, failure: error instanceof Error ? error.message : String(error) });
  }
};

// A message sent before this one could have arrived while the library was loading, and been lost.
reply({ id: 0 });
