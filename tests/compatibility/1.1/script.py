"""A script written against release 1.1. It is run in this folder."""

from pathlib import Path

import variantchess
from variantchess import BLACK, Book, Game, Searcher

catalog = variantchess.Catalog(Path("definitions.ini").read_text(encoding="utf-8"))
assert "Gryphon" in [paragraph.title for paragraph in catalog["moat"].rules()]

records = list(variantchess.read_pgn("games.pgn"))
assert [record.game().fen() for record in records] == [each.tags["FinalFEN"] for each in records]
assert [len(list(record.mainline())) for record in records] == [6, 12, 7, 8, 8, 8, 8, 3]
assert (records[0].root.next().eval, records[0].root.next().emt) == (
    variantchess.Evaluation(-60),
    2.5,
)
[shogi] = variantchess.read_pgn("shogi.kif")
assert "+8822UM" in shogi.text("csa")

puzzle, operations = Game.from_epd(Path("suite.epd").read_text(encoding="utf-8"))
solution = variantchess.Solver("chess").solve(puzzle)
assert (solution.plies, solution.line[0]) == (3, operations["bm"][0])

game = Game("chess", "4k3/8/2n5/1B2p3/8/5N2/8/4K3 w - - 0 1")
assert game.is_pinned(BLACK, "c6")
assert game.exchange("Nxe5", {"P": 100, "N": 300}) == 100
assert game.svg(arrows=[("f3", "e5")]).startswith("<svg")
selection = variantchess.Selection(game)
selection.click("f3")
assert game.lan(selection.click("e5")) == "Nf3xe5"

board = Game.restore(Path("events.saved").read_bytes())
board.pop()
assert board.piece_at("a2").symbol == "P"

assert Searcher(book=Book.load("shogi.book", "shogi")).search(Game("shogi")).nodes == 0
network = variantchess.Network.load("moat.network")
player = Searcher(depth=2, network=network, elo=1500, style="solid", variety=True)
assert player.search(Game(catalog["moat"])).move in Game(catalog["moat"]).legal_moves
said = variantchess.Engine().ask("position startpos moves f2f3 e7e5 g2g4", "go depth 2")
assert said[-1] == "bestmove d8h4"
