"""Whole random games against referees that share no code with the library.

python-chess referees lichess's eight games. The fairy games have slow referees here, written on its
board. VC_TEST_GAMES asks for more games of each.
"""

import os
import random

import pytest

import variantchess as vc

chess = pytest.importorskip("chess")
variants = pytest.importorskip("chess.variant")

GAMES = int(os.environ.get("VC_TEST_GAMES", "3"))
MOST_PLIES = 300
LICHESS = {
    "chess960": chess.Board,
    "crazyhouse": variants.CrazyhouseBoard,
    "antichess": variants.AntichessBoard,
    "atomic": variants.AtomicBoard,
    "horde": variants.HordeBoard,
    "kingofthehill": variants.KingOfTheHillBoard,
    "racingkings": variants.RacingKingsBoard,
    "3check": variants.ThreeCheckBoard,
}


def result_of(board):
    """As ours is: the fifty-move rule and a third occurrence need no claim."""
    result = board.result()
    if result == "*" and (board.halfmove_clock >= 100 or board.is_repetition()):
        return "1/2-1/2"
    return result


def comparable(fen):
    """Without the order of the hands, which python-chess writes its own way."""
    placement, _, rest = fen.partition("[")
    hands, _, fields = rest.partition("]")
    return placement, sorted(hands), fields


@pytest.mark.parametrize("name", LICHESS)
def test_lichess_game_agrees_with_python_chess(name):
    variant = vc.Variant(name)
    for seed in range(GAMES):
        chance = random.Random(seed)
        board = LICHESS[name]()
        if name == "chess960":
            board = chess.Board.from_chess960_pos(chance.randrange(960))
        game = vc.Game(variant, board.fen())
        for _ in range(MOST_PLIES):
            theirs = {board.uci(move): move for move in board.legal_moves}
            where = f"game {seed}, {board.fen()}"
            assert comparable(game.fen()) == comparable(board.fen()), where
            assert sorted(str(move) for move in game.legal_moves) == sorted(theirs), where
            assert game.result() == result_of(board), where
            if game.result() != "*":
                break
            text = chance.choice(sorted(theirs))
            # A dropped pawn keeps its letter here, as in Fairy-Stockfish.
            san = game.san(game.parse_move(text)).replace("P@", "@")
            assert san == board.san(theirs[text]), where
            game.push(text)
            board.push(theirs[text])
            if theirs[text].drop:  # here, as in Fairy-Stockfish, that is progress
                board.halfmove_clock = 0


def sparse_board(kind, chance):
    board = kind(None)
    squares = chance.sample(range(8, 56), 10)
    if kind is not variants.AntichessBoard:
        board.set_piece_at(squares.pop(), chess.Piece(chess.KING, chess.BLACK))
    if kind is variants.AtomicBoard:
        board.set_piece_at(squares.pop(), chess.Piece(chess.KING, chess.WHITE))
    types = chance.choice(["PNBRQ", "NB", "B", "N", "PNB"])
    for case, most in ((str.upper, 3), (str.lower, 4)):
        for _ in range(chance.randint(0, most)):
            board.set_piece_at(squares.pop(), chess.Piece.from_symbol(case(chance.choice(types))))
    board.turn = chance.random() < 0.5
    return board


@pytest.mark.parametrize("name", ["antichess", "atomic", "horde"])
def test_material_agrees_with_python_chess(name):
    variant, chance, verdicts = vc.Variant(name), random.Random(1), set()
    for _ in range(200 * GAMES):
        board = sparse_board(LICHESS[name], chance)
        if board.is_variant_end() or board.was_into_check():
            continue
        game = vc.Game(variant, board.fen())
        for seat, colour in ((vc.WHITE, chess.WHITE), (vc.BLACK, chess.BLACK)):
            verdict = board.has_insufficient_material(colour)
            assert game.has_insufficient_material(seat) == verdict, board.fen()
            verdicts.add(verdict)
    assert verdicts == {False, True}


def victim_square(board, move):
    if board.is_en_passant(move):
        return chess.square(chess.square_file(move.to_square), chess.square_rank(move.from_square))
    return move.to_square


def circe(after, before, move):
    fell_on = victim_square(before, move)
    piece = before.piece_at(fell_on)
    files = {chess.KNIGHT: (1, 6), chess.BISHOP: (2, 5), chess.ROOK: (0, 7), chess.QUEEN: (3,)}
    rank = 0 if piece.color else 7
    if piece.piece_type == chess.PAWN:
        home = chess.square(chess.square_file(fell_on), 1 if piece.color else 6)
    else:
        colour = (chess.square_file(fell_on) + chess.square_rank(fell_on)) % 2
        file = min(files[piece.piece_type], key=lambda file: (file + rank) % 2 != colour)
        home = chess.square(file, rank)
    if not after.piece_at(home):
        after.set_piece_at(home, piece)


def andernach(after, before, move):
    captor = after.piece_at(move.to_square)
    if captor.piece_type != chess.KING:
        after.set_piece_at(move.to_square, chess.Piece(captor.piece_type, not before.turn))


def rifle(after, before, move):
    after.remove_piece_at(move.to_square)
    after.set_piece_at(move.from_square, before.piece_at(move.from_square))


def outcomes(board, on_capture):
    """The position after each move that leaves the king safe."""
    for move in board.pseudo_legal_moves:
        after = board.copy(stack=False)
        after.push(move)
        if board.is_capture(move):
            on_capture(after, board, move)
        if not after.was_into_check():
            is_shot = on_capture is rifle and board.is_capture(move)
            yield move.uci()[: 4 if is_shot else 5], after


@pytest.mark.parametrize("on_capture", [circe, andernach, rifle])
def test_other_captures_agree_with_a_slow_referee(on_capture):
    variant = vc.Variant(on_capture.__name__)
    for seed in range(GAMES):
        chance = random.Random(seed)
        board = chess.Board()
        board.set_castling_fen("-")
        game = vc.Game(variant, board.fen())
        for _ in range(MOST_PLIES // 3):
            theirs = dict(outcomes(board, on_capture))
            assert game.board_fen() == board.board_fen()
            assert sorted(str(move) for move in game.legal_moves) == sorted(theirs), board.fen()
            if not theirs:
                break
            text = chance.choice(sorted(theirs))
            game.push(text)
            board = theirs[text]


def moves_with_passers(board, crossed):
    """Each legal move, with the square that is to be open en passant while it is played."""
    moves = {}
    for square in [*crossed, None]:
        board.ep_square = square
        moves |= {move.uci(): square for move in board.legal_moves}
    return moves


@pytest.mark.parametrize(
    ("name", "length"),
    [("marseillais", lambda turn: min(turn, 2)), ("progressive", lambda turn: turn)],
)
def test_series_agree_with_a_slow_referee(name, length):
    variant = vc.Variant(name)
    for seed in range(GAMES):
        chance, board, game = random.Random(seed), chess.Board(), vc.Game(variant)
        turn, made = 1, 0
        # The squares crossed by double steps in the last turn and in this one, by the pawn's own.
        passers, stepped = {}, {}
        for _ in range(MOST_PLIES):
            theirs = moves_with_passers(board, passers.values())
            assert sorted(str(move) for move in game.legal_moves) == sorted(theirs), board.fen()
            assert game.fullmove_number == (turn + 1) // 2
            if not theirs:
                break
            text = chance.choice(sorted(theirs))
            game.push(text)
            board.ep_square = taken = theirs[text]
            move = board.push_uci(text)
            repeats = name == "marseillais" and taken is not None
            passers = {pawn: over for pawn, over in passers.items() if repeats and over != taken}
            stepped.pop(move.from_square, None)
            if board.ep_square is not None:
                stepped[move.to_square] = board.ep_square
            made += 1
            if made < length(turn) and not board.is_check():
                board.push(chess.Move.null())
            else:
                turn, made, passers, stepped = turn + 1, 0, stepped, {}
