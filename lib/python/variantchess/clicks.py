"""Turning a player's clicks into a move of any game."""

from ctypes import byref
from typing import Literal, TypeAlias

from . import _abi
from ._native import square_or_none
from .game import Game
from .move import Move
from .pieces import PieceType

Click: TypeAlias = int | PieceType | Literal["pass"]


class Selection:
    """The part of a move that a player has entered in a game. Since 1.1.

    A click is on a square, on a `PieceType` in hand or offered as a choice, or on `"pass"`. A move
    is its piece, the squares that it goes to, and then whatever is left to choose.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self._clicks = _abi.Selection()

    def click(self, click: Click | str) -> Move | None:
        """The move, once it is whole; it is not played. `MoveError` says why a click is refused."""
        variant = self.game.variant
        if isinstance(click, PieceType):
            number = _abi.Click.TYPE + variant.piece_type(click).number
        else:
            number = _abi.Click.PASS if click == "pass" else variant.square(click)
        is_whole = _abi.game_click(self.game._handle, byref(self._clicks), number)
        return variant._moves[self._clicks.move] if is_whole else None

    @property
    def first(self) -> Click | None:
        """The click that began the move, if one is begun."""
        return self._read(self._clicks.first) if self._clicks.count else None

    @property
    def last(self) -> int | None:
        """The latest square among its clicks."""
        return square_or_none(self._clicks.last) if self._clicks.count else None

    def next_clicks(self) -> list[Click]:
        """The clicks that lead on to a legal move."""
        return list(map(self._read, _abi.game_next_clicks(self.game._handle, byref(self._clicks))))

    def clear(self) -> None:
        """Starts again, as it must when the position changes."""
        self._clicks.count = 0

    def _read(self, number: int) -> Click:
        if number > _abi.Click.TYPE:
            return self.game.variant.piece_types[number - _abi.Click.TYPE - 1]
        return "pass" if number == _abi.Click.PASS else number
