"""Tactics, state and text where python-chess has no answer to compare with."""

import pickle
import random

import pytest

import variantchess as vc

USUAL = {"P": 100, "N": 300, "B": 300, "R": 500, "Q": 900}


def names(game, squares):
    return " ".join(map(game.variant.square_name, squares))


def played(variant, plies, seed=0):
    game, chance = vc.Game(variant, seed=seed), random.Random(seed)
    while len(game.move_stack) < plies and not game.is_game_over():
        game.push(chance.choice(game.legal_moves))
    return game


@pytest.mark.parametrize(
    ("variant", "fen", "move", "gain"),
    [
        ("chess", "k7/8/3p4/4p3/8/5N2/8/K7 w", "Nxe5", -200),
        ("chess", "k2r4/8/8/3p4/8/8/3R4/K2R4 w", "Rxd5", 100),  # a rook behind a rook
        ("chess", "3k4/8/3p4/4p3/8/5N2/8/K2R4 w", "Nxe5", 100),  # the defender is pinned
        ("chess", "k7/8/3p4/8/8/5N2/8/K7 w", "Ne5", -300),
        ("chess", "k2r4/8/8/3p4/4P3/8/8/K2R4 w", "Rxd5", 100),
        ("chess", "1r5k/P7/8/8/8/8/8/K7 w", "axb8=Q", 1300),
        ("chess", "k7/8/8/3pP3/8/8/8/K7 w - d6", "exd6", 100),
        ("crazyhouse", "k7/8/8/4p3/8/5N2/8/K7[] w", "Nxe5", 200),
        ("atomic", "k7/8/3q4/4p3/8/5N2/8/K7 w", "Nxe5", 700),
    ],
)
def test_exchanges(variant, fen, move, gain):
    game = vc.Game(variant, fen)
    assert game.exchange(move, USUAL) == gain
    assert (game.exchange(move) > 0) == (gain > 0)


def test_an_exchange_needs_a_legal_move_and_sound_values():
    with pytest.raises(vc.IllegalMoveError):
        vc.Game().exchange("e2e5")
    with pytest.raises(vc.ArgumentError, match="value"):
        vc.Game().exchange("e4", {"P": -1})


def test_pins_by_a_cannon_a_horse_and_the_other_general():
    game = vc.Game("xiangqi", "3k5/9/4c4/9/4P4/9/9/3n5/3RA4/4K4 w")
    assert names(game, game.pinned_by("e8")) == "e2 e6"
    assert names(game, game.pinners(vc.WHITE, "d2")) == "d3"
    assert names(game, game.pin(vc.WHITE, "d2")) == "d2 d3"
    assert len(game.pin(vc.WHITE, "e6")) == 10
    assert vc.Game("xiangqi", "4k4/9/9/9/9/4N4/9/9/9/4K4 w").is_pinned(vc.WHITE, "e5")


def test_a_royal_piece_that_is_no_king():
    game = vc.Game("atomic", "4k3/8/8/8/4r3/8/8/4K3 w")
    assert (names(game, game.checkers()), game.king(vc.WHITE)) == ("e4", 4)
    assert vc.Game("antichess").king(vc.WHITE) is None


def test_premoves():
    game = vc.Game()
    assert names(game, game.premoves("e7")) == "e5 d6 e6 f6"
    assert names(game, game.premoves("e8")) == "d7 e7 f7 c8 d8 f8 g8"
    assert not game.premoves("e4")


def test_every_variant_is_consistent():
    chance = random.Random(2)
    for variant in vc.Catalog().values():
        game = played(variant, 14)
        pieces, before = game.piece_map(), game.save()
        for square in chance.sample(sorted(pieces), min(2, len(pieces))):
            reached = [s for s in variant.squares if square in game.attackers(None, s)]
            assert game.attacks(square) == reached, variant
        if not game.legal_moves:
            continue
        move, mover = chance.choice(game.legal_moves), game.turn
        checks, captures = game.gives_check(move), game.is_capture(move)
        assert (move in game.legal_captures()) == captures, variant
        assert game.parse_move(game.lan(move)) == move, variant
        assert vc.Game(variant, game.shredder_fen()).fen() == game.fen(), variant
        assert vc.Game.from_epd(game.epd(bm=move), variant)[1] == {"bm": [move]}, variant
        game.exchange(move)
        after = game.copy()
        after.push(move)
        if len(variant.seats) == 2 and after.turn != mover and after.legal_moves:
            assert after.is_check() == checks, variant
            reply = chance.choice(after.legal_moves)
            if reply.from_square in pieces.keys() - {reply.to_square}:
                assert {reply.to_square, reply.rook_square} & set(
                    game.premoves(reply.from_square)
                ), variant
        assert game.save() == before


def test_sets_of_squares():
    game = vc.Game("shogi")
    pawns = game.pieces("P", vc.WHITE)
    assert (len(pawns), "a3" in pawns, 0 in pawns) == (9, True, False)
    assert repr(pawns & ["a3", "a4"]) == "<SquareSet a3>"
    assert game.attackers(vc.WHITE, "a4") & pawns == {18}
    assert game.pieces("L", vc.WHITE) == ["i1", "a1"]
    assert {"a1"} < game.pieces("L", vc.WHITE) < {"a1", "i1", 40}
    assert game.pieces("L", vc.WHITE) != {"a1", "b1"}
    assert (len(~pawns), len(pawns | [0]), len(pawns - [18]), len([0, 18] - pawns)) == (
        72,
        10,
        8,
        1,
    )
    assert pickle.loads(pickle.dumps(pawns)) == pawns <= game.occupied()
    small = vc.Catalog("[s:chess]\nmaxFile = 3\nmaxRank = 3\nstartFen = 2k/3/K2 w")["s"]
    assert small.square_knight_distance("a1", "b2") is None
    with pytest.raises(TypeError, match="needs its board"):
        vc.SquareSet([1, 2])


def test_long_lists_of_squares_are_whole():
    game = vc.Game("horde")
    assert len(game.pieces("pawn", vc.WHITE)) == 36


def test_beginning_again_keeps_the_settings():
    game = vc.Game("crazyhouse", "k7/8/8/8/8/8/8/K7[Qn] w", fide_draws=True)
    assert game.mirror().fen() == "k7/8/8/8/8/8/8/K7[Nq] b - - 0 1"
    assert game.mirror().fide_draws
    assert game.root().fide_draws
    with pytest.raises(vc.ArgumentError, match="-1"):
        game.copy(stack=-1)
    game.reset()
    assert game == vc.Game("crazyhouse", fide_draws=True)
    with pytest.raises(vc.FenError):
        game.set_fen("nonsense")
    with pytest.raises(vc.PositionError):
        game.flip("diagonal")
    with pytest.raises(vc.ArgumentError, match="9x10"):
        vc.Game("xiangqi").flip("diagonal")
    assert game == vc.Game("crazyhouse", fide_draws=True)


def test_stalemate_is_stalemate_whoever_wins():
    game = vc.Game("antichess", "8/8/8/8/8/p7/P7/8 w")
    assert (game.is_stalemate(), game.is_checkmate(), game.result()) == (True, False, "1-0")


START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"\ufeff{START}  id  first\r\n", {"id": "first"}),
        (f"{START} 0 1 ;D1 20 ;D2 400", {"D1": 20, "D2": 400}),
        (f'{START}\tc0 "a;b";;acd 3', {"c0": "a;b", "acd": 3}),
        (f"{START};", {}),
        (f"{START} x 1", {"x": 1}),
        (f"{START} acd 3;".replace(" ", "\xa0"), {"acd": 3}),
    ],
)
def test_epd_as_it_is_found(text, expected):
    assert vc.Game.from_epd(text) == (vc.Game(), expected)


@pytest.mark.parametrize(
    ("operations", "error"),
    [
        ('id "open', vc.FenError),
        ("hmvc x;", vc.FenError),
        ("bm e4; bm d4;", vc.FenError),
        ("bm Ke2;", vc.IllegalMoveError),
        ("pv e4 e4;", vc.IllegalMoveError),
    ],
)
def test_bad_epd_changes_nothing(operations, error):
    game = played("chess", 3)
    with pytest.raises(error):
        game.set_epd(f"{START} {operations}")
    assert game == played("chess", 3)


def test_an_option_of_python_chess_is_no_operation():
    with pytest.raises(TypeError, match="en_passant"):
        vc.Game().epd(en_passant="fen")


def test_a_move_cannot_be_made_of_squares_alone():
    with pytest.raises(TypeError, match="find_move"):
        vc.Move(12, 28)
    with pytest.raises(TypeError, match="find_move"):
        vc.Move(52, 60, promotion=5)
    with pytest.raises(vc.ArgumentError):
        vc.Move(vc.Variant("chess"), 1 << 50)


def test_a_line_with_an_illegal_move_adds_nothing():
    record = vc.Record()
    with pytest.raises(vc.IllegalMoveError):
        record.root.add_line(["e4", "e4"])
    assert record.root.is_end()
    assert record.root.add_line(["e4", "e5"], comment="Open").comment == "Open"
    assert [game.ply() for _, game in record.walk()] == [0, 1, 2]
