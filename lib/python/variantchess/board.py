"""What games and setups have in common: pieces to look at."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Literal, Self

from . import _abi
from ._header import Flip, Highlight, PictureOption
from ._picture import as_svg, colour_of, highlight
from .commands import Arrow
from .enums import WHITE
from .errors import ArgumentError
from .move import Move
from .pieces import Piece, PieceType
from .squares import SquareSet
from .variant import Variant

_FLIPS = {
    "vertical": Flip.VERTICAL,
    "horizontal": Flip.HORIZONTAL,
    "diagonal": Flip.DIAGONAL,
    "anti-diagonal": Flip.DIAGONAL | Flip.VERTICAL | Flip.HORIZONTAL,
}
_FIGURINES = {
    "king": "♔♚",
    "queen": "♕♛",
    "rook": "♖♜",
    "bishop": "♗♝",
    "knight": "♘♞",
    "pawn": "♙♟",
}


class Board(ABC):
    """Pieces on squares and in hands. It prints as a diagram, and shows as a picture in Jupyter."""

    __slots__ = ("__weakref__", "_variant")

    _variant: Variant

    @abstractmethod
    def fen(self) -> str:
        """The position as FEN."""

    @abstractmethod
    def _flipped(self, flips: int) -> Self: ...

    @abstractmethod
    def _code_at(self, square: int) -> int: ...

    @abstractmethod
    def _in_hand(self, code: int) -> int: ...

    def _codes(self) -> list[int]:
        return [self._code_at(square) for square in self._variant.squares]

    @abstractmethod
    def _picture(self, *, marks: bool) -> _abi.Picture: ...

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

    def occupied(self, seat: int | None = None) -> SquareSet:
        """The squares of a seat's pieces; or with None, all that are not empty. Since 1.1."""
        seat = seat if seat is None else self._variant._seat(seat)
        pieces = self.piece_map().items()
        return SquareSet(self._variant, (s for s, piece in pieces if seat in (None, piece.seat)))

    def board_fen(self) -> str:
        """The first field of the FEN, without the hands. Since 1.1."""
        return self.fen().partition(" ")[0].partition("[")[0]

    def mirror(self) -> Self:
        """The position with its ranks reversed and the sides exchanged, as a new game or setup.

        Since 1.1.
        """
        return self._flipped(Flip.VERTICAL | Flip.SIDES)

    def flip(self, axis: Literal["vertical", "horizontal", "diagonal", "anti-diagonal"]) -> Self:
        """A new game or setup with the board turned over. The sides stay; a game must be valid.

        Since 1.1.
        """
        if axis not in _FLIPS:
            raise ArgumentError(f"a flip is one of {', '.join(_FLIPS)}; not {axis!r}")
        return self._flipped(_FLIPS[axis])

    def hand(self, seat: int) -> dict[PieceType, int]:
        """How many of each type a seat holds in hand."""
        seat = self._variant._seat(seat)
        counts = {t: self._in_hand(seat << 16 | t.number) for t in self._variant.piece_types}
        return {kind: count for kind, count in counts.items() if count}

    def svg(
        self,
        *,
        size: int | None = None,
        flipped: bool = False,
        orientation: int = WHITE,
        coordinates: bool = True,
        marks: bool = True,
        lastmove: Move | None = None,
        check: int | str | None = None,
        squares: Iterable[int | str] = (),
        fill: Mapping[int | str, str] | None = None,
        arrows: Iterable[Arrow | tuple[int | str, int | str]] = (),
    ) -> str:
        """A picture of the board, `size` pixels wide, with no need of any other file.

        It is seen from the seat `orientation`, or if `flipped` from the one opposite. A game's last
        move and checks are shown, unless `marks` is false; `lastmove` and `check` show others.
        `squares` get a dot, and those of `fill` a tint. A colour is `#rrggbb`, or green, red,
        yellow or blue. All but `size` and `flipped` are since 1.1.
        """
        if not isinstance(lastmove, Move | None):
            raise TypeError("lastmove is a Move: text needs the position before it")
        variant, picture = self._variant, self._picture(marks=marks)
        seats = len(variant.seats)
        viewer = (variant._seat(orientation) + flipped * seats // 2) % seats
        _abi.picture_set(picture, PictureOption.SEAT, viewer)
        if not coordinates:
            _abi.picture_set(picture, PictureOption.MARGIN, 0)
        highlight(picture, variant, lastmove.path if lastmove else (), Highlight.TINT)
        highlight(picture, variant, () if check is None else [check], Highlight.CHECK)
        highlight(picture, variant, squares, Highlight.TARGET)
        for square, colour in (fill or {}).items():
            highlight(picture, variant, [square], Highlight.TINT, colour)
        for tail, head, colour in (Arrow(*arrow) for arrow in arrows):
            _abi.picture_arrow(
                picture, variant.square(tail), variant.square(head), colour_of(colour)
            )
        return as_svg(picture, size)

    def _repr_svg_(self) -> str:
        return self.svg()

    def unicode(
        self,
        *,
        invert_color: bool = False,
        borders: bool = False,
        empty_square: str = "⭘",
        orientation: int = WHITE,
    ) -> str:
        """A diagram with figurines, from a seat's side. A piece that has none keeps its letters.

        Since 1.1.
        """
        variant = self._variant

        def figurine(piece: Piece) -> str:
            pair = _FIGURINES.get(piece.type.name) if len(variant.seats) == 2 else None
            return pair[piece.seat ^ invert_color] if pair else piece.symbol

        step = -1 if variant.seats[variant._seat(orientation)].team else 1
        ranks = [rank[::step] for rank in self._cells(figurine, empty_square)][::step]
        if not borders:
            return "\n".join([*map(" ".join, ranks), *self._held()])
        margin, width = len(str(variant.ranks)), len(ranks[0][0])
        rule = " " * (margin + 1) + "-" * ((width + 1) * variant.files + 1)
        lines = [rule]
        for number, rank in zip(range(variant.ranks, 0, -1)[::step], ranks, strict=True):
            lines += [f"{number:{margin}} |{'|'.join(rank)}|", rule]
        files = [variant.square_name(file)[:-1].rjust(width) for file in range(variant.files)]
        return "\n".join([*lines, " " * (margin + 2) + " ".join(files[::step]), *self._held()])

    def __str__(self) -> str:
        return "\n".join([*map(" ".join, self._cells(str, ".")), *self._held()])

    def _cells(self, write: Callable[[Piece], str], empty: str) -> list[list[str]]:
        """Texts of one width, by rank from the last."""
        pieces, files = self._variant._pieces, self._variant.files
        cells = [write(pieces[code]) if code else empty for code in self._codes()]
        width = max(map(len, cells))
        cells = [cell.rjust(width) for cell in cells]
        return [cells[start : start + files] for start in reversed(range(0, len(cells), files))]

    def _held(self) -> Iterator[str]:
        for number, seat in enumerate(self._variant.seats):
            if hand := self.hand(number):
                held = " ".join(f"{n if n > 1 else ''}{kind.symbol}" for kind, n in hand.items())
                yield f"{seat.name} holds {held}"
