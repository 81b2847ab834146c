"""Each call that python-chess also has, over random games."""

import io
import itertools
import random

import pytest

import variantchess as vc

chess = pytest.importorskip("chess")
pgn = pytest.importorskip("chess.pgn")
polyglot = pytest.importorskip("chess.polyglot")

SEATS = {vc.WHITE: chess.WHITE, vc.BLACK: chess.BLACK}
QUESTIONS = [
    "fen",
    "shredder_fen",
    "board_fen",
    "epd",
    "ply",
    "is_check",
    "is_checkmate",
    "is_stalemate",
    "checkers",
    "is_insufficient_material",
    "has_legal_en_passant",
    "is_repetition",
]
ATTRIBUTES = ["halfmove_clock", "fullmove_number", "ep_square"]
OF_SEATS = [
    "king",
    "has_castling_rights",
    "has_kingside_castling_rights",
    "has_queenside_castling_rights",
    "has_insufficient_material",
]
OF_MOVES = ["is_capture", "is_en_passant", "is_castling", "is_zeroing", "gives_check", "san", "lan"]
RARE_STARTS = [
    "r3k2r/1P4P1/8/2pP4/8/8/1p4p1/R3K2R w KQkq c6 0 9",
    "7k/5K2/8/6Q1/8/8/8/8 w - - 0 1",
    "8/8/8/KP1r4/8/3bk3/1N6/8 b - - 3 40",
    "k7/2p5/8/KP5r/8/8/6n1/7B b - - 0 1",
]


def positions(plies):
    """Both libraries' games, in step."""
    chance = random.Random(1)
    starts = [("chess", chess.Board(fen)) for fen in [chess.STARTING_FEN] * 3 + RARE_STARTS * 3]
    starts += [("chess960", chess.Board.from_chess960_pos(number)) for number in (0, 333, 700)]
    for variant, board in starts:
        game = vc.Game(variant, board.fen())
        for _ in range(plies):
            yield game, board
            if not (moves := list(board.legal_moves)):
                break
            move = chance.choice(moves)
            game.push(board.uci(move))
            board.push(move)


def sample(plies, every):
    return itertools.islice(positions(plies), 0, None, every)


def plain(answer):
    return list(answer) if isinstance(answer, vc.SquareSet | chess.SquareSet) else answer


def agree(game, board, name, *arguments, theirs=None):
    expected = getattr(board, name)(*(arguments if theirs is None else theirs))
    assert plain(getattr(game, name)(*arguments)) == plain(expected), (name, arguments, board.fen())


def test_state():
    seen = set()
    for game, board in positions(150):
        for name in QUESTIONS:
            agree(game, board, name)
            seen.add(getattr(game, name)() and name)
        for name, seat in itertools.product(OF_SEATS, SEATS):
            agree(game, board, name, seat, theirs=[SEATS[seat]])
        assert [getattr(game, name) for name in ATTRIBUTES] == [
            getattr(board, n) for n in ATTRIBUTES
        ]
        assert int(game.castling_rights) == board.clean_castling_rights()
        agree(game, board, "is_repetition", 2)
        assert game.polyglot_key() == polyglot.zobrist_hash(board), board.fen(en_passant="fen")
    assert seen >= set(QUESTIONS)


def test_tactics():
    pins = 0
    for game, board in sample(120, every=11):
        for square in chess.SQUARES:
            agree(game, board, "attacks", square)
            for name, seat in itertools.product(
                ["attackers", "is_attacked_by", "is_pinned", "pin"], SEATS
            ):
                agree(game, board, name, seat, square, theirs=[SEATS[seat], square])
            pins += sum(game.is_pinned(seat, square) for seat in SEATS)
        for kind, seat in itertools.product(chess.PIECE_TYPES, SEATS):
            agree(game, board, "pieces", kind, seat, theirs=[kind, SEATS[seat]])
            assert int(game.occupied(seat)) == board.occupied_co[SEATS[seat]]
    assert pins > 10


def test_moves():
    seen = set()
    for game, board in sample(40, every=2):
        for move in board.legal_moves:
            own = game.parse_move(board.uci(move))
            for name in OF_MOVES:
                agree(game, board, name, own, theirs=[move])
                seen.add(getattr(game, name)(own) and name)
        assert set(map(game.san, game.legal_captures())) == set(
            map(board.san, board.generate_legal_captures())
        )
    assert seen >= set(OF_MOVES)


def test_copies_and_flips():
    flips = {
        "vertical": chess.flip_vertical,
        "horizontal": chess.flip_horizontal,
        "diagonal": chess.flip_diagonal,
        "anti-diagonal": chess.flip_anti_diagonal,
    }
    for game, board in sample(60, every=23):
        assert game.mirror().fen() == board.mirror().fen()
        assert game.root().fen() == board.root().fen()
        for stack in (False, 3, 1000):
            ours, theirs = game.copy(stack=stack), board.copy(stack=stack)
            assert (ours.fen(), ours.start_fen()) == (theirs.fen(), theirs.root().fen())
        setup = vc.Setup(game.variant, game.fen())
        for axis, flip in flips.items():
            assert setup.flip(axis).board_fen() == board.transform(flip).board_fen()
        assert game.root().variation_san(game.move_stack) == board.root().variation_san(
            board.move_stack
        )
        for invert, borders, seat in itertools.product([False, True], [False, True], SEATS):
            options = {"invert_color": invert, "borders": borders}
            assert game.unicode(**options, orientation=seat) == board.unicode(
                **options, orientation=SEATS[seat]
            )


def test_epd_operations():
    for game, board in sample(30, every=17):
        moves = list(board.legal_moves)[:3]
        common = {"id": 'a "b"; c\\\n', "ce": -12, "x": 0.5, "noop": None, "hmvc": 7, "fmvn": 9}
        text = board.epd(bm=moves, pv=moves[:1], **common)
        assert game.epd(bm=map(board.uci, moves), pv=map(board.uci, moves[:1]), **common) == text
        assert game.epd(shredder=True, id="x") == board.epd(shredder=True, id="x")
        assert game.legal_moves.count() == board.legal_moves.count()
        theirs = board.copy()
        expected = theirs.set_epd(text)
        ours, operations = vc.Game.from_epd(text, game.variant)
        assert ours.fen() == theirs.fen()
        for opcode in ("bm", "pv"):
            assert list(map(ours.san, operations.pop(opcode))) == list(
                map(theirs.san, expected.pop(opcode))
            )
        assert operations == expected == common


def test_squares():
    variant = vc.Variant("chess")
    for square in chess.SQUARES:
        for name in ("square_file", "square_rank", "square_name", "square_mirror"):
            agree(variant, chess, name, square)
        for other in chess.SQUARES[square % 5 :: 5]:
            for name in ("square_distance", "square_manhattan_distance", "square_knight_distance"):
                agree(variant, chess, name, square, other)
            for name in ("ray", "between"):
                agree(variant, chess.SquareSet, name, square, other)
    assert str(variant.ray("a1", "b2")) == str(chess.SquareSet.ray(chess.A1, chess.B2))


ANNOTATED = """1. e4 {Hi [%eval 0.17,22] [%emt 0:01:02.5] [%clk 0:05:00]} (1. d4 $1 d5 (1... Nf6))
(1. c4) 1... e5 {[%eval #-3] [%csl Ra1,Gb2][%cal Yc3d4,Be2e4]} 2. Nf3 *"""


def both_records():
    return next(vc.parse_pgn(ANNOTATED)), pgn.read_game(io.StringIO(ANNOTATED))


def their_nodes(node):
    yield node
    for child in node.variations:
        yield from their_nodes(child)


def same_tree(record, theirs):
    for (node, game), other in zip(record.walk(variations=True), their_nodes(theirs), strict=True):
        assert game.fen() == other.board().fen()
        for name in ("is_mainline", "is_main_variation", "is_end"):
            assert getattr(node, name)() == getattr(other, name)()
        assert node.end().game().fen() == other.end().board().fen()
        assert node.emt == other.emt()
        assert list(node.arrows) == [(each.tail, each.head, each.color) for each in other.arrows()]
        score = other.eval() and other.eval().white()
        assert node.eval == (
            score and vc.Evaluation(score.score(), score.mate(), other.eval_depth())
        )


def test_editing_records():
    record, theirs = both_records()
    same_tree(record, theirs)
    for place in (1, 0, 2):
        record.root.variations[place].demote()
        theirs.demote(theirs.variations[place])
        same_tree(record, theirs)
    record.root.add_main_variation("b3").add_line(["b6", "Bb2"])
    theirs.add_main_variation(chess.Move.from_uci("b2b3")).add_line(
        map(chess.Move.from_uci, ["b7b6", "c1b2"])
    )
    same_tree(record, theirs)
    node = record.root.next()
    node.eval, node.emt = vc.Evaluation(-5, depth=3), 3600
    node.arrows = [("a1", "h8"), vc.Arrow("c3", "c3", "red")]
    assert (node.eval.score, node.emt, len(node.arrows)) == (-5, 3600, 2)
    same_tree(record, pgn.read_game(io.StringIO(str(record))))


@pytest.mark.parametrize("variations", [False, True])
def test_export_without_comments(variations):
    record, theirs = both_records()
    exporter = pgn.StringExporter(headers=False, comments=False, variations=variations)
    expected = theirs.accept(exporter).replace("( ", "(").replace(" )", ")")
    assert record.pgn(comments=False, variations=variations).split("\n\n")[1] == expected
    same_tree(record, theirs)
