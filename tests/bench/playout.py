"""Random playouts from Python, written the natural way, beside python-chess in the same run."""

import argparse
import random
import time
from collections.abc import Callable

import chess

import variantchess

MAX_PLIES = 200


def ours_to_no_moves() -> int:
    game = variantchess.Game()
    plies = 0
    while plies < MAX_PLIES and (moves := game.legal_moves):
        game.push(random.choice(moves))
        plies += 1
    return plies


def theirs_to_no_moves() -> int:
    board = chess.Board()
    plies = 0
    while plies < MAX_PLIES and (moves := list(board.legal_moves)):
        board.push(random.choice(moves))
        plies += 1
    return plies


def ours_to_outcome() -> int:
    game = variantchess.Game(fide_draws=True)  # Ends games when python-chess does.
    plies = 0
    while not game.is_game_over():
        game.push(random.choice(game.legal_moves))
        plies += 1
    return plies


def theirs_to_outcome() -> int:
    board = chess.Board()
    plies = 0
    while not board.is_game_over():
        board.push(random.choice(list(board.legal_moves)))
        plies += 1
    return plies


def compare(playouts: list[Callable[[], int]], seconds: float) -> list[float]:
    """Plies a second of processor time. Short turns spread the machine's moods over both."""
    plies, spent = [0] * len(playouts), [0.0] * len(playouts)
    while min(spent) < seconds:
        turn = spent.index(min(spent))
        start = time.process_time()
        while time.process_time() < start + 0.02:
            plies[turn] += playouts[turn]()
        spent[turn] += time.process_time() - start
    return [count / total for count, total in zip(plies, spent, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2, help="for each library and loop")
    seconds = parser.parse_args().seconds
    random.seed(1)
    print(f"{'plies a second':32}{'variantchess':>14}{'python-chess':>14}{'ratio':>7}")
    for name, playouts in {
        f"until no move, or {MAX_PLIES} plies": [ours_to_no_moves, theirs_to_no_moves],
        "until is_game_over()": [ours_to_outcome, theirs_to_outcome],
    }.items():
        ours, theirs = compare(list(playouts), seconds)
        print(f"{name:32}{ours:14,.0f}{theirs:14,.0f}{ours / theirs:7.1f}")


if __name__ == "__main__":
    main()
