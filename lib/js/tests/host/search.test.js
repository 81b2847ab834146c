import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Game, playMatch, readGame, Searcher, Setup, WorkerSearcher } from "variantchess";

const mateInOne = () => new Game("chess", { fen: "r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 1" });

test("a searcher finds a mate, in one call or in steps", () => {
  const searcher = new Searcher({ depth: 4 });
  const { move, mate } = searcher.search(mateInOne());
  assert.deepEqual([move, mate], ["a8a1", 1]);
  assert.equal(searcher.search(mateInOne(), { moves: ["Kh8"] }).move, "g8h8");
  assert.equal(searcher.search(new Game(), { lines: 3 }).lines.length, 3);
  searcher.start(new Game("xiangqi"));
  while (searcher.step(1));
  assert.deepEqual([searcher.result().depth, searcher.result().lines.length], [4, 1]);
  assert.throws(() => searcher.search(new Game(), { movetime: 5 }), /"movetime" is not an option/);
  assert.throws(() => new Searcher({ level: "expert" }), /expert/);
});

test("a searcher keeps to its moves, and refuses one kind of object for another", async () => {
  const searcher = new Searcher({ depth: 2, moves: ["Kh8"] });
  assert.equal(searcher.search(mateInOne()).move, "g8h8");
  assert.throws(() => searcher.search(new Setup()), TypeError);
  assert.throws(() => searcher.evaluate(new Setup()), TypeError);
  assert.throws(() => new Searcher({ network: "chess.network" }), TypeError);
  assert.throws(() => readGame("1. e4", { catalog: new Setup() }), TypeError);
  await assert.rejects(new WorkerSearcher().search(new Setup()), TypeError);
});

test("variety makes a rematch differ", () => {
  const searcher = new Searcher({ depth: 3, variety: true, seed: 1 });
  const openings = Array.from({ length: 12 }, () => searcher.search(new Game()).move);
  assert(new Set(openings).size > 1);
});

test("a worker leaves the thread free to stop it", async () => {
  const game = new Game();
  const searcher = new WorkerSearcher();
  const stopped = await searcher.search(game, {
    infinite: true,
    onProgress: () => searcher.stop(),
  });
  assert(game.isLegal(stopped.move));
  searcher.close();
});

test("a worker's requests queue, and may be abandoned or refused", async () => {
  const searcher = new WorkerSearcher({ depth: 3 });
  const abandon = new AbortController();
  const { signal } = abandon;
  const requests = [
    searcher.search(new Game(), { infinite: true, signal, onProgress: () => abandon.abort() }),
    searcher.match("chess", { games: 1e6, signal }),
    searcher.search(readGame("1. f3 e5 2. g4 Qh4#").game()),
    searcher.review(readGame("1. f3 e5").game(), "g4"),
    searcher.match("chess", { games: 1e6, signal: AbortSignal.timeout(1500) }),
    searcher.search(mateInOne()),
  ];
  const outcomes = (await Promise.allSettled(requests)).map(
    ({ value, reason }) =>
      value?.mark ?? value?.move ?? (reason instanceof DOMException ? reason.name : reason.code),
  );
  assert.deepEqual(outcomes, [
    "AbortError",
    "AbortError",
    "game-over",
    "blunder",
    "TimeoutError",
    "a8a1",
  ]);
});

test("a program ends when its worker is idle, and not before", () => {
  const program = `import { Game, WorkerSearcher } from "variantchess";
    new WorkerSearcher().search(new Game(), { depth: 2 }).then(({ depth }) => console.log(depth));`;
  const options = { encoding: "utf8", timeout: 60_000, env: {} };
  assert.equal(
    execFileSync(process.execPath, ["--input-type=module", "-e", program], options),
    "2\n",
  );
});

test("a searcher beats random moves in a match", () => {
  const { wins, endings } = playMatch("chess", {
    players: [{ depth: 3 }, null],
    games: 2,
    seed: 1,
  });
  assert.deepEqual([wins, endings], [2, { checkmate: 2 }]);
});
