"""Squares, and sets of them."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from collections.abc import Set as AbstractSet
from itertools import product
from math import gcd
from typing import Any

from . import _abi
from .errors import ArgumentError

_KNIGHT_LEAPS = [leap for leap in product((-2, -1, 1, 2), repeat=2) if abs(leap[0]) != abs(leap[1])]


class Geometry:
    """A variant's squares. Each is `rank * files + file`; whatever takes one takes its name too."""

    files: int
    ranks: int

    _handle: _abi.Variant
    _numbers: dict[str, int]
    _names: dict[int, str]

    @property
    def squares(self) -> range:
        """Every square, from a1 along the ranks."""
        return range(self.files * self.ranks)

    def square(self, square: int | str) -> int:
        """The number of a square, given its name or its number."""
        if type(square) is int and 0 <= square < self.files * self.ranks:
            return square
        if isinstance(square, str):
            if square not in self._numbers:
                self._numbers[square] = _abi.variant_parse_square(self._handle, square).value
            return self._numbers[square]
        number = operator.index(square)
        if not 0 <= number < self.files * self.ranks:
            raise ArgumentError(f"there is no square {number} on a {self.files}x{self.ranks} board")
        return number

    def square_at(self, file: int, rank: int) -> int:
        """The square on a file and a rank, both from 0. Since 1.1."""
        if not (0 <= file < self.files and 0 <= rank < self.ranks):
            size = f"{self.files}x{self.ranks}"
            raise ArgumentError(f"there is no file {file}, rank {rank} on a {size} board")
        return self.square(rank * self.files + file)

    def square_name(self, square: int | str) -> str:
        """A square's name: `e4`, `ab30`."""
        number = self.square(square)
        if number not in self._names:
            self._names[number] = _abi.variant_square_name(self._handle, number)
        return self._names[number]

    def square_file(self, square: int | str) -> int:
        """A square's file, from 0. Since 1.1."""
        return self.square(square) % self.files

    def square_rank(self, square: int | str) -> int:
        """A square's rank, from 0. Since 1.1."""
        return self.square(square) // self.files

    def square_mirror(self, square: int | str) -> int:
        """The square on the same file, as far from the opposite edge. Since 1.1."""
        rank, file = divmod(self.square(square), self.files)
        return (self.ranks - 1 - rank) * self.files + file

    def square_distance(self, one: int | str, other: int | str) -> int:
        """The steps that a king needs between two squares. Since 1.1."""
        files, ranks = self._offset(one, other)
        return max(abs(files), abs(ranks))

    def square_manhattan_distance(self, one: int | str, other: int | str) -> int:
        """The steps along files and ranks between two squares. Since 1.1."""
        files, ranks = self._offset(one, other)
        return abs(files) + abs(ranks)

    def square_knight_distance(self, one: int | str, other: int | str) -> int | None:
        """The leaps that a knight needs on the empty board; None if it is too small for that.

        Since 1.1.
        """
        reached = frontier = {self.square(one)}
        goal, leaps = self.square(other), 0
        while frontier and goal not in frontier:
            leaps += 1
            landings = (self._shift(square, *leap) for square in frontier for leap in _KNIGHT_LEAPS)
            frontier = {square for square in landings if square is not None} - reached
            reached = reached | frontier
        return leaps if frontier else None

    def ray(self, one: int | str, other: int | str) -> SquareSet:
        """The whole file, rank or diagonal through two squares; empty if there is none.

        Since 1.1.
        """
        files, ranks = self._offset(one, other)
        is_straight = not files or not ranks or abs(files) == abs(ranks)
        return self._line(self.square(one), files, ranks) if is_straight else SquareSet(self)

    def between(self, one: int | str, other: int | str) -> SquareSet:
        """The squares between two that share a file, rank or diagonal. Since 1.1."""
        low, high = sorted((self.square(one), self.square(other)))
        return SquareSet(self, (square for square in self.ray(one, other) if low < square < high))

    def _offset(self, one: int | str, other: int | str) -> tuple[int, int]:
        start, end, files = self.square(one), self.square(other), self.files
        return end % files - start % files, end // files - start // files

    def _shift(self, square: int, files: int, ranks: int) -> int | None:
        file, rank = square % self.files + files, square // self.files + ranks
        return (
            rank * self.files + file if 0 <= file < self.files and 0 <= rank < self.ranks else None
        )

    def _line(self, square: int, files: int, ranks: int) -> SquareSet:
        """From edge to edge, in the shortest steps that make up an offset."""
        if not (steps := gcd(files, ranks)):
            return SquareSet(self)
        reach = max(self.files, self.ranks)
        line = (
            self._shift(square, n * files // steps, n * ranks // steps)
            for n in range(-reach, reach)
        )
        return SquareSet(self, (each for each in line if each is not None))


def _operator(combine: Callable[[set[int], set[int]], set[int]]) -> Callable[[Any, Any], SquareSet]:
    def method(self: SquareSet, other: Iterable[int | str]) -> SquareSet:
        squares = combine(set(self._squares), set(map(self._variant.square, other)))
        return square_set(self._variant, sorted(squares))

    return method


class SquareSet(AbstractSet[int]):
    """Some squares of a variant's board, in rising order. Immutable, and prints as a diagram.

    `&`, `|`, `^`, `-` and comparisons take squares by number or by name. `~` gives the rest of the
    board, and `int` a mask with a bit for each square. Since 1.1.
    """

    __slots__ = ("_squares", "_variant")

    _squares: Sequence[int]

    def __init__(self, variant: Geometry, squares: Iterable[int | str] = ()) -> None:
        if not isinstance(variant, Geometry):
            raise TypeError("a set of squares needs its board: SquareSet(game.variant, squares)")
        self._variant = variant
        self._squares = sorted(set(map(variant.square, squares)))

    __and__ = __rand__ = _operator(operator.and_)
    __or__ = __ror__ = _operator(operator.or_)
    __xor__ = __rxor__ = _operator(operator.xor)
    __sub__ = _operator(operator.sub)
    __rsub__ = _operator(lambda own, other: other - own)

    def __invert__(self) -> SquareSet:
        return self ^ self._variant.squares

    def __contains__(self, square: object) -> bool:
        return (
            self._variant.square(square) if isinstance(square, str) else square
        ) in self._squares

    def __iter__(self) -> Iterator[int]:
        return iter(self._squares)

    def __reversed__(self) -> Iterator[int]:
        return reversed(self._squares)

    def __len__(self) -> int:
        return len(self._squares)

    def __int__(self) -> int:
        return sum(1 << square for square in self._squares)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, AbstractSet | list | tuple):
            return NotImplemented
        return len(other) == len(self) and self._is_among(other)

    def __le__(self, other: AbstractSet[object]) -> bool:
        return self._is_among(other) if isinstance(other, AbstractSet) else NotImplemented

    def _is_among(self, squares: Iterable[object]) -> bool:
        number = self._variant.square
        return {number(each) if isinstance(each, str) else each for each in squares} >= set(self)

    def __hash__(self) -> int:
        return hash(frozenset(self._squares))

    def __str__(self) -> str:
        squares, files, own = self._variant.squares, self._variant.files, set(self._squares)
        ranks = (squares[start : start + files] for start in reversed(squares[::files]))
        return "\n".join(" ".join(".1"[square in own] for square in rank) for rank in ranks)

    def __repr__(self) -> str:
        return f"<SquareSet {' '.join(map(self._variant.square_name, self))}".rstrip() + ">"


_new = object.__new__


def square_set(variant: Geometry, squares: Sequence[int]) -> SquareSet:
    """A set of squares that are known to be valid and in order."""
    made = _new(SquareSet)
    made._variant = variant
    made._squares = squares
    return made
