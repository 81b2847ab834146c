"""Perfect play in endings and small games."""

import os
import re
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from . import _abi
from ._background import Guard, Relay
from ._files import FilePath, blaming, replace
from ._header import SolverOption
from ._native import decode
from .enums import WHITE, Caveat
from .errors import StateError
from .game import Game
from .move import Move
from .variant import Variant, as_variant

T = TypeVar("T")

_MOST_THREADS = 256

_Progress: TypeAlias = Callable[[str, float], object] | None


@dataclass(frozen=True, slots=True)
class Solution:
    """A position's value with perfect play. Since 1.1."""

    value: int
    """For the side to move: 1 wins, 0 draws and -1 loses."""
    plies: int
    """To the end, if the winner hurries and the loser delays; 0 in a draw."""
    line: tuple[Move, ...]
    """Best play: to the end of a win, or a few moves of a draw."""
    caveats: Caveat
    """The rules that it ignores, and that could change it."""


@dataclass(frozen=True, slots=True)
class Census:
    """The values of all the valid positions of some material, for the seat to move. Since 1.1."""

    wins: int
    draws: int
    losses: int
    longest_win: int | None
    """In plies."""
    longest_win_fen: str | None
    caveats: Caveat


def _file_name(table: str, variant: Variant) -> str:
    name = re.sub(rb"[^\w-]", lambda byte: b"%%%02x" % ord(byte[0]), variant.name.encode())
    return f"{table}.{name.decode()}.table"


class Solver:
    """The tables of one game of two seats, and the means to solve more. Since 1.1.

    `tables` is a folder that it loads this game's tables from, and saves new ones into, as the
    command-line program does. It uses every core unless `threads` is given, and a job that would
    pass `memory_mib` raises `LimitError`.

    Other threads run during a job, and Ctrl-C ends it and keeps the tables that are finished.
    `progress` is called with a table's name and the share of the job that is done.
    """

    def __init__(
        self,
        variant: Variant | str = "chess",
        *,
        tables: FilePath | None = None,
        threads: int | None = None,
        memory_mib: int = 1024,
    ) -> None:
        self.variant = as_variant(variant)
        self._options: dict[str, Any] = {"threads": threads, "memory_mib": memory_mib}
        self._handle = _abi.solver_new(self.variant._handle)
        self._guard = Guard("the solver is busy with another job")
        if threads is None:
            threads = min(os.cpu_count() or 1, _MOST_THREADS)
        _abi.solver_set(self._handle, SolverOption.THREADS, threads)
        _abi.solver_set(self._handle, SolverOption.MEMORY, memory_mib)
        self._folder = None if tables is None else Path(tables)
        if self._folder:
            self._folder.mkdir(parents=True, exist_ok=True)
            for file in sorted(self._folder.glob(_file_name("*", self.variant))):
                with blaming(file):
                    self._load(file.read_bytes())

    def solve(self, game: Game, *, progress: _Progress = None) -> Solution:
        """Solves a game's position, and whatever that needs."""
        game = game.copy()
        return self._run(lambda: self._solution(game, _abi.solver_solve), progress)

    def probe(self, game: Game) -> Solution | None:
        """The same from the tables alone; None if none has the position."""
        with self._guard.lock:
            self._guard.check()
            try:
                return self._solution(game, _abi.solver_probe)
            except StateError:
                return None

    def solve_material(
        self, material: str, turn: int = WHITE, *, progress: _Progress = None
    ) -> Census:
        """Solves every position of some material, such as `KRvK`, and all that it can turn into."""
        ending = self._handle, material, self.variant._seat(turn)

        def count() -> Census:
            census = _abi.solver_solve_material(*ending)
            has_win = census.longest_win >= 0
            return Census(
                census.wins,
                census.draws,
                census.losses,
                census.longest_win if has_win else None,
                _abi.solver_longest_win(*ending) if has_win else None,
                Caveat(census.caveats),
            )

        return self._run(count, progress)

    def stop(self) -> None:
        """Ends the running job soon, with `StateError`. Any thread may call this."""
        _abi.solver_stop(self._handle)

    def tables(self) -> list[str]:
        """The names of the tables that it has."""
        with self._guard.lock:
            self._guard.check()
            return self._names()

    def _solution(self, game: Game, call: Callable[..., _abi.Solution]) -> Solution:
        found = call(self._handle, game._handle)
        line = tuple(
            game.variant._moves[value] for value in _abi.solver_line(self._handle, game._handle)
        )
        return Solution(found.value, found.plies, line, Caveat(found.caveats))

    def _run(self, job: Callable[[], T], progress: _Progress) -> T:
        relay: Relay[tuple[str, float]] = Relay(self.stop)
        results: list[T] = []

        def report(table: bytes, share: float) -> int:
            return not relay.send((decode(table), share))

        def work() -> None:
            callback = _abi.SolverCallback(relay.shield(report))
            with self._guard.in_background():
                _abi.solver_on_progress(self._handle, callback, None)
                try:
                    results.append(job())
                finally:
                    _abi.solver_on_progress(self._handle, _abi.SolverCallback(), None)
                    self._save_new_tables()

        with closing(relay.run(work)) as reports:
            for table, share in reports:
                if progress:
                    progress(table, share)
        return results[0]

    def _lend(self, searcher: _abi.Searcher) -> None:
        with self._guard.lock:
            self._guard.check()
            _abi.searcher_set_tables(searcher, self._handle)

    def _load(self, table: bytes) -> None:
        _abi.solver_load_table(self._handle, table, len(table))

    def _names(self) -> list[str]:
        count = _abi.solver_table_count(self._handle)
        return [_abi.solver_table_name(self._handle, index) for index in range(count)]

    def _save_new_tables(self) -> None:
        if self._folder is None:
            return
        for index, name in enumerate(self._names()):
            if not (file := self._folder / _file_name(name, self.variant)).exists():
                replace(file, _abi.solver_save_table.raw(self._handle, index))

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy has the tables, and no folder."""
        with self._guard.lock:
            self._guard.check()
            count = _abi.solver_table_count(self._handle)
            tables = [_abi.solver_save_table.raw(self._handle, index) for index in range(count)]
        return partial(type(self), **self._options), (self.variant,), tables

    def __setstate__(self, tables: list[bytes]) -> None:
        for table in tables:
            self._load(table)

    def __repr__(self) -> str:
        return f"<Solver for {self.variant.name}>"
