"""Plays a short game against itself, to show that the package works."""

import argparse
import random
import sys

from . import Error, Game, Record, Searcher, __version__


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m variantchess", description=__doc__)
    parser.add_argument("variant", nargs="?", default="chess", help="the game (default: chess)")
    parser.add_argument("--seed", type=int, help="repeats an earlier game")
    parser.add_argument("--version", action="version", version=__version__)
    return parser.parse_args()


def _play(variant: str, seed: int) -> Game:
    """A full-strength White against a beginner, which makes for a short game."""
    game = Game(variant, seed=seed)
    players = [Searcher(nodes=5000), Searcher(level="beginner", nodes=5000, seed=seed)]
    for _ in range(200):
        if game.is_game_over():
            break
        team = game.variant.seats[game.turn].team
        game.push(players[team].search(game).move)
    return game


def main() -> int:
    """Prints the game as PGN, then its last position and outcome."""
    arguments = _parse_arguments()
    seed = random.randrange(10**6) if arguments.seed is None else arguments.seed
    try:
        game = _play(arguments.variant, seed)
    except Error as error:
        print(f"variantchess: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    record = Record(game)
    record.tags.update(Event=f"Self-play, seed {seed}", White="hard", Black="beginner")
    print(f"{record}{game}\n\n{game.outcome() or 'Unfinished'}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
