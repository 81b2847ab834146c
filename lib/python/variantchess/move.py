"""Moves, lists of them, and what they do."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from ctypes import c_uint64
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, overload

from . import _abi
from ._native import as_uint64, square_or_none
from .enums import EffectKind, MoveKind
from .errors import StateError
from .pieces import Piece, PieceType
from .squares import Geometry

if TYPE_CHECKING:
    from .variant import Variant


class Move:
    """A move of one variant, apart from any position. Immutable and hashable.

    Moves come from `Game.legal_moves`, `Game.parse_move` and `Game.find_move`. To store one, store
    its text.
    """

    __slots__ = ("_argument", "_split", "_uci", "_value", "_variant")

    def __init__(self, variant: Variant, value: int, *others: object, **keywords: object) -> None:
        if others or keywords or not isinstance(variant, Geometry):
            raise TypeError(
                "a move needs its position: use game.find_move(from_square, to_square) "
                "or game.parse_move(text)"
            )
        self._fill(variant, as_uint64(value))
        self.uci()  # Refuses a number that is no move.

    def _fill(self, variant: Variant, value: int) -> None:
        self._variant = variant
        self._value = value
        self._argument = c_uint64.from_param(value)
        self._split: _abi.MoveParts | None = None
        self._uci: str | None = None

    @property
    def _parts(self) -> _abi.MoveParts:
        if self._split is None:
            self._split = _abi.move_split(self._variant._handle, self._value)
        return self._split

    @property
    def from_square(self) -> int | None:
        """None in a drop, a pass or the null move."""
        return square_or_none(self._parts.from_)

    @property
    def to_square(self) -> int | None:
        """Where the piece lands; in castling, the king. None in a pass or the null move."""
        return square_or_none(self._parts.to)

    @property
    def rook_square(self) -> int | None:
        """Where the rook starts, if this is castling."""
        return square_or_none(self._parts.rook)

    @property
    def path(self) -> list[int]:
        """The squares that the piece stands on in turn: more than two in a chain of jumps."""
        return _abi.move_path(self._variant._handle, self._value)

    @property
    def promotion(self) -> PieceType | None:
        """The type that the piece becomes."""
        return self._variant._type(self._parts.promotion)

    @property
    def drop(self) -> PieceType | None:
        """The type that leaves the hand."""
        return self._variant._type(self._parts.drop)

    @property
    def wall_square(self) -> int | None:
        """Where a move in two parts goes on to put a wall, an arrow or the duck. Since 1.1."""
        return square_or_none(self._parts.wall)

    @property
    def gate_square(self) -> int | None:
        """Where a piece enters from the hand behind the one that moves. Since 1.1."""
        return square_or_none(self._parts.gate)

    @property
    def gated(self) -> PieceType | None:
        """The type that enters there. Since 1.1."""
        return self._variant._type(self._parts.gated)

    @property
    def is_pass(self) -> bool:
        """Whether this is a legal move that moves no piece, which the null move is not.

        Since 1.1.
        """
        return bool(self) and self.to_square is None and self.kind != MoveKind.EVENT

    @property
    def kind(self) -> MoveKind:
        """Standard, but for events and Anarch's moves."""
        return MoveKind(self._parts.kind)

    @property
    def emulated(self) -> PieceType | None:
        """In Anarch, the type whose pattern the piece borrows."""
        return self._variant._type(self._parts.emulated)

    def uci(self, *, chess960: bool = False) -> str:
        """Coordinates: `e7e8q`, `P@b2`. With `chess960`, castling is always king takes rook."""
        if chess960:
            return self._text(_abi.Notation.UCI_960)
        if self._uci is None:
            self._uci = self._text(_abi.Notation.UCI)
        return self._uci

    def usi(self) -> str:
        """Shogi's coordinates: `7g7f`, `P*5e`."""
        if not self._variant.has_sfen:
            raise StateError(f"{self._variant.name} has no USI notation")
        return self._text(_abi.Notation.USI)

    def _text(self, notation: _abi.Notation) -> str:
        return _abi.move_text(self._variant._handle, self._value, notation)

    def __bool__(self) -> bool:
        """False for the null move alone."""
        return self._value != _abi.PASS

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return NotImplemented
        return self._value == other._value and self._variant == other._variant

    def __hash__(self) -> int:
        return hash(self._value)

    def __reduce__(self) -> tuple[Any, ...]:
        return Move, (self._variant, self._value)

    def __str__(self) -> str:
        return self.uci()

    def __repr__(self) -> str:
        return f"<Move {self}>"


class MoveCache(dict[int, Move]):
    """A variant's moves by their `vc_move`: finding one is several times faster than making it."""

    __slots__ = ("variant",)
    _LIMIT = 1 << 16  # The largest boards have millions of moves.

    def __init__(self, variant: Variant) -> None:
        self.variant = variant

    def __missing__(self, value: int) -> Move:
        if len(self) >= self._LIMIT:
            self.clear()
        move = self[value] = Move.__new__(Move)
        move._fill(self.variant, value)
        return move


class MoveList(Sequence[Move]):
    """A snapshot of a position's legal moves, which later moves do not change."""

    __slots__ = ("_count", "_moves", "_values")

    _count: int
    _moves: MoveCache
    _values: Any  # A list or a ctypes array, which may be longer than the count.

    def __len__(self) -> int:
        return self._count

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if type(index) is int and 0 <= index < self._count:
            return self._moves[self._values[index]]
        return list(self)[index]

    def __iter__(self) -> Iterator[Move]:
        return map(self._moves.__getitem__, self._values[: self._count])

    def __contains__(self, move: object) -> bool:
        if isinstance(move, str):
            raise TypeError("text needs a position to be a move; use Game.is_legal")
        return (
            isinstance(move, Move)
            and move._value in self._values[: self._count]
            and move._variant == self._moves.variant
        )

    def count(self, value: object = None) -> int:
        """How many moves there are, as in python-chess; or how often one is among them."""
        return self._count if value is None else int(value in self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, MoveList | list):
            return NotImplemented
        return list(self) == list(other)

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)

    def __repr__(self) -> str:
        return f"<MoveList {' '.join(map(str, self))}>"


@dataclass(frozen=True, slots=True)
class Effect:
    """What a move does to one piece. Lift every `from_square`, then fill every `to_square`.

    A square of None is the hand, or the box if the piece `becomes` nothing.
    """

    kind: EffectKind
    piece: Piece
    becomes: Piece | None
    from_square: int | None
    to_square: int | None


@dataclass(frozen=True, slots=True)
class Sprite:
    """A piece to be drawn. Its file and rank count from 0, and lie between two while it moves.

    Since 1.1.
    """

    piece: Piece
    file: float
    rank: float
    opacity: float
