// PGN, FEN and reloading.
import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { scenario, scenarioOnDesktopAndPhone } from "../browser.js";

const MARKUP = "<img src=x onerror=alert(1)><b>bold</b>";

scenario("a PGN's text stays text, and its variations come out again", async (player) => {
  await player.load("PGN", `[White "${MARKUP}"]\n\n1. e4 (1. d4 d5) e5 {${MARKUP}} *`);
  assert.deepEqual(await player.moves(), ["e4", "e5"]);
  assert.equal(await player.text("#near-seats strong"), MARKUP);
  assert.equal(await player.text("#moves .remark"), MARKUP);
  assert.equal(await player.page.locator("main img").count(), 0);
  assert.match(await player.exported("PGN"), /\(\s*1\. d4 d5\s*\)/);
  await player.type("Nf3");
  const pgn = await player.exported("PGN");
  assert(pgn.includes(`[White "${MARKUP}"]`));
  assert.match(pgn, /bold.*2\. Nf3/s);
});

scenario("bad input is explained and changes nothing", async (player) => {
  await player.newGame("chess");
  await player.type("e4");
  await player.load("FEN", "8/8/8/8/8/8/8/K7 w - - 0 1");
  await player.sees("#transfer-message", /king/i);
  await player.load("PGN", "1. e4 e5 2. Ke3 *");
  await player.sees("#transfer-message", "Ke3");
  await player.load("PGN", "");
  await player.sees("#transfer-message", "no game");
  await player.page.keyboard.press("Escape");
  assert.equal(
    await player.exported("FEN"),
    "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
  );
});

scenario("a doubtful game opens with the reader's warning", async (player) => {
  await player.load("PGN", '[Result "1-0"]\n\n1. f3 e5 2. g4 Qh4# 1-0');
  await player.sees("#status", "Black wins: White is checkmated.");
  await player.sees("#notice", "1-0");
});

scenario("a downloaded game opens again, from among others", async (player) => {
  const { page } = player;
  await player.newGame("xiangqi");
  await player.click("h3", "e3", "h10", "g8");
  await player.resign("Red");
  const fen = await player.exported("FEN");
  await player.press("PGN / FEN");
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Download")]);
  const buffer = Buffer.from(`1. e4 *\n\n${await text(await download.createReadStream())}`);
  await page
    .locator("#pgn-file")
    .setInputFiles({ name: "two.pgn", mimeType: "text/plain", buffer });
  await page.getByRole("button", { name: /^2\. Person – Person, 0-1 \d{4}\./ }).click();
  await player.sees("#status", "Black wins");
  assert.equal(await player.exported("FEN"), fen);
});

scenario("the game survives a reload, and the page a damaged one", async (player) => {
  const { page } = player;
  await player.newGame("crazyhouse", { minutes: 30 });
  await player.type("e4", "d5", "exd5");
  await page.getByRole("main").getByLabel("White is played by").selectOption("Hard");
  await player.press("Flip");
  const fen = await player.exported("FEN");
  await page.reload();
  await player.sees("#near-seats", /Black.*29:\d\d/);
  assert.equal(await player.text("#far-seats option:checked"), "Hard");
  assert.deepEqual(await player.moves(), ["e4", "d5", "exd5"]);
  assert.equal(await player.exported("FEN"), fen);

  await player.startAfresh({ game: '{"saved":"AAAA"}' });
  await player.sees("#notice", "Could not restore your last game");
  assert.equal(await player.pieceOn("e2"), "White pawn");
});

scenarioOnDesktopAndPhone("a file of games lists their events and dates", async (player) => {
  const tags = '[Event "Spring Open"]\n[Date "2021.05.??"]\n[Round "3"]\n[White "A"]';
  await player.load("PGN", `${tags}\n\n1. e4 *\n\n[Date "????.??.??"]\n\n1. d4 *`);
  assert.deepEqual(await player.page.locator("#pgn-games small").allTextContents(), [
    "Spring Open · Round 3 · 2021.05",
    "",
  ]);
});

scenarioOnDesktopAndPhone("a FEN may have non-breaking spaces", async (player) => {
  const fen = "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1";
  await player.load("FEN", fen.replaceAll(" ", "\u00a0"));
  assert.equal(await player.exported("FEN"), fen);
});

scenario("shogi is read from Shift JIS, and written as KIF", async (player) => {
  const { page } = player;
  // 手合割：平手, then ▲７六歩.
  const buffer = Buffer.from("8ee88d878a84814695bd8ee80a81a38256985a95e00a", "hex");
  const file = { name: "game.ki2", mimeType: "text/plain", buffer };
  await player.press("PGN / FEN");
  await page.locator("#pgn-file").setInputFiles(file);
  await player.sees("#transfer-message", /UTF-8|Shift/i);
  await page.locator("#encoding").selectOption("shift_jis");
  await page.locator("#pgn-file").setInputFiles({ ...file, buffer: Buffer.from("▲７六歩\n") });
  await player.sees("#transfer-message", "not in Shift JIS");
  await page.locator("#pgn-file").setInputFiles(file);
  await player.sees("#variant-title", "Shogi");
  await player.press("PGN / FEN");
  await page.locator("#record-format").selectOption("KIF");
  assert.match(await page.locator("#pgn").inputValue(), /７六歩\(77\)/);
});
