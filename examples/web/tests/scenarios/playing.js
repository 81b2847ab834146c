// What a game against the computer needs beyond its moves.
import assert from "node:assert/strict";
import { excuseFaults, scenario, scenarioOnDesktopAndPhone } from "../browser.js";

/** @import { Player } from "../player.js" */

/** Keeps the computer thinking, by holding back its worker's file until told. @param {Player} player */
async function holdWorker({ page }) {
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(null)));
  await page.route("**/worker.js", (route) => released.then(() => route.continue()), { times: 1 });
  return release;
}

scenarioOnDesktopAndPhone("a premove is played after the computer's move", async (player) => {
  const release = await holdWorker(player);
  await player.newGame("chess", { players: ["Person", "Beginner"] });
  await player.click("e2", "e4", "g1");
  assert.deepEqual(await player.targets(), ["e2", "f3", "h3"]);
  await player.click("h3");
  assert.equal(await player.page.locator("path.premove").count(), 1);
  await player.click("a5");
  assert.equal(await player.page.locator("path.premove").count(), 0);
  await player.drag("g1", "f3");
  release();
  await player.waitForMoves(4);
  assert.equal((await player.moves())[2], "Nf3");
});

scenario("a premove that has become illegal is dropped", async (player) => {
  const release = await holdWorker(player);
  const fen = "7k/8/8/8/8/8/P7/R3K3 w - - 0 1";
  await player.newGame("chess", { players: ["Person", "Beginner"], fen });
  await player.click("e1", "e2", "a1", "a5");
  release();
  await player.sees("#notice", "a2");
  await player.sees("#status", "White to move");
});

scenarioOnDesktopAndPhone("the computer takes a draw only when it should", async (player) => {
  await player.newGame("chess", {
    players: ["Person", "Beginner"],
    fen: "q3k3/8/8/8/8/8/8/4K3 w - - 0 1",
  });
  await player.tap(await player.middleOf("#agree"), 2);
  await player.sees("#notice", "declines");
  await player.load("FEN", "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1");
  await player.press("Draw");
  await player.sees("#status", "Draw: the players have agreed");
});

scenarioOnDesktopAndPhone("Redo plays again what Undo took back", async (player) => {
  await player.newGame("chess");
  await player.type("e4", "e5", "Nf3", "Nc6");
  await player.seat("Black", "Beginner");
  await player.tap(await player.middleOf("#undo"), 2);
  assert.deepEqual(await player.moves(), []);
  await player.reload();
  await player.tap(await player.middleOf("#redo"), 3);
  assert.deepEqual(await player.moves(), ["e4", "e5", "Nf3", "Nc6"]);
  await player.seat("Black", "Person");
  await player.press("Undo");
  await player.type("d6");
  assert(await player.page.locator("#redo").isDisabled());
  assert.equal(await player.movetext(), "1. e4 e5 2. Nf3 d6 *");
});

scenarioOnDesktopAndPhone("levels, styles and clocks are remembered", async (player) => {
  const { page } = player;
  const fields = page.locator("#new-game .fields :is(select, input):visible");
  await player.press("New game");
  await page.locator("#new-players select").last().selectOption("Level 5");
  await page.locator("#style").selectOption("Bold");
  await page.locator("#clock-kind").selectOption("Byoyomi");
  await page.getByLabel("Minutes").fill("0");
  await page.getByLabel("Seconds a move").fill("50");
  await player.press("Start");
  assert.deepEqual(await page.getByRole("timer").allInnerTexts(), ["0:50", "0:50"]);
  await player.type("e4");
  await player.waitForMoves(2);
  await player.load("PGN", "1. d4 *");
  await player.reload();
  await player.press("New game");
  const values = await Promise.all((await fields.all()).map((field) => field.inputValue()));
  assert.deepEqual(values, ["0", "5", "bold", "byoyomi", "0", "50"]);
});

scenarioOnDesktopAndPhone("a worker that fails to load is started again", async (player) => {
  await player.page.route("**/worker.js", (route) => route.abort(), { times: 2 });
  await player.type("e4");
  await player.sees("#notice", "Trying again");
  await player.waitForMoves(2);
  excuseFaults(/ERR_FAILED/);
});

scenarioOnDesktopAndPhone("the computer does not lose by the page's delays", async (player) => {
  const release = await holdWorker(player);
  await player.newGame("chess", { players: ["Person", "Hard"], minutes: 0.03 });
  await player.type("e4");
  await player.sees("#far-seats .clock", "0:00.0");
  release();
  await player.waitForMoves(2);
});

scenarioOnDesktopAndPhone("the clocks wait after a fallen flag is undone", async (player) => {
  await player.newGame("chess", { minutes: 0.01 });
  await player.type("e4");
  await player.sees("#status", "Black ran out of time");
  await player.press("Undo");
  await player.page.waitForTimeout(900);
  await player.sees("#status", "Black to move");
  await player.type("e5");
  await player.sees("#status", "White ran out of time");
});

scenarioOnDesktopAndPhone(
  "H asks for a hint, even just after a level was chosen",
  async (player) => {
    const menu = player.page.getByRole("main").getByLabel("Black is played by");
    await menu.focus();
    await menu.selectOption("Beginner");
    await player.page.keyboard.press("h");
    await player.sees("#notice", "Try ");
    assert.equal(await menu.inputValue(), "2");
  },
);

scenarioOnDesktopAndPhone("a zoomed view stays through a reply and a flip", async (player) => {
  const view = () =>
    player.page
      .locator("#board-window")
      .evaluate(({ scrollTop, scrollWidth }) => [scrollTop, scrollWidth]);
  await player.newGame("missoum41", { players: ["Person", "Beginner"] });
  await player.tap(await player.middleOf("#zoom-in"), 3);
  await player.click("u2", "u4");
  const before = await view();
  await player.waitForMoves(2);
  assert.deepEqual(await view(), before);
  const locate = await player.middleOf("#locate");
  await player.tap(locate);
  assert.notDeepEqual(await view(), before);
  await player.tap(locate);
  assert.deepEqual(await view(), before);
  await player.press("Flip");
  assert.equal((await view())[1], before[1]);
  assert(await player.isInView("#board-window"));
});
