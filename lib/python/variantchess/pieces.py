"""Seats, piece types and pieces. A variant makes them."""

from dataclasses import dataclass

from .enums import Direction


@dataclass(frozen=True, slots=True)
class Seat:
    """A player's place. Seats move in order from 0, and a win for team 0 is `1-0`."""

    name: str
    team: int
    direction: Direction


@dataclass(frozen=True, slots=True)
class PieceType:
    """A kind of piece. `number` counts from 1, and `movement` is in Betza notation."""

    number: int
    symbol: str
    name: str
    movement: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Piece:
    """A seat's piece. `symbol` is as in FEN: `N`, `+p`, `sK`, or `Q~` if it `was_pawn`.

    In a variant that `has_walls`, a square may hold `*`, whose type is number 0 and seat is -1.
    """

    symbol: str
    type: PieceType
    seat: int
    was_pawn: bool = False

    @property
    def is_wall(self) -> bool:
        """Whether this is a hole, a wall, an arrow or the duck, which belongs to no seat.

        Since 1.1.
        """
        return not self.type.number

    def __str__(self) -> str:
        return self.symbol

    def __repr__(self) -> str:
        return f"<Piece {self.symbol}>"
