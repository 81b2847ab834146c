// Variations, notes, drawings, the engine's lines and the review.
import assert from "node:assert/strict";
import { scenario, scenarioOnDesktopAndPhone } from "../browser.js";

scenarioOnDesktopAndPhone("variations are made, promoted and deleted", async (player) => {
  await player.newGame("chess");
  await player.type("e4", "e5", "Nf3");
  await player.tap(await player.middleOf("#previous"), 2);
  await player.click("c7", "c5", "g1", "f3");
  await player.press("Previous move");
  await player.type("c3");
  await player.reload();
  assert.equal(await player.movetext(), "1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 *");

  await player.page.locator(".variation .variation button").click();
  assert.equal(await player.pieceOn("c3"), "White pawn");
  await player.press("Notes");
  await player.tap(await player.middleOf("#promote-variation"), 2);
  await player.pause();
  assert.equal(await player.movetext(), "1. e4 e5 (1... c5 2. c3 (2. Nf3)) 2. Nf3 *");
  await player.press("Promote the variation");
  assert.deepEqual(await player.moves(), ["e4", "c5", "c3"]);
  await player.page.locator(".variation button", { hasText: "e5" }).click();
  await player.tap(await player.middleOf("#delete-variation"), 2);
  await player.pause();
  await player.press("Delete");
  await player.page.locator(".variation", { hasText: "e5" }).waitFor({ state: "detached" });
  assert.equal(await player.movetext(), "1. e4 c5 2. c3 (2. Nf3) *");
});

scenarioOnDesktopAndPhone("comments, glyphs and drawings are read and edited", async (player) => {
  const { page } = player;
  await player.load(
    "PGN",
    "1. e4 $1 {[%eval 0.31] [%cal Gg1f3,Rz9z1] [%emt 0:00:02] Best by test.} *",
  );
  assert.equal(await player.text("#moves .remark"), "Best by test.");
  assert.equal(await page.locator("#moves [data-ply]").getAttribute("data-score"), "+0.3");
  assert.equal(await page.locator(".shapes .arrow").count(), 1);

  await player.press("Notes");
  await page.getByLabel("Comment on 1. e4").fill("Popular.");
  await player.tap(await player.middleOf('[aria-label="Interesting move"]'), 3);
  await player.press("White is slightly better");
  await player.press("Draw in green");
  await player.drag("g1", "f3");
  await player.press("Draw in red");
  await player.drag("d7", "d5");
  await player.click("e4");
  await player.reload();
  assert.equal(
    await player.movetext(),
    "1. e4 $5 $14 {[%csl Re4] [%cal Rz9z1,Rd7d5] [%eval 0.31] [%emt 0:00:02] Popular.} *",
  );
});

scenario("the right button draws, and a comment may hold anything", async (player) => {
  const { mouse } = player.page;
  await player.newGame("chess");
  const [from, to] = [await player.locate("e2"), await player.locate("e4")];
  await mouse.move(from.x, from.y);
  await mouse.down({ button: "right" });
  await mouse.move(to.x, to.y);
  await mouse.up({ button: "right" });
  assert.equal(await player.movetext(), "{[%cal Ge2e4]} *");
  await player.type("e4");
  await player.press("Notes");
  await player.page.locator("#comment").fill("a } b\n\n[Event 1. d4");
  await player.type("e5");
  await player.reload();
  assert.deepEqual(await player.moves(), ["e4", "e5"]);
  await player.sees("#moves .remark", /a . b\s+\[Event 1\. d4/);
});

scenarioOnDesktopAndPhone("the engine's lines follow the position", async (player) => {
  await player.load("PGN", "1. f3 e5 2. g4 d6 *");
  await player.press("Previous move");
  await player.press("Engine");
  await player.sees("#lines button:first-child", /#−1\s*2… Qh4#/);
  await player.sees("#lines button:last-child", /2… /);
  await player.page.locator("#lines button").first().click();
  await player.sees("#status", "checkmated");
  await player.press("Moves");
  assert.equal(await player.movetext(), "1. f3 e5 2. g4 d6 (2... Qh4#) *");
});

scenarioOnDesktopAndPhone("a partial review says so, and can go on", async (player) => {
  await player.load("PGN", "1. f3 e5 *");
  await player.review();
  await player.sees("#review-extent", "Reviewed: 2 moves.");
  await player.type("g4");
  await player.sees("#review-extent", "Partial review: 2 of 3 moves.");
  await player.press("Review the rest");
  await player.sees("#review-judgement", "g4: blunder");
});
