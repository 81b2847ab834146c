// Serves a built page on loopback and drives it in Chromium or Firefox as a player would.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { Player } from "./player.js";

/** @import { Browser, BrowserContext, BrowserContextOptions } from "playwright-core" */

export const IS_FIREFOX = process.env.VARIANTCHESS_BROWSER === "firefox";
export const IS_THOROUGH = process.env.VARIANTCHESS_TESTS === "all";
const DESKTOP = {};
export const PHONE = { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true };
export const SHORT_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };
export const SIDEWAYS_PHONE = { ...PHONE, viewport: { width: 740, height: 340 } };

/** @param {string} variable @param {string[]} names */
function findProgram(variable, names) {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  const path = process.env[variable] ?? found;
  assert(path, `Put ${names[0]} on PATH, or set ${variable} to its path`);
  return path;
}

async function launch() {
  if (IS_FIREFOX) {
    // This channel is the ordinary Firefox, driven through WebDriver BiDi. Later releases of
    // Playwright send a command that Firefox ESR lacks.
    const { firefox } = await import("playwright-for-firefox");
    const executablePath = findProgram("FIREFOX", ["firefox-esr", "firefox"]);
    const launched = await firefox.launch({ channel: "moz-firefox", executablePath });
    return /** @type {Browser} */ (/** @type {unknown} */ (launched));
  }
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser"]);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** The files that the server has sent in full since the scenario began. @type {string[]} */
export const filesSent = [];

async function serve() {
  const folder = process.env.VARIANTCHESS_PAGE;
  assert(folder, "Set VARIANTCHESS_PAGE to the folder that ./build made");
  const script = fileURLToPath(new URL("../serve", import.meta.url));
  const server = spawn(script, [folder, "0"], { stdio: ["ignore", "pipe", "pipe"] });
  createInterface(server.stderr).on("line", (line) => {
    const [, path] = line.match(/"GET (\S+) HTTP\S+" 200/) ?? [];
    if (path) filesSent.push(join(folder, path === "/" ? "index.html" : path));
  });
  for await (const line of createInterface(server.stdout)) {
    const [url] = line.match(/http:\/\/127\.0\.0\.1:\d+\//) ?? [];
    if (url) return { url, server };
  }
  assert.fail(`${folder} could not be served; has it been built?`);
}

/** @type {Awaited<ReturnType<typeof serve>>} */
let site;
/** @type {Browser} */
let browser;
/** @type {Map<BrowserContextOptions, Player>} */
const sharedWindows = new Map();
/** Script errors and outside requests since the last scenario. @type {string[]} */
const faults = [];

/** @param {BrowserContextOptions} options */
async function openWindow(options = {}) {
  const viewport = { width: 1000, height: 680 };
  // The service worker would hide from a test what the page asks for.
  /** @type {BrowserContextOptions} */
  const usual = IS_FIREFOX ? {} : { reducedMotion: "reduce", serviceWorkers: "block" };
  return openTab(await browser.newContext({ viewport, ...usual, ...options }));
}

/** @param {BrowserContext} context */
export async function openTab(context) {
  const page = await context.newPage();
  page.setDefaultTimeout(Number(process.env.VARIANTCHESS_TIMEOUT_MS ?? 30_000));
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) =>
      request
        .url()
        .replace(/^blob:/, "")
        .startsWith(site.url) || faults.push(request.url()),
  );
  const player = new Player(page, !IS_FIREFOX);
  await player.visit(site.url);
  return player;
}

/** Scenarios share a browser and two windows, which take longer to open than most take to run. */
export function shareBrowser() {
  before(async () => {
    site = await serve();
    browser = await launch();
  });
  after(async () => {
    site?.server.kill();
    await browser?.close();
  });
}

/**
 * @param {string} name
 * @param {(player: Player) => Promise<void>} act
 * @param {BrowserContextOptions} device Any but DESKTOP and PHONE gets a window of its own.
 */
export function scenario(name, act, device = DESKTOP) {
  const isShared = device === DESKTOP || device === PHONE;
  // Firefox emulates no phone.
  if (IS_FIREFOX && device.isMobile) return;
  test(name, async () => {
    filesSent.length = 0;
    const player = sharedWindows.get(device) ?? (await openWindow(device));
    if (isShared) sharedWindows.set(device, player);
    try {
      await player.startAfresh();
      await act(player);
    } finally {
      const context = player.page.context();
      if (!isShared) await context.close();
      for (const page of context.pages()) if (page !== player.page) await page.close();
      assert.deepEqual(faults.splice(0), []);
    }
  });
}

/** Forgets the errors that a scenario has caused on purpose. @param {RegExp} expected */
export function excuseFaults(expected) {
  faults.splice(0, Infinity, ...faults.filter((fault) => !expected.test(fault)));
}

/**
 * A quick run has time for only one of the two, and a phone is the harder.
 * @param {string} name
 * @param {(player: Player) => Promise<void>} act
 */
export function scenarioOnDesktopAndPhone(name, act) {
  if (IS_THOROUGH || IS_FIREFOX) scenario(`${name}, on a desktop`, act);
  scenario(`${name}, on a phone`, act, PHONE);
}
