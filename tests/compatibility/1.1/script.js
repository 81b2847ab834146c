// A script written against release 1.1 of the JavaScript package. It is run in this folder.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  Catalog,
  Game,
  GameRecord,
  Network,
  readGame,
  readGames,
  Searcher,
  Setup,
  WorkerSearcher,
} from "variantchess";

const moat = new Catalog(readFileSync("definitions.ini", "utf8")).variant("moat");
assert.ok(moat.rules().some(({ title }) => title === "Gryphon"));

const records = [...readGames(readFileSync("games.pgn", "utf8"))];
assert.equal(records.length, 8);
for (const record of records) assert.equal(record.game().fen(), record.tags().FinalFEN);
assert.match(readGame(readFileSync("shogi.kif", "utf8")).text("csa"), /\+8822UM/);

const masons = Game.restore(readFileSync("masons.saved"));
assert.ok(masons.pieceAt("a3")?.isWall);

const game = new Game("chess", { fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1" });
assert.throws(() => game.push("a1h1"), { code: "illegal-move", detail: "blocked" });
assert.ok(game.legalMoves({ notation: "san" }).includes("Ra8#"));
const { move } = await new WorkerSearcher({ networks: false }).search(game, { depth: 3 });
game.push(move);
assert.deepEqual([move, game.result(), game.outcome()?.reason], ["a1a8", "1-0", "checkmate"]);
assert.match(GameRecord.fromGame(game).pgn(), /1\. Ra8# 1-0/);

assert.ok(new Setup("capablanca").faults().length > 0);

const player = new Searcher({ network: new Network(readFileSync("moat.network")) });
const start = new Game(moat);
assert.ok(start.legalMoves().includes(player.search(start, { depth: 2 }).move));
