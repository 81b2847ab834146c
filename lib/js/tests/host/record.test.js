import assert from "node:assert/strict";
import { test } from "node:test";
import { Catalog, Game, GameRecord, readGame, readGames, ROOT } from "variantchess";

test("a record is read, edited and written", () => {
  const record = readGame('[White "Åsa"]\n\n1. e4! {best [%clk 0:01:00]} (1. d4 d5) e5 *');
  const [e4, d4] = record.children(ROOT);
  assert.deepEqual([record.move(e4), record.nags(e4), record.clock(e4)], ["e2e4", [1], 60_000]);
  assert.deepEqual([record.comment(e4), record.tags().White], ["best", "Åsa"]);
  record.promote(d4);
  record.setComment(record.add(record.end, "c4"), "gambit");
  record.delete(e4);
  record.setTag("White", null);
  assert.match(record.pgn(), /\[White "\?"\][^]*\n1\. d4 d5 2\. c4 \{gambit\} \*/);
  assert.deepEqual(record.game().history(), ["d2d4", "d7d5", "c2c4"]);
  assert.throws(() => record.add(ROOT, "e5"), { code: "illegal-move" });
  assert.throws(() => record.move(ROOT), { code: "argument" });
});

test("a broken game comes with its error, and the reading goes on", () => {
  const pgn = "1. e4 *\n\n1. e4 e5 2. Ke3 *\n\n1. d4 *";
  const games = [...readGames(Buffer.from(pgn))];
  assert.deepEqual(
    games.map(({ error }) => error?.line),
    [undefined, 3, undefined],
  );
  assert.deepEqual(
    games.map((record) => record.game().plies),
    [1, 2, 1],
  );
  assert.throws(() => readGame("1. Ke3 *"), /Ke3/);
  assert.equal(readGame(""), null);
});

test("shogi goes to KIF and back", () => {
  const game = new Game("shogi");
  game.push("7g7f");
  const kif = GameRecord.fromGame(game).text("kif");
  assert.match(kif, /７六歩\(77\)/);
  assert.equal(readGame(kif).game().fen(), game.fen());
  assert.throws(() => GameRecord.fromGame(new Game()).text("kif"), { code: "variant" });
});

test("a game with no tag may be one of the catalog's", () => {
  const catalog = new Catalog("[mine:chess]\ncastling = false");
  assert.equal(readGame("1. e4 *", { catalog, variant: "mine" }).variant.name, "mine");
});
