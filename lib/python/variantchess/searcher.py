"""The computer player."""

from collections.abc import Callable, Generator, Iterable, Sequence
from ctypes import c_uint64
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeAlias, TypedDict, TypeVar, Unpack

from . import _abi
from ._abi import SearcherOption
from ._background import Guard, Relay
from ._native import member
from .book import Book
from .clock import milliseconds
from .enums import Mark, PlayStyle
from .errors import ArgumentError
from .game import Game
from .move import Move
from .network import Network
from .record import Record
from .review import Review
from .solver import Solver
from .variant import Variant

Read = TypeVar("Read")
Written = TypeVar("Written")

_NetworkChoice: TypeAlias = Network | Literal["builtin"] | None

# The library keeps these apart from its numbered options.
_Key: TypeAlias = SearcherOption | Literal["book", "tables"]
_Packed: TypeAlias = int | Network | Book | Solver | None

# Ctrl-C is heard between steps.
_STEP_MICROSECONDS = 20_000


@dataclass(frozen=True, slots=True)
class Line:
    """What a search has found about one move."""

    move: Move
    """A legal move, however early the search was stopped."""
    score: int
    """For the side to move, in hundredths of a pawn."""
    mate: int | None
    """Moves to a forced win, negative for a loss."""
    pv: tuple[Move, ...]
    """The moves that the search expects, from `move` on."""
    depth: int
    selective_depth: int
    nodes: int
    time: float
    """Seconds spent searching."""
    hash_full: float
    """The share of the table in use, from 0 to 1."""


class Settings(TypedDict, total=False):
    """The keywords of a `Searcher` and its searches. Each is also an attribute of the searcher."""

    level: int | str
    depth: int | None
    nodes: int | None
    time: float | None
    infinite: bool
    seed: int
    hash_mib: int
    threads: int
    multipv: int
    overhead: float
    network: _NetworkChoice
    book: Book | None
    tables: Solver | None
    variety: int
    style: PlayStyle | str
    elo: int | None


class _Setting(Generic[Read, Written]):
    def __init__(
        self,
        key: _Key,
        unpack: Callable[[Any], Read],
        pack: Callable[[Written], _Packed],
        description: str,
    ) -> None:
        self.key: _Key = key
        self.unpack = unpack
        self.pack = pack
        self.__doc__ = description

    def __get__(self, searcher: "Searcher", owner: type) -> Read:
        return self if searcher is None else self.unpack(searcher._values[self.key])

    def __set__(self, searcher: "Searcher", value: Written) -> None:
        with searcher._guard.lock:
            searcher._guard.check()
            searcher._set(self.key, packed := self.pack(value))
            searcher._values[self.key] = packed


def _number(key: SearcherOption, description: str) -> _Setting[int, int]:
    return _Setting(key, int, lambda number: number, description)


def _limit(key: SearcherOption, description: str) -> _Setting[int | None, int | None]:
    def pack(limit: int | None) -> int:
        if limit is not None and limit <= 0:
            raise ArgumentError(f"a limit is above 0, or None for no limit; not {limit}")
        return limit or 0

    return _Setting(key, lambda limit: limit or None, pack, description)


def _attachment(
    key: _Key, kind: type[Read], description: str
) -> _Setting[Read | None, Read | None]:
    def pack(value: Any) -> Any:
        if value is not None and not isinstance(value, kind):
            raise TypeError(f"expected a {kind.__name__} or None, not {value!r}")
        return value

    return _Setting(key, pack, pack, description)


def _pack_level(level: int | str) -> int:
    return _abi.level_parse(level).value if isinstance(level, str) else level


def _pack_time(seconds: float | None) -> int:
    # To the library 0 is no limit, so a time that rounds to it must not.
    return 0 if seconds is None else max(1, milliseconds(seconds))


def _pack_network(network: _NetworkChoice) -> int | Network:
    if isinstance(network, Network):
        return network
    if network not in ("builtin", None):
        raise TypeError(f"expected a Network, 'builtin' or None, not {network!r}")
    return network is not None


def _unpack_network(packed: int | Network) -> _NetworkChoice:
    if isinstance(packed, Network):
        return packed
    return "builtin" if packed else None


class Searcher:
    """A computer player for any variant, with its settings and its memory of positions.

    The first limit reached ends a search. With no limit it budgets its time from the game's clock,
    and with no clock it takes a second at most. Settings given to a search are for that one only.

    Other threads run during a search, and Ctrl-C ends it. Threads that share a searcher take turns.
    """

    __slots__ = ("__weakref__", "_guard", "_handle", "_values", "_variant")

    level = _Setting(
        SearcherOption.LEVEL, int, _pack_level, "1 to 20, `beginner`, `intermediate` or `hard`."
    )
    depth = _limit(SearcherOption.DEPTH, "A limit in plies.")
    nodes = _limit(SearcherOption.NODES, "A limit in positions. On one thread, it repeats exactly.")
    time: _Setting[float | None, float | None] = _Setting(
        SearcherOption.TIME, lambda time: time / 1000 or None, _pack_time, "A limit in seconds."
    )
    infinite: _Setting[bool, bool] = _Setting(
        SearcherOption.INFINITE, bool, int, "Sets the limits and the clock aside."
    )
    seed = _number(
        SearcherOption.SEED, "Decides the choices of the weaker levels, and of `variety`."
    )
    variety: _Setting[int, int] = _Setting(
        SearcherOption.VARIETY,
        int,
        lambda margin: _abi.SearcherValue.USUAL_VARIETY if margin is True else margin,
        "Picks by chance among moves within so many hundredths of a pawn; True is 20, which suits "
        "people. Since 1.1.",
    )
    style: _Setting[PlayStyle, PlayStyle | str] = _Setting(
        SearcherOption.STYLE,
        PlayStyle,
        lambda style: member(PlayStyle, style),
        "`balanced`, `bold` or `solid`. Since 1.1.",
    )
    elo: _Setting[int | None, int | None] = _Setting(
        SearcherOption.ELO,
        lambda elo: elo or None,
        lambda elo: 0 if elo is None else elo,
        "A rating to play at, in place of the level. Since 1.1.",
    )
    book = _attachment(
        "book", Book, "While it has moves for a position, `search` plays one at once. Since 1.1."
    )
    tables = _attachment(
        "tables", Solver, "Its tables, as they are when a search starts, guide it. Since 1.1."
    )
    hash_mib = _number(SearcherOption.HASH, "The size of the table of positions.")
    threads = _number(SearcherOption.THREADS, "How many threads search.")
    multipv = _number(SearcherOption.LINES, "How many best moves to find.")
    overhead: _Setting[float, float] = _Setting(
        SearcherOption.OVERHEAD,
        lambda time: time / 1000,
        milliseconds,
        "Seconds kept back from the clock on each move.",
    )
    network = _Setting(
        SearcherOption.NETWORKS,
        _unpack_network,
        _pack_network,
        "A `Network`; None for the hand-written evaluation; or `builtin`, which is the game's "
        "built-in network at level 20 if it has one, and otherwise like None.",
    )

    def __init__(self, **settings: Unpack[Settings]) -> None:
        self._handle = _abi.searcher_new(None)
        self._guard = Guard("the searcher is busy with an analysis or a review")
        self._variant: Variant | None = None  # Of the search that `lines` reports.
        defaults: dict[_Key, _Packed] = {
            key: _abi.searcher_get(self._handle, key).value for key in SearcherOption
        }
        self._values: dict[_Key, _Packed] = {"book": None, "tables": None}
        self._values |= defaults | _pack(settings)
        self._prepare({})

    def search(
        self, game: Game, moves: Iterable[Move | str] | None = None, **settings: Unpack[Settings]
    ) -> Line:
        """Searches to the end and returns the best line, among `moves` if they are given."""
        values = _legal_values(game, moves)
        with self._guard.lock:
            self._guard.check()
            self._start(game, values, settings)
            try:
                while _abi.searcher_step(self._handle, _STEP_MICROSECONDS):
                    pass
            except BaseException:
                self.stop()
                _abi.searcher_step(self._handle, 0)
                raise
            return self._lines(game.variant)[0]

    def analysis(
        self, game: Game, moves: Iterable[Move | str] | None = None, **settings: Unpack[Settings]
    ) -> Generator[list[Line], None, None]:
        """Searches, and yields the best lines after each depth. Leaving the loop ends the search.

        Until then the searcher refuses other work, and changes to its settings.
        """
        game = game.copy()
        values = _legal_values(game, moves)
        relay: Relay[list[Line]] = Relay(self.stop)

        def report(_searcher: _abi.Searcher) -> int:
            return not relay.send(self._lines(game.variant))

        def work() -> None:
            progress = _abi.ProgressCallback(relay.shield(report))
            with self._guard.in_background():
                self._prepare(settings, values)
                _abi.searcher_on_progress(self._handle, progress, None)
                try:
                    _abi.searcher_run(self._handle, game._handle)
                    self._variant = game.variant
                finally:
                    _abi.searcher_on_progress(self._handle, _abi.ProgressCallback(), None)

        return relay.run(work)

    def start(self, game: Game, moves: Iterable[Move | str] | None = None) -> None:
        """Begins a search of a copy of the game, which runs only inside `step`."""
        values = _legal_values(game, moves)
        with self._guard.lock:
            self._guard.check()
            self._start(game, values, {})

    def step(self, seconds: float) -> bool:
        """Searches for about so long. True while there is more to do."""
        if not seconds > 0:
            raise ArgumentError(f"a step lasts more than 0 seconds, not {seconds}")
        left = seconds * 1e6
        with self._guard.lock:
            self._guard.check()
            while left > 0:
                if not _abi.searcher_step(self._handle, max(1, int(min(left, _STEP_MICROSECONDS)))):
                    return False
                left -= _STEP_MICROSECONDS
        return True

    def stop(self) -> None:
        """Ends the running search soon. Any thread may call this at any time."""
        _abi.searcher_stop(self._handle)

    def lines(self) -> list[Line]:
        """The results of the latest search so far, best first."""
        with self._guard.lock:
            self._guard.check()
            return [] if self._variant is None else self._lines(self._variant)

    def clear(self) -> None:
        """Ends any search and forgets what earlier ones learnt. Settings stay."""
        with self._guard.lock:
            self._guard.check()
            _abi.searcher_clear(self._handle)

    def evaluate(self, game: Game) -> int:
        """Judges a position without searching: for the side to move, in hundredths of a pawn."""
        with self._guard.lock:
            self._guard.check()
            # The latest search may have had its own settings, and these two choose the evaluation.
            for key in (SearcherOption.LEVEL, SearcherOption.NETWORKS):
                self._set(key, self._values[key])
            return _abi.searcher_evaluate(self._handle, game._handle).value

    def review(self, game: Game, move: Move | str, **settings: Unpack[Settings]) -> Review:
        """Judges a legal move of the game's position, at full strength within the limits."""
        game = game.copy()
        played = game._legal(move)
        reviews: list[_abi.Review] = []

        def work() -> None:
            with self._guard.in_background():
                self._prepare(settings)
                self._variant = None
                reviews.append(_abi.review_move(self._handle, game._handle, played._value))

        list(Relay[object](self.stop).run(work))
        [review] = reviews
        return Review(
            played,
            Mark(review.mark),
            review.loss,
            review.score,
            review.mate or None,
            game.variant._moves[review.best],
            review.best_score,
        )

    def annotate(self, record: Record, **settings: Unpack[Settings]) -> list[Review]:
        """Reviews each move of a record's main line, and writes the reviews into it."""
        game, reviews = record.root.game(), []
        for node, move in zip(list(record.mainline()), record.mainline_moves(), strict=True):
            if move:
                reviews.append(self.review(game, move, **settings))
                reviews[-1].annotate(node)
            game.push(move)
        return reviews

    def _set(self, key: _Key, value: _Packed) -> None:
        if isinstance(value, Solver):
            value._lend(self._handle)
        elif key == "tables":
            _abi.searcher_set_tables(self._handle, None)
        elif key == "book":
            _abi.searcher_set_book(self._handle, value._handle if isinstance(value, Book) else None)
        elif key is SearcherOption.NETWORKS:
            network = value._handle if isinstance(value, Network) else None
            _abi.searcher_set_network(self._handle, network)
            _abi.searcher_set(self._handle, key, value if network is None else True)
        else:
            _abi.searcher_set(self._handle, key, value)

    def _prepare(self, settings: Settings, moves: Sequence[int] = ()) -> None:
        """Sets everything afresh for one search, so that nothing has to be undone after it."""
        values = self._values | _pack(settings)
        # To set the seed starts the draws of `variety` again.
        seed = _abi.searcher_get(self._handle, SearcherOption.SEED).value
        if "seed" not in settings and values[SearcherOption.SEED] == seed:
            del values[SearcherOption.SEED]
        for key, value in values.items():
            self._set(key, value)
        _abi.searcher_restrict(self._handle, (c_uint64 * len(moves))(*moves), len(moves))

    def _start(self, game: Game, moves: Sequence[int], settings: Settings) -> None:
        self._prepare(settings, moves)
        _abi.searcher_start(self._handle, game._handle)
        self._variant = game.variant

    def _lines(self, variant: Variant) -> list[Line]:
        moves, lines = variant._moves, []
        for number in range(_abi.searcher_line_count(self._handle)):
            result = _abi.searcher_result(self._handle, number)
            line = Line(
                moves[result.move],
                result.score,
                result.mate or None,
                tuple(moves[value] for value in _abi.searcher_line(self._handle, number)),
                result.depth,
                result.selective_depth,
                result.nodes,
                result.microseconds / 1e6,
                result.hash_full / 1000,
            )
            lines.append(line)
        return lines

    def __repr__(self) -> str:
        return f"Searcher({', '.join(f'{name}={getattr(self, name)!r}' for name in _SETTINGS)})"

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy has the settings, and an empty memory."""
        return type(self), (), (None, {name: getattr(self, name) for name in _SETTINGS})


_SETTINGS: dict[str, _Setting[Any, Any]] = {
    name: setting for name, setting in vars(Searcher).items() if isinstance(setting, _Setting)
}


def _pack(settings: Settings) -> dict[_Key, _Packed]:
    if unknown := settings.keys() - _SETTINGS.keys():
        raise TypeError(f"there is no setting {min(unknown)!r}; there are {', '.join(_SETTINGS)}")
    return {_SETTINGS[name].key: _SETTINGS[name].pack(value) for name, value in settings.items()}


def _legal_values(game: Game, moves: Iterable[Move | str] | None) -> list[int]:
    if moves is None:
        return []
    if isinstance(moves, str):
        raise TypeError("expected a list of moves, not one text")
    values = [game._legal(move)._value for move in moves]
    if not values:
        raise ArgumentError("there are no moves to choose from")
    return values
