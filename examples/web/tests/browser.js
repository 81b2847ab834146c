// Serves a built page on loopback and drives it in Chromium as a player would.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { Player } from "./player.js";

/** @import { Browser, BrowserContextOptions } from "playwright-core" */

function findChromium() {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);
  const path = process.env.CHROMIUM ?? found;
  assert(path, "Put chromium on PATH, or set CHROMIUM to its path");
  return path;
}

async function serve() {
  const folder = process.env.VARIANTCHESS_PAGE;
  assert(folder, "Set VARIANTCHESS_PAGE to the folder that ./build made");
  const script = fileURLToPath(new URL("../serve", import.meta.url));
  const server = spawn(script, [folder, "0"], { stdio: ["ignore", "pipe", "ignore"] });
  for await (const line of createInterface(server.stdout)) {
    const [url] = line.match(/http:\/\/127\.0\.0\.1:\d+\//) ?? [];
    if (url) return { url, server };
  }
  assert.fail(`${folder} could not be served; has it been built?`);
}

/** Starts a server and a browser. */
export async function openSite() {
  const executablePath = findChromium();
  const { url, server } = await serve();
  process.on("exit", () => server.kill());
  server.unref();
  server.stdout.destroy();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
  });
  return { url, browser };
}

/**
 * Opens the page with nothing stored. `faults` collects script errors and outside requests.
 * @param {{url: string, browser: Browser}} site
 * @param {BrowserContextOptions} options
 */
export async function visit({ url, browser }, options = {}) {
  // The evaluation would keep a core busy after every move, so scenarios that need it turn it on.
  const localStorage = [{ name: "variantchess.evaluation", value: "hidden" }];
  const context = await browser.newContext({
    viewport: { width: 1000, height: 680 },
    reducedMotion: "reduce",
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
    ...options,
  });
  context.setDefaultTimeout(30_000);
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  await page.goto(url);
  await page.locator("#status:not(:empty)").waitFor();
  return { player: new Player(page), faults, context };
}

/** @type {Awaited<ReturnType<typeof openSite>>} */
let site;

/** All the scenarios share one browser, since starting it takes longer than most of them. */
export function shareBrowser() {
  before(async () => (site = await openSite()));
  after(() => site?.browser.close());
}

/**
 * @param {string} name
 * @param {(player: Player) => Promise<void>} act
 * @param {BrowserContextOptions} [options]
 */
export function scenario(name, act, options) {
  test(name, async () => {
    const { player, faults, context } = await visit(site, options);
    try {
      await act(player);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}
