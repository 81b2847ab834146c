// A double tap counts once, wherever its first half has put something else under the finger.
import assert from "node:assert/strict";
import { scenario, scenarioOnDesktopAndPhone } from "../browser.js";

/** @import { Player } from "../player.js" */

/**
 * Double-taps, and lists the elements that then heard a press or a click.
 * @param {Player} player
 * @param {{x: number, y: number}} point
 */
async function doubleTap(player, point) {
  const heard = await player.page.evaluateHandle(() => {
    const targets = new Set();
    for (const type of ["pointerdown", "mousedown", "click"]) {
      document.addEventListener(type, ({ target }) => targets.add(target));
    }
    return targets;
  });
  await player.tap(point, 2);
  await player.pause();
  return heard.evaluate((targets) =>
    [...targets].map((target) => target.closest("button")?.textContent ?? target.tagName),
  );
}

scenarioOnDesktopAndPhone(
  "a double tap neither falls through a dialog nor shuts it",
  async (player) => {
    /** @param {string} selector */
    const hearers = async (selector) => doubleTap(player, await player.middleOf(selector));
    assert.deepEqual(await hearers("#open-new-game"), ["New game"]);
    assert.deepEqual(await hearers("#new-game footer button"), ["Start"]);
    await player.sees("#status", "White to move");
    await player.press("PGN / FEN");
    await player.page.locator("#pgn").fill("1. e4 e5 *");
    assert.deepEqual(await hearers("#load-pgn"), ["Load PGN"]);
    assert.deepEqual(await hearers("#open-help"), ["Help"]);
    assert.deepEqual(await hearers("#help .close"), ["×"]);
    await player.press("Help");
    assert.deepEqual(await doubleTap(player, { x: 2, y: 300 }), ["DIALOG"]);
    assert.deepEqual(await player.moves(), ["e4", "e5"]);
  },
);

scenarioOnDesktopAndPhone("a double tap neither stops nor repeats a job", async (player) => {
  /** @param {string} selector */
  async function tapTwice(selector) {
    await player.tap(await player.middleOf(selector), 2);
    await player.pause();
  }
  await player.load("PGN", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *");
  await player.press("Review");
  await tapTwice("#review");
  await player.sees("#review-extent", "Reviewed: 6 moves.");

  await player.press("Invent");
  await tapTwice("#add-example");
  assert.equal(await player.page.locator("#defined-games li").count(), 1);
  await tapTwice("#balance");
  assert.equal(await player.text("#balance"), "Stop the test");
  await player.page.keyboard.press("Escape");

  await player.newGame("crazyhouse", { fen: "4k3/8/8/8/8/8/8/4K3[PNNN] w - - 0 1" });
  await player.press("Set up");
  await tapTwice('[data-hand="0"] > :first-child');
  await tapTwice('[data-hand="0"] > :first-child');
  assert.match(await player.page.locator("#setup-fen").inputValue(), /\[N\]/);
});

scenario("a held key passes once, and undoes again and again", async (player) => {
  const { keyboard } = player.page;
  /** @param {string} key */
  async function hold(key) {
    for (let repeat = 0; repeat < 3; repeat++) await keyboard.down(key);
    await keyboard.up(key);
  }
  await player.newGame("janggi");
  await player.click("a4", "a5", "a7", "a6");
  await hold("x");
  assert.equal((await player.moves()).length, 3);
  await hold("u");
  assert.deepEqual(await player.moves(), []);
});

scenarioOnDesktopAndPhone("a double tap leaves a promotion to be chosen", async (player) => {
  await player.newGame("chess", { fen: "8/PPPPPPPP/8/8/8/k7/8/K7 w - - 0 1" });
  await player.page.evaluate(() => scrollTo(0, 0));
  await player.click("e7");
  await player.tap(await player.locate("e8"), 2);
  assert(await player.page.locator("#choice").isVisible());
  await player.pause();
  await player.press("Rook");
  await player.waitForMoves(1);
  assert.deepEqual(await player.moves(), ["e8=R"]);
});

scenario("a held key leaves a promotion to be chosen", async (player) => {
  const { keyboard } = player.page;
  await player.newGame("chess", { fen: "8/4P3/8/8/8/k7/8/K7 w - - 0 1" });
  for (const key of ["b", "Shift+ArrowUp", "Enter", "ArrowUp"]) await keyboard.press(key);
  for (let repeat = 0; repeat < 3; repeat++) await keyboard.down("Enter");
  await keyboard.up("Enter");
  assert(await player.page.locator("#choice").isVisible());
  await keyboard.press("Enter");
  await player.waitForMoves(1);
});

scenarioOnDesktopAndPhone("Resign asks who resigns", async (player) => {
  const answers = () => player.page.locator("#answers button").allInnerTexts();
  await player.newGame("chess");
  await player.type("e4");
  await player.tap(await player.middleOf("#resign"), 2);
  assert.deepEqual(await answers(), ["White resigns", "Black resigns", "Cancel"]);
  await player.page.keyboard.press("Enter");
  await player.sees("#status", "Black to move");
  await player.resign("White");
  await player.sees("#status", "Black wins");

  await player.newGame("chess", { players: ["Person", "Beginner"] });
  await player.press("Resign");
  assert.deepEqual(await answers(), ["White resigns", "Cancel"]);
});
