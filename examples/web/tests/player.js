// What a person can do on the page and see on it.
import assert from "node:assert/strict";

/** @import { Page } from "playwright-core" */
/** @typedef {{x: number, y: number}} Point */

export class Player {
  /** @param {Page} page @param {boolean} isChromium */
  constructor(page, isChromium) {
    this.page = page;
    this.isChromium = isChromium;
  }

  /**
   * Reloads the page with nothing else stored. The evaluation is off, since it would keep a core busy
   * after every move.
   * @param {Record<string, string>} stored
   */
  async startAfresh(stored = {}) {
    await this.page.evaluate(
      (entries) => {
        const reset = () => {
          localStorage.clear();
          for (const [key, value] of entries) localStorage.setItem(`variantchess.${key}`, value);
        };
        // The page saves its game as it closes, so this must come after that.
        for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, reset);
      },
      Object.entries({ evaluation: "hidden", ...stored }),
    );
    await this.reload();
  }

  /** @param {string} url */
  async visit(url) {
    await this.page.goto(url);
    await this.#waitForBoard();
  }

  async #waitForBoard() {
    await this.page.locator("#status:not(:empty)").waitFor();
  }

  /** @param {string} name */
  async press(name) {
    await this.page.getByRole("button", { name, exact: true }).click();
    await this.pause();
  }

  /** A test's next click comes as fast as a double tap, so a key in between tells them apart. */
  pause() {
    return this.page.keyboard.press("Shift");
  }

  /** The middle of an element, once it is in view. @param {string} selector */
  async middleOf(selector) {
    const element = this.page.locator(selector);
    await element.scrollIntoViewIfNeeded();
    const box = (await element.boundingBox()) ?? assert.fail(`${selector} is not shown`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /**
   * Taps with a finger if the device has a touch screen. The taps are stamped a tenth of a second
   * apart, however long the machine takes over them.
   * @param {{x: number, y: number}} point
   */
  async tap(point, times = 1) {
    if (!this.isChromium) return this.page.mouse.click(point.x, point.y, { clickCount: times });
    const input = await this.page.context().newCDPSession(this.page);
    const hasTouch = await this.#hasTouch();
    const start = Date.now() / 1000;
    for (let tap = 0; tap < times; tap++) {
      const timestamp = start + tap / 10;
      for (const isDown of [true, false]) {
        if (hasTouch) {
          const type = isDown ? "touchStart" : "touchEnd";
          const touchPoints = isDown ? [point] : [];
          await input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
        } else {
          const type = isDown ? "mousePressed" : "mouseReleased";
          const event = { ...point, clickCount: tap + 1, timestamp };
          await input.send("Input.dispatchMouseEvent", { type, button: "left", ...event });
        }
      }
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await input.detach();
  }

  /** Drags with a finger if the device has a touch screen. @param {Point} from @param {Point} to */
  async swipe(from, to) {
    if (!(await this.#hasTouch())) {
      const { mouse } = this.page;
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 3 });
      return mouse.up();
    }
    const finger = await this.page.context().newCDPSession(this.page);
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (const point of [middle, to]) {
      await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    }
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await finger.detach();
  }

  /** Whether all of an element is on the screen, with nothing over its middle. @param {string} selector */
  isInView(selector) {
    return this.page.locator(selector).evaluate((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const seen = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const isWithin = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 0.5;
      return isWithin && element.contains(seen);
    });
  }

  async review() {
    await this.press("Review");
    await this.press("Review the game");
  }

  comment() {
    return this.page.locator("#comment").inputValue();
  }

  async movetext() {
    return (await this.exported("PGN")).split("\n\n")[1].replaceAll("\n", " ");
  }

  /** @param {string} seat @param {string} player */
  seat(seat, player) {
    return this.page.getByRole("main").getByLabel(`${seat} is played by`).selectOption(player);
  }

  /** @param {string} seat */
  async resign(seat) {
    await this.press("Resign");
    await this.press(`${seat} resigns`);
    await this.sees("#status", "resigned");
  }

  /** Takes up a game from the list of recent ones. @param {string | RegExp} hasText */
  async openRecent(hasText) {
    await this.press("Recent");
    for (const more of await this.page.locator("#recent summary").all()) await more.click();
    await this.page.locator("#recent .line", { hasText }).first().click();
    await this.pause();
  }

  /** Saves these as all the user's definitions. @param {string} text */
  async define(text) {
    await this.press("Invent");
    await this.page.locator("#definitions-text").fill(text);
    await this.press("Save");
    await this.page.keyboard.press("Escape");
  }

  async definitions() {
    await this.press("Invent");
    const text = await this.page.locator("#definitions-text").inputValue();
    await this.page.keyboard.press("Escape");
    return text;
  }

  async reload() {
    await this.page.reload();
    await this.#waitForBoard();
  }

  /** @param {string} selector */
  text(selector) {
    return this.page.locator(selector).innerText();
  }

  /** Waits for some text. @param {string} selector @param {string | RegExp} hasText */
  async sees(selector, hasText) {
    try {
      await this.page.locator(selector, { hasText }).first().waitFor();
    } catch {
      const texts = await this.page.locator(selector).allTextContents();
      assert.fail(`${selector} shows ${JSON.stringify(texts)}, not ${hasText}`);
    }
  }

  /**
   * @param {string} variant
   * @param {{players?: string[], fen?: string, minutes?: number}} options All people by default.
   */
  async newGame(variant, { players = [], fen, minutes } = {}) {
    const { page } = this;
    await this.press("New game");
    const isInSeries = variant.startsWith("missoum");
    await page.locator(`#variants [value="${isInSeries ? "missoum5" : variant}"]`).check();
    if (isInSeries) await page.locator("#series-member").selectOption(variant);
    for (const [seat, menu] of (await page.locator("#new-players select").all()).entries()) {
      await menu.selectOption(players[seat] ?? "Person");
    }
    await page.locator("#clock-kind").selectOption(minutes ? "Increment" : "None");
    if (minutes) {
      await page.getByLabel("Minutes").fill(String(minutes));
      await page.getByLabel("Seconds a move").fill("0");
    }
    await this.press("Start");
    if (fen) await this.load("FEN", fen);
  }

  /** @param {"FEN" | "PGN"} format @param {string} text */
  async load(format, text) {
    if (await this.page.locator("#transfer").isHidden()) await this.press("PGN / FEN");
    await this.page.locator(`#${format.toLowerCase()}`).fill(text);
    await this.press(`Load ${format}`);
  }

  /** @param {"FEN" | "PGN"} format */
  async exported(format) {
    await this.press("PGN / FEN");
    const text = await this.page.locator(`#${format.toLowerCase()}`).inputValue();
    await this.page.keyboard.press("Escape");
    return text;
  }

  /** @param {string[]} moves */
  async type(...moves) {
    const field = this.page.getByLabel("Type a move");
    for (const move of moves) {
      await field.fill(move);
      await field.press("Enter");
    }
  }

  /** Finds a square as a person does, by the coordinates on the frame. @param {string} square */
  async locate(square) {
    return this.page.locator(await this.#board()).evaluate((board, name) => {
      (board.closest("dialog") ?? window).scrollTo(0, 0);
      const [bottom, left] = [".bottom-edge", ".left-edge"].map((edge) =>
        [...board.querySelectorAll(`${edge} text`)]
          .filter((label) => name.match(/\d+|\D+/g)?.some((part) => part === label.textContent))[0]
          .getBoundingClientRect(),
      );
      return { x: bottom.x + bottom.width / 2, y: left.y + left.height / 2 };
    }, square);
  }

  /** Clicks, or taps on a touch screen. @param {string[]} squares */
  async click(...squares) {
    const hasTouch = await this.#hasTouch();
    for (const square of squares) {
      const { x, y } = await this.locate(square);
      await (hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      await this.pause();
    }
  }

  /** @param {string} from @param {string} to */
  async drag(from, to) {
    await this.swipe(await this.locate(from), await this.locate(to));
  }

  /** `White knight`, or nothing. @param {string} square */
  async pieceOn(square) {
    return (
      await this.#attributes(`${await this.#board()} [data-square="${square}"]`, "data-piece")
    )[0];
  }

  /** The marked squares, sorted. @param {string} marker A selector for one kind of mark. */
  async targets(marker = "*") {
    return (await this.#attributes(`[data-target]:has(${marker})`, "data-target")).sort();
  }

  /** The moves played, without their glyphs. */
  moves() {
    return this.page
      .locator("#moves [data-ply]")
      .evaluateAll((buttons) => buttons.map(({ firstChild }) => firstChild?.textContent ?? ""));
  }

  /** @param {number} count */
  waitForMoves(count) {
    return this.page.locator(`#moves [data-ply="${count}"]`).waitFor();
  }

  /** The editor's board while it is open, and otherwise the game's. */
  async #board() {
    return (await this.page.locator("#setup").isVisible()) ? "#setup-board" : "#board";
  }

  #hasTouch() {
    return this.page.evaluate(() => navigator.maxTouchPoints > 0);
  }

  /** @param {string} selector @param {string} name */
  #attributes(selector, name) {
    return this.page
      .locator(selector)
      .evaluateAll(
        (elements, key) => elements.map((element) => element.getAttribute(key) ?? ""),
        name,
      );
  }
}
