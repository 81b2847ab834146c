// Without a mouse: by keyboard, and on a phone.
import assert from "node:assert/strict";
import { scenario } from "../browser.js";

scenario("a game is started and played from the keyboard", async (player) => {
  /** @param {string} keys */
  const press = async (keys) => {
    for (const key of keys.split(" ")) await player.page.keyboard.press(key);
  };
  await press("n Shift+Tab h i l l Tab Tab Tab Tab p Tab Tab Tab Enter");
  await player.sees("#variant-title", "King of the Hill");
  await press("b Enter ArrowUp ArrowUp");
  assert.equal(await player.page.locator("#spoken").textContent(), "e4, empty, legal move");
  await press("Enter m d 5 Enter Escape");
  assert.deepEqual(await player.moves(), ["e4", "d5"]);
  await press(",");
  assert.equal(await player.pieceOn("d5"), undefined);
  await press("u");
  assert.deepEqual(await player.moves(), ["e4"]);
});

scenario(
  "a phone shows the whole board, and takes taps and drags",
  async (player) => {
    const { page } = player;
    for (const variant of ["missoum41", "fourhanded17", "shogi"]) {
      await player.newGame(variant, { minutes: 10 });
      await page.evaluate(() => scrollTo(0, 0));
      const board = await page.locator("#board").boundingBox();
      assert(board && board.width > 330 && board.y + board.height < 640, variant);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, variant);
    }
    await player.click("c3", "c4");
    await player.waitForMoves(1);

    await player.drag("g7", "g6");
    await player.waitForMoves(2);
    assert.equal(await player.pieceOn("g6"), "Gote pawn");

    await player.newGame("missoum41");
    for (let step = 0; step < 3; step++) await player.press("Zoom in");
    assert((await player.locate("v2")).x - (await player.locate("u2")).x > 28);
    await player.click("u2", "u6");
    await player.waitForMoves(1);
    assert.equal(await player.pieceOn("u6"), "White pawn");
  },
  { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true },
);
