import copy
import multiprocessing
import pickle
import random

import pytest

import variantchess as vc

square_of = vc.Variant("chess").square


def played(moves, *arguments, **settings):
    game = vc.Game(*arguments, **settings)
    for move in moves.split():
        game.push(move)
    return game


@pytest.mark.parametrize("seed", range(3))
def test_a_random_game_agrees_with_python_chess(seed):
    chess = pytest.importorskip("chess")
    choose = random.Random(seed).choice
    game, board = vc.Game(fide_draws=True), chess.Board()
    while not board.is_game_over() and board.ply() < 150:
        assert {m.uci(): game.san(m) for m in game.legal_moves} == {
            m.uci(): board.san(m) for m in board.legal_moves
        }
        square = choose(chess.SQUARES)
        assert set(game.attackers(vc.BLACK, square)) == set(board.attackers(chess.BLACK, square))
        move = choose(game.legal_moves)
        assert game.is_capture(move) == board.is_capture(board.parse_uci(move.uci()))
        theirs = board.push_uci(move.uci())
        game.push(move)
        assert (move.from_square, move.to_square) == (theirs.from_square, theirs.to_square)
        assert (game.fen(), str(game), game.result()) == (board.fen(), str(board), board.result())
        assert (game.is_check(), game.fullmove_number) == (board.is_check(), board.fullmove_number)
        assert game.halfmove_clock == board.halfmove_clock
    while board.move_stack:
        assert game.pop().uci() == board.pop().uci()
    assert game == vc.Game(fide_draws=True)
    with pytest.raises(IndexError):
        game.pop()


def test_legal_moves_is_a_snapshot_sequence():
    game = vc.Game()
    moves = game.legal_moves
    listed = list(moves)
    game.push(moves[-1])
    assert moves == listed != game.legal_moves
    assert (len(moves), moves[-20], moves[5:7]) == (20, listed[0], listed[5:7])
    assert list(reversed(moves)) == listed[::-1]
    assert len(set(random.Random(0).sample(moves, 20))) == 20
    assert listed[0] in moves
    assert game.legal_moves[0] not in moves
    assert pickle.loads(pickle.dumps(moves)) == listed
    with pytest.raises(IndexError):
        moves[20]
    with pytest.raises(TypeError, match="is_legal"):
        assert "e4" in moves


def test_lists_and_texts_longer_than_their_first_buffers():
    rows = ["kr39", "rr39", *(f"{n + 2}Q{38 - n}" for n in range(1, 38)), "41", "40K"]
    game = vc.Game("missoum41", "/".join(rows) + " w - - 0 1")
    assert len(set(game.legal_moves)) == game.perft(1) > 2048
    assert vc.Game("missoum41").fen().count("/") == 40
    assert len(played("Nf3 Nf6 Ng1 Ng8 " * 100).move_stack) == 400


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("hello", vc.MalformedMoveError),
        ("", vc.MalformedMoveError),
        ("Ke3", vc.IllegalMoveError),
        ("Nd2", vc.AmbiguousMoveError),
        ("e4\0", vc.ArgumentError),
        (12, TypeError),
        (None, TypeError),
    ],
)
def test_a_refused_move_says_how_and_changes_nothing(text, error):
    game = played("d4 d5 Nf3 Nf6")
    before = game.copy()
    with pytest.raises(error):
        game.push(text)
    assert game == before


def test_an_illegal_move_says_why_wherever_it_is_used():
    move = played("d4 e6 Nc3 a6").parse_move("Ne4")
    game = played("d4 e6 Nc3 Bb4")
    assert not game.is_legal(move)
    for use in [game.push, game.san, game.effects, lambda _: game.find_move("c3", "e4")]:
        with pytest.raises(vc.IllegalMoveError, match="b4") as caught:
            use(move)
        error = pickle.loads(pickle.dumps(caught.value))
        assert error.refusal is vc.Refusal.KING_ATTACKED
        assert (error.from_square, error.to_square, error.square) == (
            square_of("c3"),
            square_of("e4"),
            square_of("b4"),
        )


def test_a_move_of_another_variant_is_read_by_its_text():
    move = vc.Game().parse_move("e4")
    game = vc.Game("capablanca")
    assert move not in game.legal_moves
    game.push(move)
    assert str(game.piece_at("e4")) == "P"


def test_the_parts_of_moves():
    game = vc.Game(fen="r3k3/1P6/8/8/8/8/8/4K2R w K - 0 1")
    castling, promotion = game.parse_move("O-O"), game.find_move("b7", "a8", "knight")
    assert (castling.uci(), castling.uci(chess960=True), castling.rook_square) == (
        "e1g1",
        "e1h1",
        7,
    )
    assert (promotion.promotion.symbol, promotion.drop, promotion.rook_square) == ("N", None, None)
    piece = game.variant.piece
    assert set(game.effects(promotion)) == {
        vc.Effect(vc.EffectKind.REMOVE, piece("r"), None, square_of("a8"), None),
        vc.Effect(vc.EffectKind.CHANGE, piece("P"), piece("N"), square_of("b7"), square_of("a8")),
    }
    chain = vc.Game("checkers5", "5/3p1/5/1p3/P4 w - - 0 1").legal_moves[0]
    assert chain.path == [0, 12, 24]


def test_anarch():
    game = vc.Game("anarch")
    move = game.parse_move("d1e3")
    assert (f"{move.kind}", move.emulated.name) == ("emulation", "knight")
    assert str(game.parse_move("e2d3").kind) == "diagonal-step"
    assert move.emulated in game.living_allies(vc.WHITE)


def test_shogi():
    game = played("7g7f 3c3d 8h2b+ 3a2b", "shogi")
    bishop = game.variant.piece_type("B")
    assert game.hand(vc.WHITE) == {bishop: 1}
    assert game.sfen().endswith(" b Bb 5")
    assert str(game).endswith("holds B")
    drop = game.find_move(None, "e5", bishop)
    assert (drop.usi(), drop.from_square, drop.drop) == ("B*5e", None, bishop)
    assert drop in game.legal_moves_from(None)
    with pytest.raises(vc.StateError, match="chess"):
        vc.Game().sfen()


def test_a_promoted_pawn_is_told_apart():
    game = played("a8=Q", "crazyhouse", "8/P7/8/8/8/8/8/K6k[] w - - 0 1")
    assert game.piece_at("a8") == vc.Piece("Q~", game.variant.piece_type("Q"), vc.WHITE, True)


def test_starts():
    assert vc.Game("chess960", start=0).fen().startswith("bbqnnrkr/")
    assert vc.Game("chess960", seed=5) == vc.Game("chess960", seed=5)
    assert len({vc.Game("chess960").start_number for _ in range(20)}) > 1
    fen = "4k3/8/8/8/8/8/8/4K2R w - - 0 1"
    game = played("Rh8+", fen=fen)
    assert (game.start_fen(), game.start_number, game.checked_kings()) == (
        fen,
        None,
        [square_of("e8")],
    )
    for wrong, error in [
        ({"start": 960}, vc.ArgumentError),
        ({"start": 2**32}, vc.ArgumentError),
        ({"start": 1, "fen": fen}, vc.ArgumentError),
        ({"fen": "8/8"}, vc.FenError),
        ({"fen": "8/8/8/8/8/8/8/K7"}, vc.PositionError),
    ]:
        with pytest.raises(error):
            vc.Game("chess960", **wrong)


def test_python_chess_colours_are_not_mistaken_for_seats():
    with pytest.raises(TypeError, match="bool"):
        vc.Game().attackers(True, "e3")


def test_a_history_with_a_null_move_replays():
    game = played("e4")
    game.push(game.variant.null_move)
    again = vc.Game()
    for move in game.move_stack:
        again.push(move)
    assert (again, again.turn, bool(again.peek())) == (game, vc.WHITE, False)


def test_outcomes():
    assert vc.Game().outcome() is None
    mate = played("f3 e5 g4 Qh4").outcome()
    assert (mate, str(mate)) == (vc.Outcome(vc.Reason.CHECKMATE, vc.BLACK), "0-1 (checkmate)")
    assert played("e4 f5 Qh5", "3check").checks_remaining(vc.WHITE) == 2

    shuffle = "Nf3 Nf6 Ng1 Ng8 " * 2
    assert played(shuffle).key() == vc.Game().key() != played("e4").key()
    assert str(played(shuffle).outcome()) == "1/2-1/2 (repetition)"
    with pytest.raises(vc.GameOverError):
        played(shuffle + "e4", strict=True)

    game = played(shuffle, fide_draws=True)
    assert (game.is_game_over(), game.claimable()) == (False, vc.Reason.REPETITION)
    game.declare(game.claimable())
    assert game.result() == "1/2-1/2"
    game.retract()
    game.declare(vc.Reason.RESIGNATION, vc.BLACK)
    assert game.outcome().winner == vc.WHITE
    with pytest.raises(vc.GameOverError):
        game.push(game.legal_moves[0])
    assert game.perft(6) == 119_060_324


def test_clocks():
    game = vc.Game()
    assert game.clock(vc.WHITE) is game.time_control(vc.WHITE) is None
    control = vc.TimeControl(60, increment=1.5, moves_per_period=40)
    game.set_time_control(control)
    game.set_time_control(vc.TimeControl(1, byoyomi=5), vc.BLACK)
    game.spend_time(10.25)
    game.push("e4")
    assert game.time_control(vc.WHITE) == control
    assert game.clock(vc.WHITE) == vc.Clock(51.25, 51.25, 39)
    assert game.clock(vc.BLACK) == vc.Clock(1, 6, None)
    for wrong in [-1, float("nan"), float("inf"), 1e30]:
        with pytest.raises(vc.ArgumentError):
            game.spend_time(wrong)
    game.spend_time(7)
    assert game.outcome() == vc.Outcome(vc.Reason.TIME, vc.WHITE)


class Annotated(vc.Game):
    note = ""


@pytest.mark.parametrize("duplicate", [vc.Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_is_whole_and_independent(duplicate):
    game = Annotated("centari", start=300, strict=True)
    game.note = "mine"
    game.set_time_control(vc.TimeControl(5))
    game.push("e4")
    other = duplicate(game)
    assert (other, type(other), other.note, other.strict) == (game, Annotated, "mine", True)
    other.pop()
    assert len(game.move_stack) == 1


def test_a_damaged_save_is_refused():
    with pytest.raises(vc.DataError):
        vc.Game.restore(played("e4").save()[:-3])


def test_games_moves_and_errors_cross_processes():
    game = played("e4 d5", "anarch")
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(vc.Game.copy, [game]) == game
        game.push(pool.apply(vc.Game.parse_move, [game, "exd5"]))
        with pytest.raises(vc.IllegalMoveError):
            pool.apply(vc.Game.push, [game, "Ka1"])
    assert game.peek().uci() == "e4d5"


def test_a_setup_is_edited_until_it_is_a_position():
    setup = vc.Setup()
    setup.set_piece_at("e1", "K")
    setup.set_piece_at("a8", "P")
    setup.set_rights("h1", vc.Right.CASTLING)
    setup = copy.copy(setup)
    assert {(error.fault, error.square) for error in setup.faults()} == {
        (vc.Fault.MISSING_KING, None),
        (vc.Fault.MISPLACED_PIECE, square_of("a8")),
    }
    with pytest.raises(vc.PositionError):
        setup.game()
    with pytest.raises(vc.ArgumentError, match="Z"):
        setup.set_piece_at("a1", "Z")
    setup.set_piece_at("a8", None)
    setup.set_piece_at("e8", "k")
    setup.set_piece_at("h1", setup.variant.piece("R"))
    setup.turn, setup.halfmove_clock, setup.fullmove_number = vc.BLACK, 7, 30
    assert (setup.faults(), setup.turn, len(setup.piece_map())) == ([], vc.BLACK, 3)
    assert setup.game().fen() == "4k3/8/8/8/8/8/8/4K2R b K - 7 30"


def test_a_setup_has_hands_and_check_counts():
    setup = vc.Setup("shogi", vc.Game("shogi").fen())
    setup.set_hand("g", 2)
    assert setup.hand(vc.BLACK) == setup.game().hand(vc.BLACK) == {setup.variant.piece_type("G"): 2}
    setup = vc.Setup("3check", vc.Game().fen())
    setup.set_checks_remaining(vc.BLACK, 1)
    assert (setup.checks_remaining(vc.BLACK), " 3+1 " in setup.fen()) == (1, True)
