// Rules that need more of the page than moving a piece.
import assert from "node:assert/strict";
import { scenario, scenarioOnDesktopAndPhone } from "../browser.js";

/** @param {import("../player.js").Player} player */
const choices = ({ page }) => page.locator("#choices button").allInnerTexts();

scenarioOnDesktopAndPhone("the duck and an arrow take a second click", async (player) => {
  await player.newGame("duck");
  await player.click("e2", "e4");
  await player.sees("#notice", "place the duck");
  assert.deepEqual([await player.pieceOn("e4"), await player.moves()], ["White pawn", []]);
  assert.equal((await player.targets()).length, 32);
  await player.click("d2");
  await player.sees("#notice", "duck cannot go there");
  assert.equal(await player.pieceOn("e2"), "White pawn");
  await player.click("e2");
  await player.tap(await player.locate("e4"), 2);
  await player.click("e5", "d7", "d5");
  assert.equal(await player.pieceOn("e5"), "duck");
  assert(!(await player.targets()).includes("e5"));
  await player.click("d7");
  assert.deepEqual([await player.pieceOn("e5"), await player.pieceOn("d7")], [undefined, "duck"]);

  await player.newGame("amazons");
  await player.drag("d1", "d6");
  await player.click("d1");
  assert.equal(await player.pieceOn("d1"), "arrow");
  await player.sees("#status", "Black to move");
});

scenarioOnDesktopAndPhone("a pass has a button, while it is legal", async (player) => {
  await player.newGame("chess");
  assert(await player.page.locator("#pass").isHidden());
  await player.newGame("janggi");
  await player.tap(await player.middleOf("#pass"), 2);
  await player.sees("#status", "to move");
  assert.equal((await player.moves()).length, 1);
  await player.page.keyboard.press("x");
  await player.sees("#status", "both players have passed");
  await player.reload();
  assert.equal((await player.moves()).length, 2);
});

scenario("a wall may be placed instead of a move", async (player) => {
  await player.define("[builders:chess]\nwallingRule = static\nwallOrMove = true");
  await player.newGame("builders");
  await player.click("e2", "e4");
  await player.press("Place the wall");
  await player.click("e5");
  assert.deepEqual([(await player.moves()).length, await player.pieceOn("e5")], [2, "wall"]);
});

scenarioOnDesktopAndPhone("a piece enters behind another", async (player) => {
  await player.newGame("seirawan");
  await player.click("g1", "f3");
  assert.deepEqual((await choices(player)).sort(), ["Elephant", "Hawk", "No piece"]);
  await player.press("Hawk");
  await player.waitForMoves(1);
  assert.equal(await player.pieceOn("g1"), "White hawk");
});

scenario("pieces turn over as they move, and drop either side up", async (player) => {
  await player.newGame("kyotoshogi", { fen: "2k2/5/5/5/+S1K2[P] w - - 0 1" });
  await player.click("a1", "b2");
  assert.equal(await player.pieceOn("b2"), "Sente silver");
  await player.click("c5", "c4");
  await player.press("Sente pawn, 1 in hand");
  await player.click("e1");
  assert.equal((await choices(player)).length, 2);
  await player.page.locator("#choices button").last().click();
  await player.waitForMoves(3);
  assert.equal((await player.moves())[2], "+P@e1");
});

scenario("a promotion in place is asked for, not taken for putting down", async (player) => {
  await player.newGame("sittuyin", { fen: "4k3/8/8/4P3/8/8/8/R3K3[] w - - 0 1" });
  await player.click("e5", "e5");
  await player.sees("#choice-title", "Promote to");
  await player.page.keyboard.press("Enter");
  await player.waitForMoves(1);
  assert.doesNotMatch((await player.pieceOn("e5")) ?? "pawn", /pawn/);
});

scenarioOnDesktopAndPhone(
  "free drops need one click, and flip what they enclose",
  async (player) => {
    await player.newGame("flipello");
    const [square] = await player.targets();
    assert.equal((await player.targets()).length, 4);
    await player.click(square);
    const pieces = await player.page
      .locator("#board [data-piece]")
      .evaluateAll((all) => all.map((each) => each.dataset.piece));
    assert.equal(pieces.filter((name) => name === pieces.at(-1)).length, 4);

    await player.newGame("ataxx");
    const [step] = await player.targets();
    await player.click(step);
    await player.waitForMoves(1);
    await player.click("a1", "b1", "a7", "c7");
    assert.deepEqual([(await player.moves()).length, await player.pieceOn("a7")], [3, undefined]);
  },
);

scenario(
  "an explosion is animated, and named as the ending",
  async (player) => {
    await player.newGame("atomic");
    await player.type("Nf3", "a6", "Ng5", "a5");
    const blasts = await player.page.evaluateHandle(() => {
      const seen = new Set();
      new MutationObserver(() =>
        document.querySelectorAll(".blast").forEach((each) => seen.add(each)),
      ).observe(document.body, { childList: true, subtree: true });
      return seen;
    });
    await player.drag("g5", "f7");
    await player.sees("#status", "White wins: Black's king was blown up");
    // The knight, the pawn that it took, and the king, bishop and knight beside it.
    assert.equal(await blasts.evaluate((seen) => seen.size), 5);
    await player.page.locator(".blast").first().waitFor({ state: "detached" });
    assert.equal(await player.pieceOn("f7"), undefined);
  },
  { reducedMotion: "no-preference" },
);

scenario("holes are drawn and refuse a piece, and a side may move twice", async (player) => {
  await player.newGame("omicron");
  assert.equal(await player.pieceOn("a2"), "hole");
  await player.click("b3", "a3");
  await player.sees("#notice", /./);
  assert.deepEqual(await player.moves(), []);

  await player.newGame("progressive");
  await player.click("e2", "e4", "e7", "e5");
  await player.sees("#status", "Black to move");
  await player.click("d7", "d5");
  await player.sees("#status", "White to move");
});

scenarioOnDesktopAndPhone("a second tap puts down a piece in hand", async (player) => {
  await player.newGame("crazyhouse", { fen: "4k3/8/8/8/8/8/8/4K3[N] w - - 0 1" });
  const knight = await player.middleOf("#near-seats [data-type]");
  await player.tap(knight);
  assert.equal((await player.targets()).length, 62);
  await player.tap(knight);
  assert.deepEqual(await player.targets(), []);
});
