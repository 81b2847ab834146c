import { Game, readGame, VariantChessError, WorkerSearcher, type Piece } from "variantchess";

const game = new Game("shogi");
const moves: string[] = game.legalMoves({ notation: "usi" });
const piece: Piece | null = game.pieceAt("e1");
const score: number = (await new WorkerSearcher({ level: "hard" }).search(game)).score;
const line: number | undefined = readGame("1. e4")?.error?.line;
export const all = [moves, piece, score, line, new VariantChessError("").code.length];

// @ts-expect-error A move is text.
game.push(12);
// @ts-expect-error There is no such notation.
game.legalMoves({ notation: "morse" });
// @ts-expect-error The library's own handle is not offered.
game.pointer;
