"""Common calls and batches from Python, in CPU time, beside python-chess in the same run."""

import argparse
import random
import time
import timeit
from collections.abc import Callable
from typing import Any

import chess
from playout import compare, theirs_to_no_moves

import variantchess

BATCH_SIZE = 1024
OPENING = "e4 e5 Nf3 Nc6 Bb5 d6 d4 exd4 Nxd4 Bd7 Nc3 a5"

# Ours, and python-chess's if it is spelt otherwise. `b` is the game, `m` a capture, `w` White.
CALLS = [
    *("b.turn", "b.fullmove_number", "b.halfmove_clock", "b.ep_square", "b.ply()"),
    *("b.castling_rights", "b.has_castling_rights(w)", "b.has_kingside_castling_rights(w)"),
    *("b.piece_at(27)", "b.piece_map()", "b.pieces(1, w)", "b.king(w)"),
    *("b.attacks(33)", "b.attacks(3)", "b.attackers(w, 42)", "b.is_attacked_by(w, 42)"),
    *("b.checkers()", "b.is_check()", "b.is_pinned(w, 18)", "b.pin(w, 18)"),
    *("b.is_capture(m)", "b.is_en_passant(m)", "b.is_castling(m)", "b.is_zeroing(m)"),
    *("b.gives_check(m)", "b.is_legal(m)", "m in b.legal_moves", "list(b.legal_moves)"),
    "b.legal_captures() | list(b.generate_legal_captures())",
    *("b.is_checkmate()", "b.is_stalemate()", "b.is_game_over()", "b.outcome()", "b.result()"),
    *("b.is_repetition()", "b.is_insufficient_material()", "b.has_insufficient_material(w)"),
    *(
        "b.push(m); b.pop()",
        "b.peek()",
        "b.copy()",
        "b.copy(stack=False)",
        "b.root()",
        "b.mirror()",
    ),
    *("b.fen()", "b.board_fen()", "b.epd()", "b.san(m)", "b.lan(m)", "str(b)"),
    "b.parse_move('Nxc6') | b.parse_san('Nxc6')",
    "b.parse_move('d4c6') | b.parse_uci('d4c6')",
    *("m.uci()", "m.from_square", "m.promotion"),
    *("v.square_file(27)", "v.square_name(27)", "v.square_distance(3, 27)"),
]


def microseconds(statement: str, names: dict[str, Any]) -> float:
    """The best of some short runs, since other work only ever adds."""
    timer = timeit.Timer(statement, globals=names, timer=time.process_time)
    number = max(1, int(0.002 * 10 / timer.timeit(10)))
    return min(timer.repeat(7, number)) / number * 1e6


def time_calls() -> None:
    game, board = variantchess.Game(), chess.Board()
    for move in OPENING.split():
        game.push(move)
        board.push_san(move)
    ours = {"b": game, "m": game.parse_move("Nxc6"), "w": variantchess.WHITE, "v": game.variant}
    theirs = {"b": board, "m": board.parse_san("Nxc6"), "w": chess.WHITE, "v": chess}
    print(f"{'µs a call':36}{'variantchess':>14}{'python-chess':>14}{'ratio':>7}")
    for call in CALLS:
        forms = call.split(" | ")
        own, other = microseconds(forms[0], ours), microseconds(forms[-1], theirs)
        verdict = "  over both 2× and 1 µs" if own > max(2 * other, 1) else ""
        print(f"{forms[0]:36}{own:14.2f}{other:14.2f}{own / other:7.1f}{verdict}")


def stepper(batch: variantchess.Batch) -> Callable[[], int]:
    def step() -> int:
        batch.step(batch.random_actions())
        return len(batch)

    return step


def time_batch(variant: str, seconds: float) -> None:
    batch = variantchess.Batch(variant, BATCH_SIZE, mask=True)
    step = stepper(batch)
    for _ in range(100):  # out of the opening, and over the memory's first use
        step()
    ours, theirs = compare([step, theirs_to_no_moves], seconds)
    print(
        f"{variant:12}{batch.action_count:10,}{ours:14,.0f}{theirs:14,.0f}{ours / theirs:7.1f}",
        end="",
    )
    print(f"{gain_from_two_threads(variant, seconds):13.2f}")


def gain_from_two_threads(variant: str, seconds: float) -> float:
    """By the real clock, so it needs two idle cores."""
    steps = [stepper(variantchess.Batch(variant, BATCH_SIZE, threads=n, mask=True)) for n in (1, 2)]
    spent = [0.0, 0.0]
    while spent[0] < seconds:
        for index, step in enumerate(steps):
            spent[index] += timeit.timeit(step, number=10)
    return spent[0] / spent[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=["calls", "batches"])
    parser.add_argument("--seconds", type=float, default=2, help="for each library and batch")
    parser.add_argument("--variants", nargs="+", default=["chess", "shogi", "missoum19"])
    arguments = parser.parse_args()
    random.seed(1)
    if arguments.only != "batches":
        time_calls()
    if arguments.only != "calls":
        print("\nbatch          actions       steps/s  python-chess  ratio  two threads")
        for variant in arguments.variants:
            time_batch(variant, arguments.seconds)


if __name__ == "__main__":
    main()
