// Sessions to PGN and back.
import { ROOT } from "../library/constants.js";
import { GameRecord, readRecords } from "../library/record.js";
import { using } from "../library/wasm.js";
import { PERSON, PLAYER_NAMES, Session } from "./session.js";

/** @import { Catalog } from "../library/catalog.js" */

/** The tags that describe the moves, and so are not carried over to a game that has changed. */
const DERIVED_TAGS = ["Variant", "FEN", "SetUp", "Result", "Termination", "PlyCount"];

/**
 * An imported game has people in every seat, so that nothing moves by itself.
 * @param {GameRecord} record
 */
export function sessionFromRecord(record) {
  const game = record.game();
  const session = new Session(
    game,
    game.variant.seats.map(() => PERSON),
  );
  session.tags = record.tags();
  session.preface = record.comment(ROOT);
  session.source = record.pgn();
  record.mainLine().forEach((node, ply) => (session.plies[ply].comment = record.comment(node)));
  return session;
}

/** @param {Session} session @param {number} team */
function teamLabel({ variant, players }, team) {
  return players
    .filter((_, seat) => variant.seats[seat].team === team)
    .map((player) => (player === PERSON ? "Person" : `Computer (${PLAYER_NAMES.get(player)})`))
    .join(":");
}

/** @param {Session} session */
function recordFromGame(session) {
  const record = GameRecord.fromGame(session.game);
  const tags = { White: teamLabel(session, 0), Black: teamLabel(session, 1), ...session.tags };
  for (const [name, value] of Object.entries(tags)) {
    if (!DERIVED_TAGS.includes(name)) record.setTag(name, value);
  }
  if (session.preface) record.setComment(ROOT, session.preface);
  record.mainLine().forEach((node, ply) => {
    const { comment } = session.plies[ply];
    if (comment) record.setComment(node, comment);
  });
  return record;
}

/**
 * Null if the game has changed, or its variant is no longer defined.
 * @param {Session} session
 * @param {Catalog} catalog
 */
function recordFromSource(session, catalog) {
  const [first] = readRecords(catalog, session.source, 1);
  if (first && !first.fault) return first.record;
  first?.record.free();
  return null;
}

/** The game as PGN, with its review. @param {Session} session @param {Catalog} catalog */
export function writePgn(session, catalog) {
  return using(recordFromSource(session, catalog) ?? recordFromGame(session), (record) => {
    record.mainLine().forEach((node, ply) => {
      const { review } = session.plies[ply];
      if (review) record.annotate(node, review);
    });
    return record.pgn();
  });
}
