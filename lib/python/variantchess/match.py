"""Series of games between two players."""

from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

from . import _abi
from ._abi import MatchOption
from ._background import Guard, Relay
from ._native import as_int32
from .clock import TimeControl
from .enums import Reason
from .errors import MoveError
from .game import Game
from .move import Move
from .searcher import Line, Searcher
from .variant import Variant, as_variant


class MatchGame(Game):
    """The copy of a game that a player is asked to move in."""

    number: int
    """The game's place in the match, from 0."""
    worker: int
    """Which of the match's threads plays it, from 0. Each plays one game at a time."""


Player: TypeAlias = Searcher | Callable[[MatchGame], Move | str | Line | None] | None
"""A searcher, whose settings are copied; a function; or None, which moves at random."""


@dataclass(frozen=True, slots=True)
class Standing:
    """The state of a match, from the first player's side. Intervals are 95%."""

    wins: int
    draws: int
    losses: int
    white_wins: int
    """Games won by team 0, whoever played it."""
    plies: int
    """The length of all the games together."""
    score: float
    """From 0 to 1."""
    score_interval: tuple[float, float]
    elo: float
    """The score as a rating lead; infinite at 0 and 1."""
    elo_interval: tuple[float, float]
    is_better: bool | None
    """The verdict of the sequential test; None while it is undecided."""
    log_likelihood: float
    """That test's ratio, which decides at 2.94 either way."""
    endings: dict[Reason, int]
    distinct_games: int = 0
    """Games that repeat no other. Only these narrow the intervals and move the test. Since 1.1."""

    @property
    def games(self) -> int:
        """How many have been played."""
        return self.wins + self.draws + self.losses

    def __str__(self) -> str:
        low, high = self.elo_interval
        elo = f"{self.elo:+.0f} Elo ({low:+.0f} to {high:+.0f})"
        repeats = (
            f", {self.distinct_games} distinct" if 0 < self.distinct_games < self.games else ""
        )
        return f"+{self.wins} ={self.draws} -{self.losses}, {elo}{repeats}"


@dataclass(frozen=True, slots=True)
class PlayedGame:
    """A finished game of a match."""

    number: int
    """Its place in the match, from 0. On several threads, games may finish out of order."""
    white: int
    """The player of team 0: 0 for the first, 1 for the second."""
    game: Game
    standing: Standing
    """The match, with this game counted."""


class Match:
    """Games between two players, in pairs from one opening with the sides swapped.

    A function as a player gets a copy of the game, on one of the match's threads. It forfeits by
    returning None or an illegal move; an exception ends the match and is raised to its caller.

    Args:
        games: At most this many.
        threads: Games played at once.
        seed: Decides openings and random moves.
        openings: Games to start from. Without any, `random_plies` random moves open each pair.
        time_control: For every game, run by the real clock.
        max_plies: A game this long is adjudicated a draw.
        resign_score: Adjudicates a win when both players keep seeing this lead.
        sequential: The first player's Elo lead if it is no better, and if it is better. The match
            stops as soon as a sequential test decides between the two, at 5%.
    """

    def __init__(
        self,
        variant: Variant | str,
        first: Player,
        second: Player,
        *,
        games: int = 100,
        threads: int = 1,
        seed: int = 0,
        openings: Iterable[Game] = (),
        random_plies: int = 4,
        time_control: TimeControl | None = None,
        max_plies: int = 600,
        resign_score: int | None = None,
        sequential: tuple[int, int] | None = None,
    ) -> None:
        self._variant = as_variant(variant)
        self._handle = handle = _abi.match_new(self._variant._handle)
        self._guard = Guard("the match is being played")
        options = {
            MatchOption.GAMES: games,
            MatchOption.THREADS: threads,
            MatchOption.SEED: seed,
            MatchOption.RANDOM_PLIES: random_plies,
            MatchOption.MAX_PLIES: max_plies,
            MatchOption.RESIGN_SCORE: resign_score or 0,
        }
        if sequential is not None:
            options[MatchOption.SEQUENTIAL] = True
            options[MatchOption.ELO_LOW], options[MatchOption.ELO_HIGH] = sequential
        for key, value in options.items():
            _abi.match_set(handle, key, value)
        if time_control is not None:
            _abi.match_set_time_control(handle, time_control._pack())
        for opening in openings:
            _abi.match_add_opening(handle, opening._handle)

        self._functions = {}
        for number, player in enumerate([first, second]):
            if isinstance(player, Searcher):
                with player._guard.lock:
                    player._guard.check()
                    player._prepare({})
                    _abi.match_set_searcher(handle, number, player._handle)
            elif callable(player):
                self._functions[number] = player
            elif player is not None:
                raise TypeError(f"a player is a Searcher, a function or None, not {player!r}")

    def run(self) -> Standing:
        """Plays the whole match afresh. Ctrl-C ends it, and leaves the `standing` so far."""
        for _ in self.play():
            pass
        return self.standing()

    def play(self) -> Generator[PlayedGame, None, None]:
        """Plays the match afresh, and yields each game as it ends. Leaving the loop stops it."""
        relay: Relay[PlayedGame] = Relay(self.stop)

        def report(match: _abi.Match, number: int, white: int, game: _abi.Game) -> int:
            copy = Game._wrap(_abi.game_copy(game), self._variant)
            return not relay.send(PlayedGame(number, white, copy, _standing(match)))

        def work() -> None:
            players = {
                number: _abi.PlayerCallback(relay.shield(self._asker(function)))
                for number, function in self._functions.items()
            }
            with self._guard.in_background():
                for number, player in players.items():
                    _abi.match_set_player(self._handle, number, player, None)
                _abi.match_run(self._handle, _abi.GameCallback(relay.shield(report)), None)

        return relay.run(work)

    def stop(self) -> None:
        """Ends the running match soon, dropping unfinished games. Any thread may call this."""
        _abi.match_stop(self._handle)

    def standing(self) -> Standing:
        """The result of the latest run. During one, each `PlayedGame` has it instead."""
        with self._guard.lock:
            self._guard.check()
            return _standing(self._handle)

    def _asker(self, function: Callable[[MatchGame], Any]) -> Callable[..., int]:
        def ask(worker: int, number: int, game: _abi.Game, result: Any) -> int:
            copy = MatchGame._wrap(_abi.game_copy(game), self._variant)
            copy.number, copy.worker = number, worker
            choice = function(copy)
            if choice is None:
                return 1
            if isinstance(choice, Line):
                result.contents.score = as_int32(choice.score)
                result.contents.mate = as_int32(choice.mate or 0)
                choice = choice.move
            try:
                # The function may have left moves on its copy.
                result.contents.move = Game._wrap(game, self._variant)._own(choice)._value
            except MoveError:
                return 1
            return 0

        return ask


def _standing(match: _abi.Match) -> Standing:
    report = _abi.match_standing(match)
    return Standing(
        report.wins,
        report.draws,
        report.losses,
        report.white_wins,
        report.plies,
        report.score,
        (report.score_low, report.score_high),
        report.elo,
        (report.elo_low, report.elo_high),
        report.verdict > 0 if report.verdict else None,
        report.log_likelihood,
        {reason: count for reason in Reason if (count := _abi.match_endings(match, reason))},
        report.distinct_games,
    )
