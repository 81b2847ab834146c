"""What games and setups have in common: pieces to look at."""

from abc import ABC, abstractmethod

from ._svg import Marks, Picture
from .pieces import Piece, PieceType
from .variant import Variant


class Board(ABC):
    """Pieces on squares and in hands. It prints as a diagram, and shows as a picture in Jupyter."""

    __slots__ = ("__weakref__", "_variant")

    _variant: Variant

    @abstractmethod
    def _code_at(self, square: int) -> int: ...

    @abstractmethod
    def _in_hand(self, code: int) -> int: ...

    def _codes(self) -> list[int]:
        return [self._code_at(square) for square in self._variant.squares]

    def _marks(self) -> Marks:
        return Marks()

    @property
    def variant(self) -> Variant:
        """The rules."""
        return self._variant

    def piece_at(self, square: int | str) -> Piece | None:
        """The piece on a square."""
        return self._variant._pieces.get(self._code_at(self._variant.square(square)))

    def piece_map(self) -> dict[int, Piece]:
        """The piece on each square that has one."""
        pieces = self._variant._pieces
        return {square: pieces[code] for square, code in enumerate(self._codes()) if code}

    def hand(self, seat: int) -> dict[PieceType, int]:
        """How many of each type a seat holds in hand."""
        seat = self._variant._seat(seat)
        counts = {t: self._in_hand(seat << 16 | t.number) for t in self._variant.piece_types}
        return {kind: count for kind, count in counts.items() if count}

    def svg(self, *, size: int | None = None, flipped: bool = False) -> str:
        """A picture of the board, `size` pixels wide, with no need of any other file."""
        hands = [self.hand(seat) for seat in range(len(self._variant.seats))]
        picture = Picture(self._variant, flipped=flipped)
        return picture.draw(self.piece_map(), hands, self._marks(), size)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        variant, pieces = self._variant, self.piece_map()
        cells = [str(pieces.get(square, ".")) for square in variant.squares]
        width = max(map(len, cells))
        rows = [
            " ".join(cell.rjust(width) for cell in cells[start : start + variant.files])
            for start in reversed(variant.squares[:: variant.files])
        ]
        for number, seat in enumerate(variant.seats):
            if hand := self.hand(number):
                held = " ".join(f"{n if n > 1 else ''}{kind.symbol}" for kind, n in hand.items())
                rows.append(f"{seat.name} holds {held}")
        return "\n".join(rows)
