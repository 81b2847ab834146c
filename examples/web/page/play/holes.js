// A game has holes only if its start does, so a position with holes may need a game of its own.
import { Catalog, Game, VariantChessError } from "variantchess";
import { titleOf } from "../words.js";
import { derivedName, redefined } from "./definitions.js";

/** @import { Variant } from "variantchess" */

/** @param {Variant} variant @param {string} name @param {Record<string, string>} changes */
const derive = (variant, name, changes) =>
  new Catalog(redefined(variant, name, changes)).variant(name);

/** The same rules, but allowing holes if they can. @param {Variant} variant */
export function allowingHoles(variant) {
  if (variant.hasWalls) return variant;
  const start = new Game(variant, { start: variant.defaultStart }).fen();
  const startFen = start.replace(/\d+/, (empty) => `*${Number(empty) - 1 || ""}`);
  try {
    return derive(variant, variant.name, { startFen });
  } catch (error) {
    if (error instanceof VariantChessError) return variant;
    throw error;
  }
}

/** @param {Variant} variant @param {string} fen It may have holes that the variant lacks. */
export function gameFrom(variant, fen) {
  if (variant.hasWalls || !fen.includes("*")) return new Game(variant, { fen });
  const changes = { title: `${titleOf(variant)} with holes`, startFen: fen };
  return new Game(derive(variant, derivedName(variant, "holes"), changes), { fen });
}
