"""The arguments of `[%eval]`, `[%emt]`, `[%cal]` and `[%csl]`, as Python's values."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from .clock import milliseconds
from .errors import ArgumentError
from .variant import Variant

_COLOURS = {"G": "green", "R": "red", "Y": "yellow", "B": "blue"}


@dataclass(frozen=True, slots=True)
class Evaluation:
    """An `[%eval]`, which is for White whoever is to move. It has a `score` or a `mate`.

    Since 1.1.
    """

    score: int | None = None
    """In hundredths of a pawn."""
    mate: int | None = None
    """Moves to a forced win, negative for Black's."""
    depth: int | None = None

    def __post_init__(self) -> None:
        if (self.score is None) == (self.mate is None):
            raise ArgumentError("an evaluation has a score or a mate, and not both")


class Arrow(NamedTuple):
    """An arrow between two squares, or a circle on one. PGN has green, red, yellow and blue.

    Since 1.1.
    """

    tail: int | str
    head: int | str
    color: str = "green"


def read_evaluation(argument: str) -> Evaluation | None:
    """None if it cannot be read."""
    pattern = r"(?:#([+-]?\d{1,9})|([+-]?(?:\d{1,9}\.?\d*|\.\d+)))(?:,\s*(\d{1,9}))?"
    if not (match := re.fullmatch(pattern, argument)):
        return None
    mate, pawns, depth = match.groups()
    plies = int(depth) if depth else None
    if mate:
        return Evaluation(mate=int(mate), depth=plies)
    return Evaluation(round(float(pawns) * 100), depth=plies)


def write_evaluation(evaluation: Evaluation) -> str:
    """The argument of an `[%eval]`."""
    value = f"#{evaluation.mate}" if evaluation.score is None else f"{evaluation.score / 100:.2f}"
    return value if evaluation.depth is None else f"{value},{evaluation.depth}"


def read_elapsed(argument: str) -> float | None:
    """The seconds of an `[%emt]`, which may lack hours and minutes."""
    match = re.fullmatch(r"(?:(?:(\d{1,9}):)?(\d{1,9}):)?(\d{1,9}(?:\.\d*)?)", argument)
    return int(match[1] or 0) * 3600 + int(match[2] or 0) * 60 + float(match[3]) if match else None


def write_elapsed(seconds: float) -> str:
    """The argument of an `[%emt]`."""
    minutes, rest = divmod(milliseconds(seconds), 60_000)
    return f"{minutes // 60}:{minutes % 60:02}:{rest / 1000:06.3f}".rstrip("0").rstrip(".")


def read_arrows(arguments: str, variant: Variant) -> list[Arrow]:
    """Those that are on the board."""
    arrows = []
    for colour, tail, head in re.findall(r"\b([GRYB])([a-z]+\d+)([a-z]+\d+)?\b", arguments):
        with suppress(ArgumentError):
            squares = variant.square(tail), variant.square(head or tail)
            arrows.append(Arrow(*squares, _COLOURS[colour]))
    return arrows


def write_arrows(arrows: list[Arrow], variant: Variant) -> dict[str, str | None]:
    """The arguments of `[%csl]` and `[%cal]`, by name."""
    listed: dict[str, list[str]] = {"csl": [], "cal": []}
    for arrow in arrows:
        if arrow.color not in _COLOURS.values():
            raise ArgumentError(f"PGN has {', '.join(_COLOURS.values())}, not {arrow.color!r}")
        tail, head = variant.square_name(arrow.tail), variant.square_name(arrow.head)
        name, squares = ("csl", tail) if tail == head else ("cal", tail + head)
        listed[name].append(arrow.color[0].upper() + squares)
    return {name: ",".join(items) or None for name, items in listed.items()}
