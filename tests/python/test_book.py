import pickle
import random
import struct
from collections import Counter

import pytest

import variantchess as vc

GAMES = """1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O 1-0
1. e4 c5 0-1   1. e4 e5 1/2-1/2   1. d4 d5 *   1. f3 e5 0-1"""


def listed(book, game):
    return [(game.san(move), weight) for move, weight in book.entries(game)]


def after(moves, variant="chess"):
    game = vc.Game(variant)
    for move in moves.split():
        game.push(move)
    return game


def test_moves_weigh_what_their_side_scored():
    book = vc.Book.from_records(vc.parse_pgn(GAMES))
    assert listed(book, vc.Game()) == [("e4", 3), ("d4", 1)]
    assert listed(book, after("e4")) == [("c5", 2), ("e5", 1)]
    assert (book.entries(after("a3")), book.choose(after("a3"))) == ([], None)
    drawn = Counter(str(book.choose(vc.Game(), seed=seed)) for seed in range(400))
    assert 270 < drawn["e2e4"] == 400 - drawn["d2d4"] < 330
    short = vc.Book.from_records(vc.parse_pgn(GAMES), plies=1, min_games=2)
    assert book == pickle.loads(pickle.dumps(book)) != short
    assert (listed(short, vc.Game()), listed(short, after("e4"))) == ([("e4", 3)], [])


def test_a_searcher_plays_from_its_book():
    book = vc.Book.from_records(vc.parse_pgn("1. a3 h6 2. h3 *"))
    searcher = pickle.loads(pickle.dumps(vc.Searcher(depth=2, book=book)))
    line = searcher.search(vc.Game())
    assert (str(line.move), line.nodes) == ("a2a3", 0)
    assert searcher.search(after("e4")).nodes > 0
    assert searcher.search(vc.Game(), book=None).nodes > 0
    with pytest.raises(vc.VariantError):
        searcher.search(vc.Game("shogi"))
    with pytest.raises(TypeError, match="Book"):
        searcher.book = "book.bin"


def test_a_match_refuses_another_games_book_before_it_begins():
    with pytest.raises(vc.VariantError, match="book is for chess"):
        vc.Match("shogi", vc.Searcher(book=vc.Book(b"")), None)


def test_python_chess_reads_our_book_for_chess(tmp_path):
    chess, polyglot = pytest.importorskip("chess"), pytest.importorskip("chess.polyglot")
    vc.Book.from_records(vc.parse_pgn(GAMES)).save(tmp_path / "book.bin")
    book = vc.Book.load(tmp_path / "book.bin")
    with polyglot.open_reader(tmp_path / "book.bin") as reader:
        for _, game in next(vc.parse_pgn(GAMES)).walk():
            board = chess.Board(game.fen())
            assert [(board.san(e.move), e.weight) for e in reader.find_all(board)] == listed(
                book, game
            )
    assert listed(book, after("e4 e5 Nf3 Nf6 Bc4 Bc5")) == [("O-O", 2)]


def test_a_polyglot_file_by_its_specification():
    assert vc.Game().polyglot_key() == 0x463B96181691FC9C
    assert after("e4 d5 e5 f5").polyglot_key() == 0x22A48B5A8E47FF78
    game = vc.Game("chess", "4k3/P7/8/8/8/8/8/R3K2R w KQ")
    moves = {(4, 7, 0): 9, (4, 2, 0): 8, (48, 56, 1): 7, (0, 63, 0): 6, (0, 1, 0): 0}
    data = b"".join(
        struct.pack(">QHHI", game.polyglot_key(), to | origin << 6 | promotion << 12, weight, 0)
        for (origin, to, promotion), weight in moves.items()
    )
    assert listed(vc.Book(data), game) == [("O-O", 9), ("O-O-O", 8), ("a8=N", 7)]


def test_weights_too_large_for_polyglot_keep_their_proportion():
    often, seldom, once = vc.parse_pgn("1. e4 1-0 1. d4 1-0 1. c4 *")
    book = vc.Book.from_records([often] * 40_000 + [seldom] * 100 + [once])
    assert listed(vc.Book(bytes(book)), vc.Game()) == [("e4", 40_000), ("d4", 100), ("c4", 1)]


@pytest.mark.parametrize("variant", ["shogi", "duck", "3check", "checkers5"])
def test_a_book_for_any_game(variant):
    game, chance = vc.Game(variant), random.Random(1)
    for _ in range(6):
        game.push(chance.choice(game.legal_moves))
    book = pickle.loads(pickle.dumps(vc.Book.from_records([vc.Record(game)])))
    replay = game.root()
    for _ in range(6):
        replay.push(book.choose(replay))
    assert (replay, book.choose(replay)) == (game, None)
    with pytest.raises(vc.VariantError, match=f"for {variant}, not for chess"):
        book.entries(vc.Game())
    with pytest.raises(vc.VariantError, match=f"for {variant}, not for chess"):
        vc.Book(bytes(book))
    with pytest.raises(vc.DataError, match="damaged"):
        vc.Book(bytes(book)[:-16], variant)


def test_what_is_no_book_is_refused(tmp_path):
    data = bytes(vc.Book.from_records(vc.parse_pgn(GAMES)))
    (tmp_path / "games.pgn").write_text(GAMES.ljust(160))
    with pytest.raises(vc.DataError, match=r"games\.pgn: .* not in order"):
        vc.Book.load(tmp_path / "games.pgn")
    with pytest.raises(vc.DataError, match="ends within"):
        vc.Book(data[:-1])
    with pytest.raises(vc.VariantError, match="not for shogi"):
        vc.Book(data, "shogi")
    with pytest.raises(vc.VariantError, match="record is for shogi"):
        vc.Book.from_records([vc.Record(), vc.Record(vc.Game("shogi"))])
    with pytest.raises(vc.ArgumentError, match="no games"):
        vc.Book.from_records([])
