import { Game, Network, WorkerSearcher } from "variantchess";

const game = new Game("shogi");
game.push("7g7f");
const mateInOne = new Game("chess", { fen: "r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 1" });
const { move } = await new WorkerSearcher().search(mateInOne, { depth: 3 });
const { variantName } = await Network.builtin("chess");
document.body.textContent = `${game.legalMoves().length} ${move} ${variantName}`;
