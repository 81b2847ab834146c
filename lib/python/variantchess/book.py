"""Opening books."""

import random
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple, Self

from . import _abi
from ._files import FilePath, blaming, replace
from ._native import as_bytes
from .errors import ArgumentError, StateError
from .game import Game
from .move import Move
from .record import Record
from .variant import Variant, as_variant


class BookEntry(NamedTuple):
    """A legal move, and how often to play it beside the others. Since 1.1."""

    move: Move
    weight: int


class Book:
    """Weighted moves for known positions, made from a file's `bytes`. Immutable. Since 1.1.

    A book for chess is in Polyglot's format, and one for any other game in the library's own.
    """

    __slots__ = ("__weakref__", "_handle", "variant")

    def __init__(self, data: bytes, variant: Variant | str = "chess") -> None:
        if isinstance(data, str | Path):
            raise TypeError("expected a book's bytes; Book.load reads a file")
        data = as_bytes(data)
        self.variant = as_variant(variant)
        self._handle = _abi.book_load(self.variant._handle, data, len(data))

    @classmethod
    def load(cls, path: FilePath, variant: Variant | str = "chess") -> Self:
        """The book in a file."""
        with blaming(path):
            return cls(Path(path).read_bytes(), variant)

    @classmethod
    def from_records(
        cls, records: Iterable[Record], *, plies: int = 20, min_games: int = 1
    ) -> Self:
        """A book of the first `plies` of some games of one variant, such as `read_pgn` gives.

        A move weighs 2 for each game that its side won, 0 for each that it lost, and 1 for any
        other. One that was played fewer than `min_games` times is left out.
        """
        self, builder = cls.__new__(cls), None
        for record in records:
            if not isinstance(record, Record):
                raise TypeError("expected records: use Book.from_records(read_pgn(path))")
            if record._is_tags_only:
                raise StateError("a game read with tags_only has no moves for a book")
            if builder is None:
                self.variant = record.variant
                builder = _abi.book_builder_new(self.variant._handle, plies)
            _abi.book_builder_add(builder, record._handle)
        if builder is None:
            raise ArgumentError("there are no games to make a book of")
        self._handle = _abi.book_builder_finish(builder, min_games)
        return self

    def entries(self, game: Game) -> list[BookEntry]:
        """The moves for a game's position, the heaviest first."""
        entries = _abi.book_entries(self._handle, game._handle)
        return [BookEntry(game.variant._moves[entry.move], entry.weight) for entry in entries]

    def choose(self, game: Game, *, seed: int | None = None) -> Move | None:
        """One of those, drawn by its weight from `seed`, or else from the `random` module."""
        seed = random.getrandbits(64) if seed is None else seed
        value = _abi.book_choose(self._handle, game._handle, seed).value
        return game.variant._moves[value] if value else None

    def save(self, path: FilePath) -> None:
        """Writes a file. An old one stays whole until the new one takes its place."""
        replace(path, bytes(self))

    def __bytes__(self) -> bytes:
        return _abi.book_save.raw(self._handle)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Book):
            return NotImplemented
        return self.variant == other.variant and bytes(self) == bytes(other)

    def __hash__(self) -> int:
        return hash(bytes(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (bytes(self), self.variant)

    def __repr__(self) -> str:
        return f"<Book for {self.variant.name}>"
