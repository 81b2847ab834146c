import assert from "node:assert/strict";
import { test } from "node:test";
import { Catalog, Game, NULL_MOVE, Setup, Variant, VariantChessError } from "variantchess";

const played = (variant, moves) => {
  const game = new Game(variant);
  for (const move of moves.split(" ")) game.push(move);
  return game;
};

test("a game needs no set-up, and takes any notation", () => {
  const game = new Game("shogi");
  game.push("7g7f");
  assert.equal(game.legalMoves().length, 30);
  assert(game.legalMoves({ notation: "usi" }).includes("3c3d"));
  assert.deepEqual(game.history(), ["c3c4"]);
  assert.equal(game.sfen(), "lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2");
  game.push("△３四歩");
  assert.equal(game.pop(), "g7g6");
  assert.equal(new Game().perft(3), 8902);
});

test("a game ends, and says how", () => {
  const game = played("chess", "f3 e7e5 g4");
  assert.equal(game.outcome(), null);
  assert.equal(game.san("d8h4"), "Qh4#");
  game.push("Qh4");
  assert.deepEqual(game.outcome(), { result: "0-1", winner: 1, reason: "checkmate" });
  assert.deepEqual(game.history({ notation: "san" }), ["f3", "e5", "g4", "Qh4#"]);
  assert(game.isGameOver() && game.isCheck());
  assert.match(game.statusText(), /^Black wins/);
  assert.equal(game.copy(2).result(), "*");
});

test("failures are exceptions that name the cause, and change nothing", () => {
  const game = new Game("chess", { fen: "4k3/8/8/8/1b6/8/3N4/4K3 w - - 0 1" });
  const fen = game.fen();
  const square = game.variant.square("b4");
  assert.throws(() => game.push("Nf3"), { code: "illegal-move", detail: "king-attacked", square });
  assert.throws(() => game.push("banana"), { code: "malformed-move", message: /banana/ });
  assert.throws(() => game.push("Kf1\0x"), { code: "argument" });
  assert.throws(() => game.push({ from: "e1", to: "f1" }), TypeError);
  assert.throws(() => game.pieceAt(undefined), TypeError);
  assert.throws(() => game.pop(), { code: "state" });
  assert.throws(() => game.legalMoves({ verbose: true }), /"verbose" is not an option/);
  assert.throws(() => game.legalMoves({ notation: "usi" }), /chess has no usi/);
  assert.equal(game.fen(), fen);
  assert.throws(() => new Game("chees"), VariantChessError);
  assert.throws(() => new Game("chess", fen), TypeError);
  assert.throws(() => new Game("chess", { fen: "8/8/8/8/8/8/8/K7 w" }), { detail: "missing-king" });
  assert.throws(() => Game.restore(new Uint8Array(9)), { code: "data" });
});

test("every built-in game's listed moves can be played, drawn and taken back", () => {
  const catalog = new Catalog();
  let seed = 1;
  for (const { name } of catalog.entries()) {
    const game = new Game(catalog.variant(name), { seed });
    const start = game.fen();
    while (game.plies < 24 && !game.isGameOver()) {
      const moves = game.legalMoves();
      const move = moves[(seed = (seed * 48271) % 2147483647) % moves.length];
      const [board, effects] = [game.board(), game.effects(move)];
      assert.equal(game.describe(move).uci, move, name);
      for (const { from } of effects) if (from !== null) board[from] = null;
      for (const { to, becomes } of effects) if (to !== null) board[to] = becomes;
      game.push(move);
      assert.deepEqual(game.board(), board, `${name} ${move}`);
    }
    assert.equal(Game.restore(game.save(), game.variant).fen(), game.fen(), name);
    while (game.plies) game.pop();
    assert.equal(game.fen(), start, name);
  }
});

test("moves come apart", () => {
  const duck = new Game("duck");
  const { from, to, wall } = duck.describe("e2e4,e4d5");
  assert.deepEqual(
    [from, to, wall].map((at) => duck.variant.squareNames[at]),
    ["e2", "e4", "d5"],
  );
  duck.push("e2e4,e4d5");
  assert.equal(duck.pieceAt("d5"), duck.variant.wall);
  assert.equal(duck.variant.wall.name, "duck");

  const house = played("crazyhouse", "e4 d5 exd5 Nf6");
  assert.deepEqual(house.hand(0), [{ piece: house.variant.piece(0, "pawn"), count: 1 }]);
  assert.equal(house.findMove(null, "e4", "P"), "P@e4");
  assert.deepEqual(house.legalMoves({ from: "g1", notation: "san" }).sort(), ["Ne2", "Nf3", "Nh3"]);
  assert.deepEqual(
    house.premoves("b8"),
    ["a6", "c6", "d7"].map((at) => house.variant.square(at)),
  );

  const chess = played("chess", NULL_MOVE);
  assert.deepEqual([chess.turn, chess.history({ notation: "san" })], [1, ["--"]]);
});

test("a move is read in a notation whose ranks count from 0", () => {
  const game = new Game("xiangqi");
  assert.equal(game.parseMove(game.moveText("h3e3", "iccs"), "iccs"), "h3e3");
  assert.equal(game.parseMove("C2=5"), "h3e3");
  assert.throws(() => game.parseMove("H2-E2"), { code: "illegal-move" });
});

test("a check is one against the seat to move", () => {
  const game = new Game("fourhanded17");
  const [south, west] = [0, 1].map((seat) => game.variant.piece(seat, "king"));
  const rook = game.variant.piece(0, "rook");
  game.setPiece("h9", west);
  game.setPiece("j9", rook);
  assert.deepEqual([game.checkedKings(), game.isCheck()], [[game.variant.square("h9")], false]);
  game.setPiece("i7", south);
  game.setPiece("k7", game.variant.piece(1, "rook"));
  assert(game.isCheck());
});

test("a game has one start", () => {
  assert.throws(() => new Game("chess960", { fen: new Game().fen(), start: 0 }), /not both/);
});

test("a host changes the position in mid-game", () => {
  const game = played("bughouse", "e4");
  const knight = game.variant.piece(1, "knight");
  game.addToHand(knight);
  game.setPiece("d1", null);
  game.push("N@f3");
  assert.deepEqual([game.pieceAt("f3"), game.pieceAt("d1")], [knight, null]);
  assert.equal(game.history({ notation: "san" }).at(-1), "N@f3+");
  assert.throws(() => game.setPiece("e1", null), { code: "position" });
  assert.throws(() => game.setPiece("d1", "Q"), TypeError);
  for (let step = 0; step < 3; step++) game.pop();
  assert.equal(game.fen(), played("bughouse", "e4").fen());
});

test("clocks run, and endings are declared and taken back", () => {
  const game = new Game();
  game.setTimeControl({ base: 1000, increment: 200 });
  game.spendTime(300);
  game.push("e4");
  assert.deepEqual(game.clock(0), { movesToGo: 0, remaining: 900, untilFlag: 900 });
  game.spendTime(1001);
  assert.deepEqual(game.outcome(), { result: "1-0", winner: 0, reason: "time" });
  assert.deepEqual([game.retract(), game.retract()], [true, false]);
  game.declare("agreement");
  assert.equal(Game.restore(game.save()).result(), "1/2-1/2");
});

test("games are defined, set up, explained and drawn", () => {
  const catalog = new Catalog("[race:chess]\nflagPiece = k\nflagRegion = e2\n[bad:chess]\nx = 1");
  const race = catalog.variant("race");
  assert.throws(() => catalog.variant("bad"), { line: 5 });
  assert.equal(played(race, "e4 e5 Ke2").result(), "1-0");
  assert(race.rules("chess").some(({ topic, text }) => topic === "winning" && text.includes("e2")));

  const setup = new Setup("chess");
  setup.setPiece("e1", setup.variant.piece(0, "K"));
  assert.deepEqual(
    setup.faults().map(({ detail }) => detail),
    ["missing-king"],
  );
  setup.setPiece("e8", setup.variant.piece(1, "king"));
  setup.setPiece("h1", setup.variant.piece(0, "R"));
  setup.setRight("h1", "castling", true);
  const game = setup.game();
  assert.equal(game.fen(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  assert.equal(game.variant, Variant.named("chess"));
  assert.match(game.svg({ arrows: [{ from: "h1", to: "h8", colour: "#123456" }] }), /#123456/);
  assert.match(game.diagram(), /K +\. +\. +R/);
});
