"""A script written against release 1.0. It is run in this folder."""

from pathlib import Path

import variantchess
from variantchess import BLACK, WHITE, Game, Reason, Searcher, TimeControl

catalog = variantchess.Catalog(Path("definitions.ini").read_text(encoding="utf-8"))
assert (catalog["pocket"].files, catalog["pocket"].piece_type("W").name) == (5, "warden")

records = list(variantchess.read_pgn("games.pgn", catalog=catalog))
assert [len(list(record.mainline())) for record in records] == [4, 10, 4, 5, 3]
assert records[0].tags["White"] == "Ada"
assert [node.san() for node in records[0].mainline()] == ["f3", "e5", "g4", "Qh4#"]

game = Game.restore(Path("shogi.saved").read_bytes())
assert (game.turn, game.clock(BLACK).remaining) == (BLACK, 295)

game = Game("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
game.set_time_control(TimeControl(300, increment=2))
game.spend_time(12.5)
blocker = None
try:
    game.push("a1h1")
except variantchess.IllegalMoveError as error:
    blocker = game.variant.square_name(error.square)
assert blocker == "e1"
line = Searcher(level="hard").search(game, depth=3)
assert (game.san(line.move), line.mate) == ("Ra8#", 1)
assert line.move in game.legal_moves
game.push(line.move)
assert (game.result(), game.outcome().reason) == ("1-0", Reason.CHECKMATE)
assert game.clock(WHITE).remaining == 289.5
assert "Ra8#" in str(variantchess.Record(game))
assert game.pop() == line.move

setup = variantchess.Setup("capablanca")
setup.set_piece_at("f1", "K")
assert [str(error.fault) for error in setup.faults()] == ["missing-king"]

player = Searcher(depth=2, network=variantchess.Network.load("pocket.network"))
standing = variantchess.Match(catalog["pocket"], player, None, games=2).run()
assert standing.wins + standing.draws + standing.losses == 2
