"""Time controls and clocks. Times are in seconds, and are kept to the millisecond."""

import math
from dataclasses import dataclass
from typing import Self

from . import _abi
from ._native import as_int32, as_int64
from .errors import ArgumentError


def milliseconds(seconds: float) -> int:
    """A time in the library's unit."""
    if not math.isfinite(seconds) or seconds < 0:
        raise ArgumentError(f"{seconds} is not a length of time")
    return as_int64(round(seconds * 1000))


@dataclass(frozen=True, slots=True)
class TimeControl:
    """How much time a player has."""

    base: float
    """The main time."""
    increment: float = 0
    """Added after each move."""
    delay: float = 0
    """Passes on each move before the main time runs."""
    byoyomi: float = 0
    """The time for each move once the main time is gone."""
    moves_per_period: int | None = None
    """`base` is added after every so many moves."""

    def _pack(self) -> _abi.TimeControl:
        return _abi.TimeControl(
            base=milliseconds(self.base),
            increment=milliseconds(self.increment),
            delay=milliseconds(self.delay),
            byoyomi=milliseconds(self.byoyomi),
            moves_per_period=as_int32(self.moves_per_period or 0),
        )

    @classmethod
    def _unpack(cls, control: _abi.TimeControl) -> Self:
        return cls(
            control.base / 1000,
            control.increment / 1000,
            control.delay / 1000,
            control.byoyomi / 1000,
            control.moves_per_period or None,
        )


@dataclass(frozen=True, slots=True)
class Clock:
    """One seat's clock."""

    remaining: float
    """The main time left."""
    until_flag: float
    """The time left for this move, with delay and byoyomi."""
    moves_to_go: int | None
    """Moves until the next period."""
