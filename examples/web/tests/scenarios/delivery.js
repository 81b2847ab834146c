// What a visit costs, when a network is fetched, and that the next visit works offline.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { excuseFaults, filesSent, IS_THOROUGH, PHONE, scenario } from "../browser.js";

/** @import { Player } from "../player.js" */

const KIB = 1024;
const NETWORK = "variantchess/networks/chess.network";

const networksSent = () =>
  filesSent.filter((file) => file.endsWith(".network")).map((file) => basename(file));

/** @param {Player} player */
async function visitTwice(player) {
  const { page } = player;
  // A page that is reloading as the service worker starts may be missed by it.
  await page.waitForFunction(() => navigator.serviceWorker.ready);
  // As on a first visit, the bar is on. The service worker has fetched its files once it is in charge.
  await player.startAfresh({ evaluation: "shown" });
  await player.sees("#score", /\d/);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await player.seat("Black", "Person");
  await player.seat("White", "Hard");
  await player.waitForMoves(1);
  await player.seat("White", "Person");
  await player.seat("Black", "Level 19");
  await player.waitForMoves(2);
  // A network may be half of the limit by itself.
  assert.deepEqual(networksSent(), []);
  const total = filesSent.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  console.log(`# ${Math.round(total / KIB)} KiB in ${filesSent.length} files`);
  assert(filesSent.some((file) => file.endsWith(".wasm")));
  assert(total < 1024 * KIB);

  await player.seat("Black", "Hard");
  await player.seat("White", "Beginner");
  await player.waitForMoves(4);
  await player.seat("White", "Person");
  assert.deepEqual(networksSent(), ["chess.network"]);

  await page.context().setOffline(true);
  await player.startAfresh();
  filesSent.length = 0;
  assert(await page.evaluate(async (url) => (await fetch(url)).ok, NETWORK));
  await player.newGame("shogi", { players: ["Person", "Hard"] });
  await player.type("7g7f");
  await player.waitForMoves(2);
  assert.deepEqual(filesSent, []);
  excuseFaults(/ERR_FAILED|ERR_INTERNET_DISCONNECTED/);
}

const TITLE = "a visit transfers under 1 MiB, and the next works offline";
scenario(`${TITLE}, on a phone`, visitTwice, { ...PHONE, serviceWorkers: "allow" });
if (IS_THOROUGH) scenario(`${TITLE}, on a desktop`, visitTwice, { serviceWorkers: "allow" });

scenario("the top level plays when its network fails to come, or never does", async (player) => {
  let requests = 0;
  await player.page.route(`**/${NETWORK}`, (route) => requests++ || route.abort(), { times: 2 });
  await player.seat("Black", "Hard");
  await player.type("a3");
  await player.waitForMoves(2);
  await player.type("h3");
  await player.waitForMoves(4);
  assert.deepEqual([requests, await player.text("#notice")], [2, ""]);
  excuseFaults(/ERR_FAILED/);
});
