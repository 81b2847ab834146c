"""Variants, and the catalogs that name and define them."""

import operator
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Self, cast

from . import _abi
from ._abi import VariantProperty
from ._files import FilePath
from ._native import as_bytes, exception_of
from ._picture import as_svg
from .enums import WHITE, Direction, Style
from .errors import ArgumentError, DefinitionError, VariantError
from .move import Move, MoveCache
from .pieces import Piece, PieceType, Seat
from .rulebook import Rulebook, write_rulebook
from .squares import Geometry, SquareSet


class _Types(dict[PieceType | str | int, PieceType]):
    """A variant's piece types, under every way to name them."""

    def __init__(self, variant_name: str, types: tuple[PieceType, ...]) -> None:
        self._variant_name = variant_name
        self.update({kind.name: kind for kind in reversed(types)})
        for kind in types:
            self.update(dict.fromkeys([kind, kind.number, kind.symbol, kind.symbol.lower()], kind))

    def __missing__(self, kind: object) -> PieceType:
        raise ArgumentError(f"{self._variant_name} has no piece type {str(kind)!r}")


class Variant(Geometry):
    """The rules of one game: all that is needed to draw it. Immutable, and equal by definition."""

    name: str
    """The name that programs use: `kingofthehill`."""
    title: str
    """The name that people and PGN use: `King of the Hill`."""
    seats: tuple[Seat, ...]
    piece_types: tuple[PieceType, ...]
    starts: int
    """The number of starting positions; 1 unless the game is shuffled."""
    default_start: int
    """The number of the orthodox array."""
    checks_to_win: int | None
    has_hands: bool
    has_allies: bool
    has_sfen: bool
    has_declaration: bool
    has_walls: bool
    """Whether a square may hold `wall`. Since 1.1."""
    places_walls: bool
    """Whether a move may go on to place one. Since 1.1."""
    has_passes: bool
    """Whether a legal move may move no piece. Since 1.1."""
    has_gating: bool
    """Whether a move may bring in a piece behind it. Since 1.1."""
    has_free_drops: bool
    """Whether the hands never run out. Since 1.1."""
    style: Style

    _moves: MoveCache
    _types: _Types

    def __new__(cls, name: str = "chess") -> "Variant":
        """A built-in variant. Names ignore case, spaces and hyphens."""
        return _built_in(name)

    @classmethod
    def _wrap(cls, handle: _abi.Variant) -> Self:
        def get(key: VariantProperty) -> int:
            return _abi.variant_get(handle, key)

        self = object.__new__(cls)
        self._handle = handle
        self._moves = MoveCache(self)
        self._numbers, self._names = {}, {}
        self.name = _abi.variant_name(handle)
        self.title = _abi.variant_title(handle)
        self.files = get(VariantProperty.FILES)
        self.ranks = get(VariantProperty.RANKS)
        self.seats = tuple(
            Seat(
                _abi.variant_seat_name(handle, seat),
                _abi.variant_seat_team(handle, seat),
                Direction(_abi.variant_seat_direction(handle, seat)),
            )
            for seat in range(get(VariantProperty.SEATS))
        )
        self.piece_types = tuple(
            PieceType(
                number,
                _abi.variant_piece_symbol(handle, number),
                _abi.variant_piece_name(handle, number),
                _abi.variant_piece_movement(handle, number),
            )
            for number in range(1, get(VariantProperty.PIECE_TYPES) + 1)
        )
        self._types = _Types(self.name, self.piece_types)
        self.starts = get(VariantProperty.STARTS)
        self.default_start = get(VariantProperty.DEFAULT_START)
        self.checks_to_win = get(VariantProperty.CHECKS_TO_WIN) or None
        self.has_hands = bool(get(VariantProperty.HAS_HANDS))
        self.has_allies = bool(get(VariantProperty.HAS_ALLIES))
        self.has_sfen = bool(get(VariantProperty.HAS_SFEN))
        self.has_declaration = bool(get(VariantProperty.HAS_DECLARATION))
        self.has_walls = bool(get(VariantProperty.HAS_WALLS))
        self.places_walls = bool(get(VariantProperty.PLACES_WALLS))
        self.has_passes = bool(get(VariantProperty.HAS_PASSES))
        self.has_gating = bool(get(VariantProperty.HAS_GATING))
        self.has_free_drops = bool(get(VariantProperty.HAS_FREE_DROPS))
        self.style = Style(get(VariantProperty.STYLE))
        return self

    @cached_property
    def definition(self) -> str:
        """Text for `Catalog.define` that needs no parent and gives this game again."""
        return _abi.variant_definition(self._handle)

    @property
    def piece_values(self) -> dict[PieceType, int]:
        """What each type is worth by the way it moves, in hundredths of a pawn; 0 for a king.

        Since 1.1.
        """
        return {
            kind: _abi.variant_piece_value(self._handle, kind.number) for kind in self.piece_types
        }

    @cached_property
    def wall(self) -> Piece | None:
        """What blocks a square for every seat, if anything can: a hole, an arrow, the duck...

        Since 1.1.
        """
        name = _abi.variant_wall_name(self._handle)
        return Piece("*", PieceType(0, "*", name, ""), _abi.NO_SEAT) if self.has_walls else None

    @property
    def null_move(self) -> Move:
        """The move that passes the turn, for analysis. It is never among the legal moves."""
        return self._moves[_abi.PASS]

    def piece_type(self, kind: PieceType | str | int) -> PieceType:
        """A type, given its symbol in either case, its name or its number."""
        return self._types[kind]

    def piece(self, symbol: str) -> Piece:
        """A piece, given its symbol in FEN."""
        return self._pieces[self._piece_code(symbol)]

    @cached_property
    def description(self) -> str:
        """A sentence or two about the game; empty if its definition has none. Since 1.1."""
        return _abi.variant_description(self._handle)

    @cached_property
    def parent(self) -> str | None:
        """The name of the game that it inherits from. Since 1.1."""
        return _abi.variant_parent(self._handle) or None

    @cached_property
    def warnings(self) -> list[DefinitionError]:
        """What is probably wrong with its definition, though it can be played. Since 1.1."""
        records = _abi.variant_warnings(self._handle)
        return [cast(DefinitionError, exception_of(record)) for record in records]

    def rules(self, against: "Variant | str | None" = None) -> Rulebook:
        """The rules in words; or those that differ from another game's, such as its `parent`.

        Since 1.1.
        """
        base = None if against is None else as_variant(against)._handle
        return write_rulebook(self._handle, base, self.piece_types)

    def piece_svg(self, piece: Piece | str, *, orientation: int = WHITE) -> str:
        """A piece's art, as a seat sees it. Since 1.1."""
        return _abi.variant_piece_svg(
            self._handle, self._piece_code(piece), self._seat(orientation)
        )

    def moves_svg(self, piece: Piece | str, *, size: int | None = None) -> str:
        """A diagram of a piece's moves. Since 1.1."""
        return as_svg(_abi.picture_from_piece(self._handle, self._piece_code(piece)), size)

    def moves_text(self, piece: Piece | str) -> str:
        """The same as text: `*` where it moves or captures, `o` only moves, `x` only captures.

        Since 1.1.
        """
        return _abi.picture_text(_abi.picture_from_piece(self._handle, self._piece_code(piece)))

    def piece_squares(self, piece: Piece | str) -> dict[str, SquareSet]:
        """The squares in a piece's rules: `mobility`, `drop`, `promotion`, `double-step`...

        Since 1.1.
        """
        code = self._piece_code(piece)
        return {
            str(key): SquareSet(self, _abi.variant_piece_squares(self._handle, code, key))
            for key in _abi.PieceSquares
        }

    def regions(self, seat: int) -> dict[str, list[int]]:
        """A seat's squares in each named region: `hill`, `palace`, `promotion`..."""
        handle, seat = self._handle, self._seat(seat)
        return {
            _abi.variant_region_name(handle, n): _abi.variant_region_squares(handle, n, seat)
            for n in range(_abi.variant_get(handle, VariantProperty.REGIONS))
        }

    def _seat(self, seat: int) -> int:
        if type(seat) is int and 0 <= seat < 2:
            return seat
        if isinstance(seat, bool):
            # python-chess's WHITE is True, which would silently name Black here.
            raise TypeError("a seat is a number from 0, such as variantchess.WHITE, not a bool")
        if not 0 <= operator.index(seat) < len(self.seats):
            raise ArgumentError(f"{self.name} has seats 0 to {len(self.seats) - 1}, not {seat}")
        return int(seat)

    def _type(self, number: int) -> PieceType | None:
        return self.piece_types[number - 1] if number else None

    @cached_property
    def _pieces(self) -> dict[int, Piece]:
        """Every piece, by its `vc_piece`."""
        pieces = {_abi.WALL: self.wall} if self.wall else {}
        for number, seat in enumerate(self.seats):
            for kind in self.piece_types:
                if len(self.seats) > 2:
                    symbol = seat.name[0].lower() + kind.symbol
                else:
                    symbol = kind.symbol.lower() if number else kind.symbol
                code = number << 16 | kind.number
                pieces[code] = Piece(symbol, kind, number)
                pieces[code | _abi.PIECE_WAS_PAWN] = Piece(symbol + "~", kind, number, True)
        return pieces

    @cached_property
    def _codes(self) -> dict[str, int]:
        return {piece.symbol: code for code, piece in self._pieces.items()}

    def _piece_code(self, piece: Piece | str) -> int:
        if (code := self._codes.get(str(piece))) is None:
            raise ArgumentError(f"{self.name} has no piece {str(piece)!r}")
        return code

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Variant):
            return NotImplemented
        return self is other or self.definition == other.definition

    def __hash__(self) -> int:
        return hash(self.definition)

    def __reduce__(self) -> tuple[Any, ...]:
        return _defined, (self.name, self.definition)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"Variant({self.name!r})"


class Catalog(Mapping[str, Variant]):
    """The games on offer, by name: the built-in ones, and any that you define.

    `portable` ignores this CPU's extra instructions, and `grid` plays 8x8 games on the general
    board. Both are for testing and measuring: results are the same.
    """

    def __init__(self, definitions: str = "", *, portable: bool = False, grid: bool = False):
        self._handle = _abi.catalog_new(None)
        self._options = {"portable": portable, "grid": grid}
        self._texts: list[bytes] = []
        self._variants: dict[str, Variant] = {}
        _abi.catalog_set(self._handle, _abi.CatalogOption.PORTABLE, portable)
        _abi.catalog_set(self._handle, _abi.CatalogOption.GRID, grid)
        if definitions:
            self.define(definitions)

    def define(self, text: str | bytes) -> None:
        """Adds the games of a text in `variants.ini` format. Their names shadow earlier ones.

        A game with a fault of its own raises `VariantError` when it is asked for.
        """
        data = as_bytes(text)
        _abi.catalog_define(self._handle, data, len(data))
        self._texts.append(data)
        self._variants = {}

    def load(self, path: FilePath) -> None:
        """Adds the games of a file, as `define` does."""
        self.define(Path(path).read_bytes())

    def definition_lines(self) -> dict[str, int]:
        """The games that are not built in, each with the line where its definition begins."""
        lines = {name: _abi.catalog_line(self._handle, index) for index, name in enumerate(self)}
        return {name: line for name, line in lines.items() if line}

    def families(self) -> dict[str, str]:
        """Each game's family. A defined game has its parent's, or `""`. Since 1.1."""
        return {name: _abi.catalog_family(self._handle, index) for index, name in enumerate(self)}

    def aliases(self) -> dict[str, list[str]]:
        """The games that have other names, each with those names. Since 1.1."""
        texts = {name: _abi.catalog_aliases(self._handle, index) for index, name in enumerate(self)}
        return {name: text.split(",") for name, text in texts.items() if text}

    def __getitem__(self, name: str) -> Variant:
        variants = self._variants
        if name not in variants:
            variants[name] = Variant._wrap(_abi.catalog_variant(self._handle, name))
        return variants[name]

    def __iter__(self) -> Iterator[str]:
        return iter([_abi.catalog_name(self._handle, index) for index in range(len(self))])

    def __len__(self) -> int:
        return _abi.catalog_count(self._handle)

    def __getstate__(self) -> tuple[dict[str, bool], list[bytes]]:
        return self._options, self._texts

    def __setstate__(self, state: tuple[dict[str, bool], list[bytes]]) -> None:
        options, texts = state
        Catalog.__init__(self, portable=options["portable"], grid=options["grid"])
        for text in texts:
            self.define(text)


def as_variant(variant: Variant | str) -> Variant:
    """A variant, given itself or the name of a built-in one."""
    if isinstance(variant, Variant):
        return variant
    if isinstance(variant, str):
        return _built_in(variant)
    raise TypeError(f"expected a Variant or its name, not {type(variant).__name__}")


def variant_of(game: _abi.Game) -> Variant:
    """A variant equal to the game's own, which it only lends."""
    borrowed = _abi.game_variant(game)
    return _defined(_abi.variant_name(borrowed), _abi.variant_definition(borrowed))


def saved_variant(saved: bytes) -> Variant:
    """The variant that a saved game names after its signature and format number."""
    name, definition, _ = saved[len(b"VCSG\1") :].split(b"\0", 2)
    return _defined(name.decode(), definition.decode()) if definition else _built_in(name.decode())


def catalog_for(variant: Variant) -> Catalog | None:
    """A catalog that has a variant by its name; None if the built-in games do."""
    return None if _is_built_in(variant.name, variant.definition) else Catalog(variant.definition)


def _is_built_in(name: str, definition: str) -> bool:
    """Whether a definition is that of the built-in game with this name."""
    try:
        return _built_in(name).definition == definition
    except VariantError:
        return False


@lru_cache(maxsize=256)
def _built_in(name: str) -> Variant:
    return Variant._wrap(_abi.variant_new(name))


@lru_cache(maxsize=32)
def _defined(name: str, definition: str) -> Variant:
    return _built_in(name) if _is_built_in(name, definition) else Catalog(definition)[name]
