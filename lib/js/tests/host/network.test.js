import assert from "node:assert/strict";
import { cpSync, readdirSync, rmSync } from "node:fs";
import { test } from "node:test";
import { Game, Network, playMatch, Searcher, WorkerSearcher } from "variantchess";

const SOURCE = "node_modules/variantchess/src";
const LIMITS = { nodes: 3000, seed: 1 };
const scored = ({ moves, score }) => [moves, score];

test("each network in the package is its game's, and a worker plays by it", async () => {
  const names = readdirSync(`${SOURCE}/networks`).map((file) => file.replace(".network", ""));
  assert(names.includes("chess"));
  const searcher = new WorkerSearcher();
  for (const name of names) {
    const [game, network] = [new Game(name), await Network.builtin(name)];
    assert.equal(network.variantName, name);
    const found = scored(await searcher.search(game, LIMITS));
    assert.deepEqual(found, scored(new Searcher().search(game, { ...LIMITS, network })), name);
    assert.notDeepEqual(found, scored(new Searcher().search(game, LIMITS)), name);
  }
  await assert.rejects(Network.builtin("merels3"), { code: "variant" });
});

test("a player's network goes with a match to the worker", async () => {
  const network = await Network.builtin("chess");
  const options = { players: [{ depth: 1, network }, null], games: 2, seed: 1, maxPlies: 60 };
  const searcher = new WorkerSearcher();
  assert.deepEqual(await searcher.match("chess", options), playMatch("chess", options));
  await assert.rejects(searcher.match("shogi", options), { code: "variant" });
});

test("a worker uses no network below full strength", async () => {
  for (const weaker of [{ level: 19 }, { elo: 2000 }, { networks: false }]) {
    const options = { ...LIMITS, ...weaker };
    assert.deepEqual(
      scored(await new WorkerSearcher().search(new Game(), options)),
      scored(new Searcher().search(new Game(), options)),
    );
  }
});

test("the package works with its networks removed", async () => {
  cpSync(SOURCE, "lean", { recursive: true });
  rmSync("lean/networks", { recursive: true });
  const lean = await import("./lean/index.js");
  await assert.rejects(lean.Network.builtin("chess"), { code: "system" });
  assert.deepEqual(
    scored(await new lean.WorkerSearcher().search(new lean.Game(), LIMITS)),
    scored(new Searcher().search(new Game(), LIMITS)),
  );
});
