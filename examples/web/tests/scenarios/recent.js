// Nothing is lost: replaced games, moves taken back, and what an earlier release stored.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scenario, scenarioOnDesktopAndPhone } from "../browser.js";

const SIX_PLIES = ["e4", "e5", "Nf3", "Nc6", "Bb5", "a6"];

scenarioOnDesktopAndPhone("a game replaced in any way is among the recent ones", async (player) => {
  await player.newGame("chess", { minutes: 30 });
  await player.type(...SIX_PLIES);
  await player.load("PGN", '[White "A"]\n[Black "B"]\n\n1. d4 {solid} (1. c4) *');
  await player.load("FEN", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
  await player.newGame("shogi");
  await player.newGame("xiangqi");
  await player.reload();
  await player.sees("#variant-title", "Xiangqi");

  await player.openRecent("3… a6");
  assert.deepEqual(await player.moves(), SIX_PLIES);
  await player.sees("#near-seats .clock", "29:");
  await player.openRecent("A – B");
  assert.match(await player.exported("PGN"), /1\. d4 \{solid\} \(1\. c4\)/);
  await player.openRecent("No moves");
  assert.equal(await player.exported("FEN"), "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
  await player.press("Recent");
  assert.equal(await player.page.locator("#recent-games li").count(), 3);
});

scenario("moves and endings that were taken back can be had again", async (player) => {
  await player.newGame("chess");
  await player.type(...SIX_PLIES);
  await player.press("First position");
  await player.press("Play from here");
  assert.deepEqual(await player.moves(), []);
  await player.type("d4", "d5", "c4");
  await player.resign("Black");
  for (let undone = 0; undone < 3; undone++) await player.press("Undo");
  await player.reload();
  assert.deepEqual(await player.moves(), ["d4"]);

  await player.openRecent("2. c4");
  await player.sees("#status", "White wins: Black resigned.");
  await player.openRecent("3… a6");
  assert.deepEqual(await player.moves(), SIX_PLIES);
  await player.press("Recent");
  assert.deepEqual(await player.page.locator("#recent summary").allInnerTexts(), ["2 other lines"]);
});

scenario("a game is removed only after a question, or when fifty are newer", async (player) => {
  const { page } = player;
  await player.press("PGN / FEN");
  await page.evaluate(() => {
    const field = /** @type {HTMLTextAreaElement} */ (document.getElementById("pgn"));
    for (let number = 1; number <= 52; number++) {
      field.value = `[White "No. ${number}"]\n\n1. e4 *`;
      document.getElementById("load-pgn")?.click();
    }
  });
  const names = () => page.locator("#recent strong").allInnerTexts();
  const newest = Array.from({ length: 50 }, (_, index) => `Chess: No. ${52 - index}`);
  await player.press("Recent");
  await player.press("Remove Chess: No. 51");
  await player.press("Cancel");
  assert.deepEqual(await names(), newest);
  await player.press("Remove Chess: No. 51");
  await player.press("Remove");
  await page.getByText("No. 51", { exact: false }).first().waitFor({ state: "hidden" });
  assert.deepEqual(await names(), newest.toSpliced(1, 1));
});

scenario("with storage full, a replaced game lasts for the visit", async (player) => {
  await player.newGame("chess");
  await player.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size; key++) {
      try {
        localStorage.setItem(`${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await player.type("e4");
  await player.sees("#notice", "will not store");
  await player.newGame("shogi");
  await player.openRecent("1. e4");
  assert.deepEqual(await player.moves(), ["e4"]);
});

scenario("text that was entered and not loaded outlasts its dialog", async (player) => {
  await player.load("PGN", "1. e4 e5 2. Ke3 *");
  await player.page.mouse.click(3, 3);
  await player.press("PGN / FEN");
  await player.press("Bring back the text that you entered");
  assert.equal(await player.page.locator("#pgn").inputValue(), "1. e4 e5 2. Ke3 *");
});

/**
 * What each release's page stored, with its moves, its ending and what it then exported.
 * @type {{name: string, stored: Record<string, string>, moves: string[], status: string, pgn: string}[]}
 */
const OLD_GAMES = ["1.0", "1.1"].flatMap((release) =>
  JSON.parse(readFileSync(new URL(`../stored-by-${release}.json`, import.meta.url), "utf8")),
);

for (const { name, stored, moves, status, pgn } of OLD_GAMES) {
  scenario(`a release's storage opens whole: ${name}`, async (player) => {
    const isWhole = async () => {
      assert.deepEqual(await player.moves(), moves);
      assert.equal(await player.text("#status"), status);
      assert.equal(await player.text("#notice"), "");
      const exported = await player.exported("PGN");
      assert.equal(exported.replace(/^\[VariantDefinition.*\n/gm, ""), pgn);
    };
    await player.startAfresh(stored);
    await isWhole();
    assert.equal(await player.definitions(), stored.definitions ?? "");
    await player.newGame("shogi");
    await player.reload();
    await player.openRecent(/./);
    await isWhole();
  });
}
