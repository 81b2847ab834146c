// Small screens.
import assert from "node:assert/strict";
import { scenario, SHORT_PHONE, SIDEWAYS_PHONE } from "../browser.js";

const FULL_HANDS = "4k4/9/9/9/9/9/9/9/4K4[RBGSNLPPrbgsnlpp] w - - 0 1";

for (const device of [SHORT_PHONE, SIDEWAYS_PHONE]) {
  const { width, height } = device.viewport;
  scenario(
    `the board, the steps, clocks, hands and errors are in view at ${width}×${height}`,
    async (player) => {
      const { page } = player;
      for (const variant of ["chess", "fourhanded17", "xiangqi", "shogi"]) {
        await player.newGame(variant, { minutes: 10, fen: variant === "shogi" ? FULL_HANDS : "" });
        await page.evaluate(() =>
          [window, document.getElementById("panel")].map((box) => box?.scrollTo(0, 0)),
        );
        const clocks = ["#far-seats > :first-child .clock", "#near-seats > :last-child .clock"];
        const hand = variant === "shogi" ? ["#near-seats [data-type]:last-child"] : [];
        for (const part of ["#board-window", "#steps", "#status", ...clocks, ...hand]) {
          assert(await player.isInView(part), `${part} in ${variant}`);
        }
        const board = await page.locator("#board-window").boundingBox();
        assert(board && board.height > 270, `the board in ${variant} is ${board?.height} high`);
      }
      await player.press("New game");
      for (const part of ["#variants", "#clock-kind", "#new-game footer button"]) {
        assert(await player.isInView(part), part);
      }
      await page.keyboard.press("Escape");
      await player.load("FEN", "nonsense");
      assert(await player.isInView("#transfer-message"));
      await page.keyboard.press("Escape");
      await player.press("Invent");
      await page.locator("#definitions-text").fill("[unclosed");
      await player.press("Save");
      assert(await player.isInView("#definitions-message"));
    },
    device,
  );
}
