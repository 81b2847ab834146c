// libvariantchess for JavaScript. Importing this loads the library, so there is nothing to set up.
import { instantiate, readString, vc } from "./native.js";
import { readFile } from "./platform.js";

const binary = await readFile(new URL("./variantchess.wasm", import.meta.url));
await instantiate(await WebAssembly.compile(binary));

/** The release of the library. */
export const version = readString(vc.vc_version());

export { Catalog } from "./catalog.js";
export { VariantChessError } from "./errors.js";
export { Game } from "./game.js";
export { playMatch } from "./match.js";
export { NULL_MOVE } from "./move.js";
export { Network } from "./network.js";
export { readGame, readGames } from "./reader.js";
export { GameRecord, ROOT } from "./record.js";
export { Searcher } from "./searcher.js";
export { Setup } from "./setup.js";
export { Variant } from "./variant.js";
export { WorkerSearcher } from "./worker-searcher.js";

/** @typedef {import("./catalog.js").CatalogEntry} CatalogEntry */
/** @typedef {import("./game.js").Clock} Clock */
/** @typedef {import("./game.js").Notation} Notation */
/** @typedef {import("./game.js").Outcome} Outcome */
/** @typedef {import("./game.js").Result} Result */
/** @typedef {import("./game.js").Start} Start */
/** @typedef {import("./game.js").TimeControl} TimeControl */
/** @typedef {import("./match.js").MatchOptions} MatchOptions */
/** @typedef {import("./match.js").MatchReport} MatchReport */
/** @typedef {import("./move.js").Effect} Effect */
/** @typedef {import("./move.js").Move} Move */
/** @typedef {import("./move.js").MoveKind} MoveKind */
/** @typedef {import("./picture.js").PictureOptions} PictureOptions */
/** @typedef {import("./reader.js").ReadOptions} ReadOptions */
/** @typedef {import("./rulebook.js").Paragraph} Paragraph */
/** @typedef {import("./review.js").Review} Review */
/** @typedef {import("./searcher.js").Line} Line */
/** @typedef {import("./searcher.js").SearchOptions} SearchOptions */
/** @typedef {import("./searcher.js").SearchResult} SearchResult */
/** @typedef {import("./variant.js").Piece} Piece */
/** @typedef {import("./variant.js").PieceType} PieceType */
/** @typedef {import("./variant.js").Seat} Seat */
/** @typedef {import("./variant.js").Square} Square */
