// Compares a built package with its peers, in CPU time, and prints Markdown.
//
//   node bench.js package FOLDER   FOLDER has variantchess, ffish and chess.js in its node_modules
//   node bench.js search FOLDER PROGRAM   PROGRAM is the native `variantchess`
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const [task, folder, program] = process.argv.slice(2);
if (!folder || !(task === "package" || (task === "search" && program))) {
  console.error("usage: bench.js package FOLDER | bench.js search FOLDER PROGRAM");
  process.exit(2);
}
const require = createRequire(resolve(folder, "host.js"));
const { Game, Network, Searcher } = await import(
  pathToFileURL(require.resolve("variantchess")).href
);

const ROUNDS = 3;
const ROUND_SECONDS = 1.5;
const MOST_PLIES = 200;
const SEARCH_NODES = 1_000_000;
const POSITIONS = [
  "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
  "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
  "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
];

const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

/** Each library through its quickest calls. @returns {Promise<Record<string, (name: string) => any>>} */
async function referees() {
  const wasmBinary = readFileSync(require.resolve("ffish/ffish.wasm"));
  // Given Node's fetch, it would try to download its own file.
  Object.assign(globalThis, { fetch: undefined });
  const ffish = Object.assign(require("ffish"), { wasmBinary });
  await new Promise((ready) => (ffish.onRuntimeInitialized = ready));
  const { Chess } = require(require.resolve("chess.js"));
  return {
    variantchess(name) {
      const game = new Game(name);
      return { moves: () => game.legalMoves(), play: game.push.bind(game), end: () => game.free() };
    },
    ffish(name) {
      const board = new ffish.Board(name);
      const moves = () => board.legalMoves().split(" ").filter(Boolean);
      return { moves, play: board.push.bind(board), end: () => board.delete() };
    },
    "chess.js"(name) {
      const game = name === "chess" && new Chess();
      return game && { moves: () => game.moves(), play: game.move.bind(game), end() {} };
    },
  };
}

/** Lists the moves as text and plays one at random, until there are none. @param {() => any} start */
function pliesPerSecond(start) {
  const began = cpuSeconds();
  let [plies, seed] = [0, 1];
  while (cpuSeconds() - began < ROUND_SECONDS) {
    const { moves, play, end } = start();
    for (let ply = 0, list; ply < MOST_PLIES && (list = moves()).length; ply++, plies++) {
      play(list[(seed = (seed * 48271) % 2147483647) % list.length]);
    }
    end();
  }
  return plies / (cpuSeconds() - began);
}

/** @param {string} name */
function sizeRow(name, { hasNetworks = true } = {}) {
  const root = resolve(folder, "node_modules", name);
  const files = readdirSync(root, { recursive: true, encoding: "utf8" })
    .map((file) => join(root, file))
    .filter((file) => statSync(file).isFile() && (hasNetworks || !file.endsWith(".network")));
  const contents = Buffer.concat(files.map((file) => readFileSync(file)));
  const sizes = [contents, gzipSync(contents)].map(({ length }) => Math.round(length / 1024));
  return `| ${name}${hasNetworks ? "" : ", without networks"} | ${sizes.join(" | ")} |`;
}

async function comparePackages() {
  const libraries = Object.entries(await referees());
  console.log("| Package | Installed, KiB | Compressed, KiB |\n|---|---|---|");
  for (const [name] of libraries) console.log(sizeRow(name));
  console.log(sizeRow("variantchess", { hasNetworks: false }));
  console.log(`\n| Plies a second | ${libraries.map(([name]) => name).join(" | ")} | Ratio |`);
  console.log("|---|---|---|---|---|");
  for (const variant of ["chess", "crazyhouse", "shogi", "xiangqi"]) {
    const best = libraries.map(() => 0);
    for (let round = 0; round < ROUNDS; round++) {
      libraries.forEach(([, start], index) => {
        if (start(variant))
          best[index] = Math.max(
            best[index],
            pliesPerSecond(() => start(variant)),
          );
      });
    }
    const ratio = (best[0] / Math.max(...best.slice(1))).toFixed(1);
    console.log(
      `| ${variant} | ${best.map((rate) => Math.round(rate) || "").join(" | ")} | ${ratio} |`,
    );
  }
}

/** The program's CPU seconds, as bash reports them. @param {string} fen @param {number} nodes */
function nativeSeconds(fen, nodes) {
  const script =
    'TIMEFORMAT="%3U %3S"; { time "$0" best --fen "$1" --nodes "$2" >/dev/null; } 2>&1';
  const times = execFileSync("bash", ["-ec", script, program, fen, `${nodes}`], {
    encoding: "utf8",
  });
  return times.split(" ").reduce((sum, time) => sum + Number(time), 0);
}

async function compareSearches() {
  const searcher = new Searcher({ nodes: SEARCH_NODES, network: await Network.builtin("chess") });
  /** @param {string} fen */
  function ourSeconds(fen) {
    searcher.clear();
    const began = cpuSeconds();
    searcher.search(new Game("chess", { fen }));
    return cpuSeconds() - began;
  }
  let [ours, native] = [0, 0];
  for (const fen of POSITIONS) {
    const least = (/** @type {() => number} */ time) =>
      Math.min(...Array.from({ length: ROUNDS }, time));
    ours += least(() => ourSeconds(fen));
    native += least(() => nativeSeconds(fen, SEARCH_NODES)) - least(() => nativeSeconds(fen, 1));
  }
  const rate = (/** @type {number} */ seconds) =>
    Math.round((POSITIONS.length * SEARCH_NODES) / seconds);
  console.log("| Chess search | Node | Native | Ratio |\n|---|---|---|---|");
  console.log(
    `| Nodes a second | ${rate(ours)} | ${rate(native)} | ${(native / ours).toFixed(2)} |`,
  );
}

await (task === "package" ? comparePackages() : compareSearches());
