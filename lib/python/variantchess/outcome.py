"""How games end."""

from dataclasses import dataclass
from typing import NamedTuple

from . import _abi
from .enums import BLACK, WHITE, Reason

WINNERS: dict[int, int] = {_abi.Result.WHITE_WINS: WHITE, _abi.Result.BLACK_WINS: BLACK}


class Chances(NamedTuple):
    """How a game is likely to end for the side to move. They sum to 1. Since 1.1."""

    win: float
    draw: float
    loss: float


@dataclass(frozen=True, slots=True)
class Outcome:
    """The end of a game. `winner` is a team, `WHITE` (which is 0) or `BLACK`; None in a draw."""

    reason: Reason
    winner: int | None

    def result(self) -> str:
        """`1-0`, `0-1` or `1/2-1/2`."""
        results = {team: result for result, team in WINNERS.items()}
        return _abi.result_name(_abi.Result.DRAW if self.winner is None else results[self.winner])

    def __str__(self) -> str:
        return f"{self.result()} ({self.reason})"
