// Controls stay still, so that a tap does what the person saw.
import assert from "node:assert/strict";
import { scenario, scenarioOnDesktopAndPhone, SIDEWAYS_PHONE } from "../browser.js";

/** @import { Player } from "../player.js" */

const CONTROLS = "#undo, #hint, #flip, #resign, #steps > button, #typed-move, #show-evaluation";

/** Where things are on the page, and how long it is. @param {Player} player */
const places = ({ page }, selector = CONTROLS) =>
  page.locator(selector).evaluateAll((elements) => [
    document.documentElement.scrollHeight,
    ...elements.map((element) => {
      const { x, y, width } = element.getBoundingClientRect();
      const scrolled = element.closest("#panel, dialog")?.scrollTop ?? 0;
      const top = y + scrolled + (element.closest("dialog") ? 0 : scrollY);
      return `${element.id} ${[x, top, width].map(Math.round)}`;
    }),
  ]);

/** @param {Player} player */
async function controlsStayStill(player) {
  const { page } = player;
  await player.newGame("chess");
  const before = await places(player);
  const areStill = async (/** @type {string} */ after) =>
    assert.deepEqual(await places(player), before, `after ${after}`);

  await player.type("Nf3", "Nf6");
  await player.press("First position");
  await player.type("e4", "Ke7");
  await player.sees("#notice", "e7");
  await areStill("a variation, with a long notice");
  await player.load("PGN", `1. f3 {${"A weak move. ".repeat(40)}} e5 2. g4 {Worse.} Qh4# 0-1`);
  for (const step of ["Previous move", "Previous move", "Previous move", "Last position"]) {
    await player.press(step);
    await areStill("a comment");
  }
  await player.review();
  await player.sees("#review-judgement", "Qh4#");
  await areStill("a review");
  for (const tab of ["Notes", "Rules", "Moves"]) {
    await player.press(tab);
    await areStill(tab);
  }
  await page.getByRole("main").getByLabel("Black is played by").selectOption("Hard");
  await areStill("a change of player");
  await page.getByRole("checkbox", { name: "Evaluation" }).check();
  await areStill("the evaluation is shown");
  await page.getByRole("checkbox", { name: "Evaluation" }).uncheck();

  await player.newGame("shogi", { fen: "RRBBGGGGK/SSSS5/9/9/9/9/9/9/4k4[] w - - 0 1" });
  await player.sees("#claim", "Claim");
  const withClaim = await places(player);
  await player.type("i9i8");
  await player.waitForMoves(1);
  assert.deepEqual(await places(player), withClaim, "after a claim has gone");
}

scenarioOnDesktopAndPhone("the controls stay still", controlsStayStill);
scenario("the controls stay still, on a phone on its side", controlsStayStill, SIDEWAYS_PHONE);

scenarioOnDesktopAndPhone("Next is still there after First", async (player) => {
  await player.newGame("chess");
  await player.type("e4", "e5", "Nf3", "Nc6", "Bb5", "a6");
  const first = await player.middleOf("#first");
  const next = await player.middleOf("#next");
  await player.tap(first);
  await player.tap(next);
  await player.sees("#moves [aria-current]", "e4");
  assert.equal((await player.moves()).length, 6);
});

scenarioOnDesktopAndPhone("a move tapped in the list stays where it was", async (player) => {
  await player.load(
    "PGN",
    "1. a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5 d4 d5 e4 e5 f4 f5 g4 g5 h4 h5 *",
  );
  await player.press("First position");
  await player.page.locator("#moves").evaluate((list) => (list.scrollTop = 60));
  const move = '#moves [data-ply="9"]';
  const before = await player.middleOf(move);
  await player.tap(before);
  await player.sees("#moves [aria-current]", "e3");
  assert.deepEqual(await player.middleOf(move), before);
});

scenarioOnDesktopAndPhone("a dialog's buttons stay still when it answers", async (player) => {
  await player.press("Invent");
  await player.press("Add an example");
  const before = await places(player, "#definitions .buttons button");
  await player.press("Save");
  await player.sees("#definitions-message", "Saved.");
  assert.deepEqual(await places(player, "#definitions .buttons button"), before);
});
