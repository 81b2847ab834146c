// Every screen fits, and passes axe. With VARIANTCHESS_SCREENSHOTS set to a folder, each is saved.
import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";
import { PHONE, scenario, SHORT_PHONE, SIDEWAYS_PHONE } from "../browser.js";

/** @import { Player } from "../player.js" */

const STUDY = `[White "Anderssen"]\n[Black "Kieseritzky"]\n\n{London, 1851.} 1. e4 e5 2. f4!? {[%eval -0.4]}
  exf4 3. Bc4 {[%eval -0.7] [%cal Gc4f7,Rd8h4] [%csl Rf7] The bishop's gambit.}
  (3. Nf3 g5 (3... d5 {Modern.}) 4. h4) *`;

/** @param {Player} player @param {string} variant @param {string} moves */
async function play(player, variant, moves) {
  await player.newGame(variant, { minutes: 10 });
  await player.press("Moves");
  await player.type(...moves.split(" "));
  await player.page.evaluate(() => {
    for (const box of [window, document.getElementById("panel")]) box?.scrollTo(0, 0);
  });
}

/** Each goes on from the one before. @type {[string, (player: Player) => Promise<unknown>][]} */
const SCREENS = [
  ["board", (player) => player.newGame("anarch", { minutes: 10 }).then(() => player.click("b1"))],
  ["legend", (player) => player.press("Emulation")],
  ["rules", (player) => player.press("Rules")],
  ["new-game", (player) => player.press("New game")],
  ["notes", (player) => player.load("PGN", STUDY).then(() => player.press("Notes"))],
  ["engine", (player) => player.press("Engine").then(() => player.sees("#depth", "Depth"))],
  ["review", (player) => player.review().then(() => player.sees("#review-extent", "Reviewed"))],
  ["share", (player) => player.press("Share").then(() => player.sees("#share[open]", "Share"))],
  ["transfer", (player) => player.load("FEN", "8/8/8/8/8/8/8/K7 w - - 0 1")],
  ["recent", (player) => player.press("Recent")],
  ["question", (player) => player.press("Resign")],
  ["help", (player) => player.press("Help")],
  ["choice", (player) => player.newGame("seirawan").then(() => player.click("g1", "f3"))],
  ["setup", (player) => player.press("Set up")],
  ["invent", (player) => player.press("Invent").then(() => player.press("Add an example"))],
  [
    "crib",
    (player) => player.press("Invent").then(() => player.page.locator("#crib summary").click()),
  ],
  ["shogi", (player) => play(player, "shogi", "c3c4 g7g6 b2h8+ g9h8")],
  ["xiangqi", (player) => play(player, "xiangqi", "h3e3 h10g8").then(() => player.click("e3"))],
  ["duck", (player) => player.newGame("duck").then(() => player.click("e2", "e4"))],
  ["four-handed", (player) => play(player, "fourhanded17", "j2j4")],
  ["41x41", (player) => play(player, "missoum41", "u2u6")],
];

/** @param {Player} player @param {string} name */
async function inspect({ page }, name) {
  const folder = process.env.VARIANTCHESS_SCREENSHOTS;
  // The tests press keys between clicks, which would put a ring round whatever has the focus.
  await page.evaluate(() => /** @type {HTMLElement} */ (document.activeElement).blur());
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`) });
  const { violations } = await page.evaluate(() =>
    /** @type {{axe: typeof axe}} */ (/** @type {unknown} */ (window)).axe.run({
      resultTypes: ["violations"],
    }),
  );
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${name}: ${id} at ${nodes.map(({ target }) => target)}`)
    .concat(overflow ? [`${name}: wider than the window`] : []);
}

const DEVICES = {
  desktop: { viewport: { width: 1280, height: 760 } },
  phone: PHONE,
  "short-phone": SHORT_PHONE,
  "sideways-phone": SIDEWAYS_PHONE,
};

/** @param {keyof DEVICES} size @param {"light" | "dark"} colorScheme */
function checkScreens(size, colorScheme) {
  scenario(
    `every screen passes axe, ${colorScheme} on a ${size}`,
    async (player) => {
      const faults = [];
      await player.page.evaluate(axe.source);
      for (const [name, show] of SCREENS) {
        await show(player);
        faults.push(...(await inspect(player, `${size}-${colorScheme}-${name}`)));
        await player.page.keyboard.press("Escape");
      }
      assert.deepEqual(faults, []);
    },
    { ...DEVICES[size], colorScheme },
  );
}

checkScreens("desktop", "light");
checkScreens("desktop", "dark");
checkScreens("phone", "light");
checkScreens("phone", "dark");
checkScreens("short-phone", "light");
checkScreens("sideways-phone", "dark");
