// Reading records: PGN, KIF, KI2 and CSA.
import { Catalog } from "./catalog.js";
import { VC_READER_TAGS_ONLY } from "./generated/header.js";
import { Handle, pointerOf, resourceOf } from "./handle.js";
import { checkOptions } from "./names.js";
import { attempt, copyIn, ERROR, made, nullOut, OUT, readError, readInt, vc } from "./native.js";
import { GameRecord } from "./record.js";
import { Variant } from "./variant.js";

/**
 * @typedef {object} ReadOptions
 * @property {Catalog} [catalog] Has the games that `variant` and `Variant` tags name.
 * @property {Variant | string} [variant] For games with no such tag; chess by default.
 * @property {boolean} [tagsOnly] Skips the moves, which is much faster.
 */

/**
 * Reads the games of a text in PGN, KIF, KI2 or CSA. A broken game comes with its `error`, and the
 * reading goes on. Pass a PGN file as bytes: the library knows the encodings that PGN comes in.
 * @param {string | Uint8Array | ArrayBuffer} pgn
 * @param {ReadOptions} options
 * @returns {Generator<GameRecord, void>}
 */
export function* readGames(pgn, options = {}) {
  checkOptions(options, ["catalog", "variant", "tagsOnly"]);
  const { catalog, variant, tagsOnly = false } = options;
  const games = catalog ? pointerOf(catalog, Catalog, "Catalog") : 0;
  const untagged = catalog && typeof variant === "string" ? catalog.variant(variant) : variant;
  const { pointer, length } = copyIn(pgn);
  // Handles, since a generator that is dropped half-way never reaches `finally`.
  const text = new Handle(resourceOf(pointer, vc.free));
  const status = vc.vc_reader_from_memory(games, pointer, length, OUT, ERROR);
  const reader = new Handle(resourceOf(made(status), vc.vc_reader_free));
  try {
    if (untagged) vc.vc_reader_set_variant(reader.pointer, Variant.from(untagged).pointer);
    attempt(vc.vc_reader_set(reader.pointer, VC_READER_TAGS_ONLY, BigInt(tagsOnly), ERROR));
    for (let found; (found = vc.vc_reader_next(reader.pointer, nullOut(), ERROR));) {
      if (!readInt()) throw readError();
      const record = GameRecord.adopt(readInt());
      if (found < 0) record.error = readError();
      yield record;
    }
  } finally {
    reader.free();
    text.free();
  }
}

/**
 * The first game of a PGN text, or null if the text is empty. Throws if the game is broken.
 * @param {string | Uint8Array | ArrayBuffer} pgn
 * @param {ReadOptions} options
 */
export function readGame(pgn, options = {}) {
  const [record = null] = readGames(pgn, options);
  if (record?.error) throw record.error;
  return record;
}
