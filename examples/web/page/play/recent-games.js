// The games in storage. Each line of play has a key of its own, so that nothing need be written
// over: a takeback leaves the old line as it is, and so does a tab that has fallen behind another.
import { numberText, titleOf } from "../words.js";
import { deserialize, serialize } from "./serialize.js";
import { keysStartingWith, load, loadJson, remove, store } from "./storage.js";

/** @import { SessionData } from "./serialize.js" */
/** @import { Session } from "./session.js" */

export const MOST_GAMES = 50;
export const MOST_LINES = 20;

const LINE_PREFIX = "line.";
/** Names the line that a person touched last, which the next visit opens. */
const LATEST = "latest";
/** Where release 1.0 kept its one game. */
const SINGLE_GAME = "game";

/**
 * @typedef {object} Line
 * @property {string} key
 * @property {string} gameId The same for every line of a game.
 * @property {number} revision Counts its changes, of which a flip or a tick of the clock is none.
 * @property {number} time When a person last touched it.
 * @property {ReturnType<typeof summarise>} summary
 * @property {SessionData} data
 */

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** What a list shows, so that it need replay no game. @param {Session} session */
function summarise({ variant, players, tags, plies, result, isBlank }) {
  const last = plies.at(-1);
  return {
    title: titleOf(variant),
    players,
    names: [tags.White, tags.Black].filter((name) => name && name !== "?"),
    lastMove: last ? `${numberText(variant, last)} ${last.san}` : "",
    result,
    isBlank,
  };
}

/** Differs after any change that is worth keeping. @param {Session} session */
const fingerprint = ({ game, record, players, plies }) =>
  JSON.stringify([game.outcome(), players, record.pgn(), plies.map(({ review }) => review?.mark)]);

/** Null if it is missing, or too damaged to list. @param {string} key @returns {Line | null} */
function readLine(key) {
  const line = loadJson(key);
  const { names, players } = line?.summary ?? {};
  return Array.isArray(names) && Array.isArray(players) ? { ...line, key } : null;
}

/** The newest first. */
const allLines = () =>
  keysStartingWith(LINE_PREFIX)
    .flatMap((key) => readLine(key) ?? [])
    .sort((a, b) => b.time - a.time);

/** Each game's lines. The newest game comes first, and so does its newest line. */
export function recentGames() {
  const begun = allLines().filter(({ summary }) => !summary.isBlank);
  return [...Map.groupBy(begun, ({ gameId }) => gameId).values()];
}

/** @param {Line[]} lines */
export function removeLines(lines) {
  for (const { key } of lines) remove(key);
}

/** Drops what is past the limits, and other games that never began. @param {string} inPlay */
function prune(inPlay) {
  const surplus = recentGames().flatMap((lines, index) =>
    lines.slice(index < MOST_GAMES ? MOST_LINES : 0),
  );
  const blanks = allLines().filter(({ summary }) => summary.isBlank);
  removeLines([...surplus, ...blanks].filter(({ key }) => key !== inPlay));
}

/** Where one tab saves its game. */
export class SaveSlot {
  #key = LINE_PREFIX + newId();
  #gameId = newId();
  #revision = 0;
  #time = 0;
  #fingerprint = "";
  #prunedKey = "";

  /** Throws if the line is damaged. @param {Line} line */
  static open({ key, gameId, revision, time, data }) {
    const session = deserialize(data);
    const slot = new SaveSlot();
    slot.#key = key;
    slot.#gameId = gameId;
    slot.#revision = revision;
    slot.#time = time;
    slot.#fingerprint = fingerprint(session);
    return { session, slot };
  }

  /** Whether another tab has changed the line since this one saved or opened it. */
  get isBehind() {
    const stored = readLine(this.#key);
    return stored !== null && stored.revision !== this.#revision;
  }

  /** @param {Line} line */
  holds({ key, revision }) {
    return key === this.#key && revision === this.#revision;
  }

  /** Leaves the line as it is stored, and saves to a new one from now on. */
  branch() {
    this.#key = LINE_PREFIX + newId();
    this.#revision = 0;
  }

  /**
   * Says whether the browser took what there was to save.
   * @param {Session} session
   * @param {boolean} isByPerson Only a person's doing makes a game the latest.
   */
  save(session, isByPerson) {
    const current = fingerprint(session);
    const hasChanged = current !== this.#fingerprint;
    if (this.isBehind || (this.#revision > 0 && !load(this.#key))) {
      // Another tab has changed or removed the line, and knows better.
      if (!hasChanged) return true;
      this.branch();
    }
    const isNew = this.#revision === 0;
    if (hasChanged || isNew) this.#revision++;
    if (isByPerson || !this.#time) this.#time = Math.max(Date.now(), this.#time + 1);
    this.#fingerprint = current;
    const line = {
      gameId: this.#gameId,
      revision: this.#revision,
      time: this.#time,
      summary: summarise(session),
      data: serialize(session),
    };
    const isStored = store(this.#key, JSON.stringify(line));
    if (isByPerson && isStored) store(LATEST, this.#key);
    if (isNew || isByPerson) this.#pruneOnce(session);
    return isStored;
  }

  /** A line counts towards the limits from when it has something in it. @param {Session} session */
  #pruneOnce({ isBlank }) {
    if (this.#prunedKey === this.#key) return;
    prune(this.#key);
    if (!isBlank) this.#prunedKey = this.#key;
  }
}

/** Moves release 1.0's game among the others. @param {string} text */
function adoptSingleGame(text) {
  let session;
  try {
    session = deserialize(JSON.parse(text));
  } catch (error) {
    if (store(`unreadable.${newId()}`, text)) remove(SINGLE_GAME);
    throw error;
  }
  const slot = new SaveSlot();
  if (slot.save(session, true)) remove(SINGLE_GAME);
  return { session, slot };
}

/** Null on a first visit. Throws if what is stored is damaged. */
export function openLatestGame() {
  const single = load(SINGLE_GAME);
  if (single) return adoptSingleGame(single);
  const key = load(LATEST);
  const line = load(key) ? readLine(key) : allLines().at(0);
  if (line === null) throw new Error("it is damaged");
  return line ? SaveSlot.open(line) : null;
}
