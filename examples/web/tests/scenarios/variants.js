// What other games add to chess.
import assert from "node:assert/strict";
import { scenario, scenarioOnDesktopAndPhone } from "../browser.js";

scenario("Anarch's kinds of move differ, and its allies die", async (player) => {
  await player.newGame("anarch", { fen: "4k3/8/8/8/8/1N6/1P6/1R2K3 w - - 0 1" });
  const allies = async () => {
    const icons = await player.page.locator("#near-seats .ally").all();
    return Promise.all(icons.map((icon) => icon.getAttribute("title")));
  };
  assert.deepEqual(await allies(), ["pawn", "knight", "rook"]);
  await player.click("b1");
  assert.deepEqual(await player.targets(".kind-emulation"), ["a2", "a3", "c2", "c3", "d2"]);
  await player.click("b1", "b2");
  assert.deepEqual(await player.targets(".kind-diagonal-step"), ["a3", "c3"]);
  assert.deepEqual(await player.targets(".kind-trample"), ["b3"]);
  await player.click("b3");
  assert.deepEqual(await allies(), ["pawn", "rook"]);
  await player.type("Ke7");
  await player.click("b1");
  // A jump may not give check, as it would from b7.
  assert.deepEqual(await player.targets(".kind-jump"), ["b4", "b5", "b6", "b8"]);
});

scenarioOnDesktopAndPhone("shogi promotes by choice and drops from the hand", async (player) => {
  await player.newGame("shogi");
  const [tile, sign] = await Promise.all(
    [".body", "text >> nth=0"].map((part) => player.middleOf(`[data-square=e1] ${part}`)),
  );
  assert(Math.abs(tile.x - sign.x) < 2, "a piece's sign is in its middle");
  await player.type("c3c4", "g7g6");
  await player.click("b2", "h8");
  assert.equal(await player.text("#choice-title"), "Promote?");
  await player.sees("#choices button:last-child", "Keep the bishop");
  await player.page.keyboard.press("Enter");
  await player.waitForMoves(3);
  await player.click("g9", "h8");
  assert(await player.isInView("#near-seats"));
  await player.press("Sente bishop, 1 in hand");
  await player.click("e5");
  await player.swipe(await player.middleOf("#far-seats [data-type]"), await player.locate("d5"));
  assert.equal(await player.pieceOn("e5"), "Sente bishop");
  assert.equal(await player.pieceOn("d5"), "Gote bishop");
  assert.match((await player.moves())[2], /h8=?\+/);
});

scenario("counters drop at a click, and jump by the route chosen", async (player) => {
  await player.newGame("merels3");
  await player.click("a1", "a2", "b1", "b2", "c1");
  await player.sees("#status", "White wins: a line is complete.");
  await player.newGame("checkers5", { fen: "5/1p1p1/5/1p3/P4 w - - 0 1" });
  await player.click("a1", "c3");
  assert.deepEqual(await player.targets(), ["a5", "e5"]);
  await player.click("e5");
  assert.deepEqual(await player.moves(), ["a1xc3xe5"]);
});

scenario("each of four seats can sit at the bottom", async (player) => {
  await player.newGame("fourhanded17");
  for (const [from, to] of [
    ["j2", "j4"],
    ["b8", "d8"],
    ["h16", "h14"],
    ["p10", "n10"],
  ]) {
    assert((await player.locate(to)).y < (await player.locate(from)).y);
    await player.click(from, to);
    await player.press("Flip");
  }
  assert.deepEqual(await player.moves(), ["j2-j4", "b8-d8", "h16-h14", "p10-n10"]);
  assert.equal(await player.pieceOn("n10"), "East pawn");
});

scenario("a defined game is checked, played and kept", async (player) => {
  const { page } = player;
  await player.press("Invent");
  await page.locator("#definitions-text").fill("[broken:chess]\ncastlin = false");
  await player.press("Add an example");
  await player.press("Save");
  await player.sees("#defined-games li", /broken.*line 2.*castling/);
  await player.press("Play caravan");
  await player.press("Start");
  await player.click("c1");
  assert.deepEqual(await player.targets(), ["b4", "d4"]);
  await player.click("d4");
  await player.waitForMoves(2);
  await page.reload();
  await player.waitForMoves(2);
  assert.equal(await player.pieceOn("d4"), "White camel");

  await player.press("Invent");
  assert.match(await page.locator("#definitions-text").inputValue(), /caravan/);
  await page.locator("#definitions-text").fill("[unclosed");
  await player.press("Save");
  await player.sees("#definitions-message", /line 1/i);
  await page.keyboard.press("Escape");
  await player.newGame("caravan");
});
