// Finding a game, and learning its rules.
import assert from "node:assert/strict";
import { scenarioOnDesktopAndPhone } from "../browser.js";

scenarioOnDesktopAndPhone("the gallery groups, draws, searches and explains", async (player) => {
  const { page } = player;
  const shown = () => page.locator("#variants label:visible strong").allInnerTexts();
  await player.press("New game");
  const shogi = page.locator("#variants fieldset", {
    has: page.locator("legend", { hasText: "Shogi" }),
  });
  assert.equal(await shogi.locator("[value=kyotoshogi]").count(), 1);
  await page.locator("#variants label:has([value=chess]) svg").waitFor();
  const list = await page.locator("#variants").evaluate((element) => ({
    hasMore: element.scrollHeight > element.clientHeight,
    isShaded: getComputedStyle(element).backgroundImage.includes("gradient"),
  }));
  assert.deepEqual(list, { hasMore: true, isShaded: true });

  const search = page.getByLabel("Search the games");
  await search.fill("no such thing");
  await player.sees("#variant-count", "No game matches");
  assert.equal(await page.locator("#variants small:empty").count(), 0);
  await search.fill("KING of the-hill");
  assert.deepEqual(await shown(), ["King of the Hill"]);
  await search.fill("anarch");
  await player.sees("#preview-rules", /Trample.*destroy/);
  assert.equal(await page.locator("#preview-rules .diagram").count(), 6);
  assert.doesNotMatch(await player.text("#preview-rules"), /fmW/);
  await search.press("Enter");
  await player.sees("#variant-title", "Anarch");
});

scenarioOnDesktopAndPhone("rules, marks and allies are explained in place", async (player) => {
  await player.newGame("anarch");
  await player.press("Rules");
  await player.sees("#rules", /Winning[^]*Pawn[^]*Trample[^]*As in chess[^]*Castling/);
  const trample = await player.middleOf("#kinds li:last-child button");
  await player.tap(trample, 2);
  await player.sees("#explanation", /destroy/);
  assert(await player.isInView("#explanation"));
  await player.page.keyboard.press("Escape");
  await player.page.locator("#near-seats").getByRole("button", { name: "Living allies" }).click();
  await player.sees("#explanation", /all(y|ies)/);
  assert(await player.isInView("#explanation"));
  await player.page.keyboard.press("Escape");
  await player.newGame("fourhanded17");
  await player.sees("#near-seats strong", /South\s*with North/);
  await player.sees("#rules", "partners");
});

scenarioOnDesktopAndPhone("bughouse says that it has no partner", async (player) => {
  await player.newGame("bughouse");
  await player.page.locator("#near-seats").getByRole("button", { name: "No partner" }).click();
  await player.sees("#explanation", "second board");
  await player.page.keyboard.press("Escape");
  await player.press("New game");
  await player.sees("#variants label:has(:checked)", "no partner");
  await player.sees("#preview-caption", "no partner");
});
