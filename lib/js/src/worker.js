// The far end of a WorkerSearcher. A worker cannot hear a message in the middle of a call, so a
// search goes in short steps.
import { VariantChessError } from "./errors.js";
import { Game } from "./game.js";
import { VC_LEVEL_HARD } from "./generated/header.js";
import { playMatch } from "./match.js";
import { instantiate } from "./native.js";
import { builtinName, Network } from "./network.js";
import { owner, yieldToMessages } from "./platform.js";
import { levelNumber, Searcher } from "./searcher.js";

/** @import { SearchOptions } from "./searcher.js" */
/** @import { Variant } from "./variant.js" */
/** @import { Job } from "./worker-searcher.js" */

const STEP_MS = 20;
/** A slow download holds up one search for this long, and goes on for the sake of later ones. */
const NETWORK_WAIT_MS = 3000;
const port = owner();

/** @type {Promise<Searcher>} */
let ready;
/** Compiling rules is slow, so the last are kept. @type {{id: number, variant: Variant} | undefined} */
let latest;
/** Null while one is on its way. @type {Map<string, Network | null>} */
const networks = new Map();
let isStopped = false;

/** @param {Job} job */
function restore({ saved, variantId }) {
  const game = Game.restore(saved, latest?.id === variantId ? latest.variant : undefined);
  latest = { id: variantId, variant: game.variant };
  return game;
}

/** Without the file, the hand-written evaluation plays. @param {Variant} variant @param {string} name */
async function loadNetwork(variant, name) {
  networks.set(name, null);
  try {
    networks.set(name, await Network.builtin(variant));
  } catch {
    // The next search tries again.
    networks.delete(name);
  }
}

/** As in the C library, only full strength uses one. @param {Variant} variant @param {SearchOptions} options */
async function builtinNetwork(variant, { level = VC_LEVEL_HARD, elo, networks: isWanted = true }) {
  const name = builtinName(variant);
  if (!name || !isWanted || elo || levelNumber(level) !== VC_LEVEL_HARD) return null;
  if (!networks.has(name)) {
    const patience = new Promise((resolve) => setTimeout(resolve, NETWORK_WAIT_MS));
    await Promise.race([loadNetwork(variant, name), patience]);
  }
  return networks.get(name) ?? null;
}

/** @param {Searcher} searcher @param {Game} game @param {SearchOptions} options */
async function search(searcher, game, options) {
  searcher.start(game, options);
  for (let depth = 0; !isStopped && searcher.step(STEP_MS); await yieldToMessages()) {
    const progress = searcher.result();
    if (progress.depth > depth) port.send({ progress });
    depth = progress.depth;
  }
  searcher.stop();
  return searcher.result();
}

/** @param {Job} job */
async function run(job) {
  const searcher = await ready;
  const game = restore(job);
  /** @type {(Network | undefined)[]} */
  const given = [];
  try {
    for (const bytes of job.networks) given.push(bytes && new Network(bytes));
    if (job.kind === "match") {
      const players = given.map((network, index) => {
        const player = job.options.players[index];
        return player && { ...player, network };
      });
      return playMatch(game.variant, { ...job.options, players });
    }
    const network = given[0] ?? (await builtinNetwork(game.variant, job.options));
    const options = { ...job.options, network };
    if (job.move) return searcher.review(game, job.move, options);
    return await search(searcher, game, options);
  } finally {
    game.free();
    for (const network of given) network?.free();
  }
}

/** Cloning would drop an error's own fields. @param {any} error */
const describe = (error) => ({
  ...error,
  message: error.message,
  isOurs: error instanceof VariantChessError,
});

port.listen(({ module, job, stop }) => {
  if (module) ready = instantiate(module).then(() => new Searcher());
  isStopped = Boolean(stop);
  if (!job) return;
  run(job).then(
    (result) => port.send({ result }),
    (error) => port.send({ failure: describe(error) }),
  );
});
