"""Many games that step together, for reinforcement learning."""

from __future__ import annotations

import operator
from ctypes import POINTER, c_int32, c_uint8
from math import prod
from threading import Lock
from typing import TYPE_CHECKING, Any, NoReturn

from . import _abi
from ._header import Array, BatchOption
from .errors import ArgumentError, IllegalMoveError, StateError
from .game import Game
from .move import Move
from .variant import Variant, as_variant

if TYPE_CHECKING:
    from numpy import bool_, float32, int32, uint8
    from numpy.typing import ArrayLike, NDArray

_LARGEST_USUAL_MASK = 1 << 28  # bytes
_Actions = POINTER(c_int32)


class Batch:
    """So many `games` of one variant, each as its seat to move sees it. This needs NumPy.

    The arrays have a row for each game. They are the library's own memory, so they are read-only
    and every step changes them in place: copy what you keep.

    A game is truncated after `max_plies`. `mask` says whether to keep `legal_mask`; by default it
    is kept if it fits in 256 MiB. `batch[i]` is a copy of a game, and can be assigned. Since 1.1.
    """

    variant: Variant
    action_count: int
    """Actions are numbered from 0, below this."""
    planes: tuple[str, ...]
    """What each plane of an observation holds."""
    encoding: int
    """The version of the planes and the numbering. Store it with what you train."""

    observations: NDArray[uint8]
    """By game, plane, rank and file."""
    legal_counts: NDArray[int32]
    turns: NDArray[int32]
    """The seat to move."""
    rewards: NDArray[float32]
    """For the seat that made the last step: 1 if that won, -1 if it lost, and otherwise 0."""
    done: NDArray[bool_]
    """Whether the last step ended the game, so that the other arrays show a new one."""
    truncated: NDArray[bool_]
    """Whether that was only for its length."""

    def __init__(
        self,
        variant: Variant | str,
        games: int,
        *,
        seed: int = 0,
        threads: int = 1,
        max_plies: int = 1000,
        mask: bool | None = None,
    ) -> None:
        try:
            import numpy  # noqa: PLC0415 (it is optional)
        except ImportError as failure:
            raise ImportError("Batch needs NumPy: pip install numpy", name="numpy") from failure
        self._numpy = numpy
        self._lock = Lock()  # A step lets other threads run.
        self.variant = variant = as_variant(variant)
        self._handle = handle = _abi.batch_new(variant._handle, games, seed)
        self._size = operator.index(games)
        _abi.batch_set(handle, BatchOption.THREADS, threads)
        _abi.batch_set(handle, BatchOption.MAX_PLIES, max_plies)

        planes = _abi.batch_get(handle, BatchOption.PLANES)
        self.planes = tuple(_abi.batch_plane_name(handle, plane) for plane in range(planes))
        self.action_count = _abi.batch_get(handle, BatchOption.ACTIONS)
        self.encoding = _abi.batch_get(handle, BatchOption.ENCODING)
        self.observations = self._array(
            Array.OBSERVATIONS, "u1", planes, variant.ranks, variant.files
        )
        self.legal_counts = self._array(Array.LEGAL_COUNTS, "i4")
        self.turns = self._array(Array.TURNS, "i4")
        self.rewards = self._array(Array.REWARDS, "f4")
        self.done = self._array(Array.DONE, "?")
        self.truncated = self._array(Array.TRUNCATED, "?")
        self._mask: NDArray[bool_] | None = None
        if self._size * self.action_count <= _LARGEST_USUAL_MASK if mask is None else mask:
            _abi.batch_set(handle, BatchOption.MASK, True)
            self._mask = self._array(Array.LEGAL_MASK, "?", self.action_count)

    def _array(self, key: Array, kind: str, *row: int) -> Any:
        shape = (self._size, *row)
        length = prod(shape) * self._numpy.dtype(kind).itemsize
        memory: Any = (c_uint8 * length).from_address(_abi.batch_array.bare(self._handle, key))
        memory.owner = self._handle  # So an array may outlive its batch.
        return self._numpy.frombuffer(memoryview(memory).toreadonly(), kind).reshape(shape)

    @property
    def legal_mask(self) -> NDArray[bool_]:
        """By game and action: whether it is legal."""
        if self._mask is None:
            raise StateError(
                f"this batch keeps no mask of its {self._size} x {self.action_count} actions: "
                "use legal_actions(), or ask for mask=True"
            )
        return self._mask

    def legal_actions(self) -> NDArray[int32]:
        """A new array of each game's legal actions, in no set order, padded with -1."""
        numpy = self._numpy
        with self._lock:
            counts = self.legal_counts.copy()
            listed = numpy.empty(counts.sum(), "i4")
            _abi.batch_legal_actions.bare(
                self._handle, listed.ctypes.data_as(_Actions), len(listed)
            )
        rows: NDArray[int32] = numpy.full((self._size, counts.max()), _abi.NO_ACTION, "i4")
        rows[numpy.arange(rows.shape[1]) < counts[:, None]] = listed
        return rows

    def random_actions(self) -> NDArray[int32]:
        """A legal action for each game, drawn uniformly."""
        actions: NDArray[int32] = self._numpy.empty(self._size, "i4")
        with self._lock:
            _abi.batch_random_actions.bare(
                self._handle, actions.ctypes.data_as(_Actions), self._size
            )
        return actions

    def step(self, actions: ArrayLike) -> None:
        """Plays an action in each game, and restarts those that end.

        An illegal action raises `IllegalMoveError`, which names its game, and changes nothing.
        """
        given = self._numpy.asarray(actions)
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions are integers, not {given.dtype}")
        if given.shape != (self._size,):
            raise ArgumentError(
                f"{self._size} games need one action each, not an array of {given.shape}"
            )
        narrow = self._numpy.ascontiguousarray(given, "i4")
        if narrow is not given and (changed := (narrow != given).nonzero()[0]).size:
            raise IllegalMoveError(f"game {changed[0]}: action {given[changed[0]]} is not legal")
        with self._lock:
            _abi.batch_step(self._handle, narrow.ctypes.data_as(_Actions), self._size)

    def reset(self, seed: int = 0) -> None:
        """Restarts every game, as in a new batch with this seed."""
        with self._lock:
            _abi.batch_reset(self._handle, seed)

    def action(self, index: int, move: Move | str) -> int:
        """The action of a legal move in one of the games."""
        if not isinstance(move, Move) or move._variant != self.variant:
            move = self[index]._own(move)
        with self._lock:
            return _abi.batch_action(self._handle, self._index(index), move._value)

    def move(self, index: int, action: int) -> Move:
        """The move of a legal action in one of the games."""
        with self._lock:
            return self.variant._moves[
                _abi.batch_move(self._handle, self._index(index), action).value
            ]

    def _index(self, index: int) -> int:
        if not -self._size <= operator.index(index) < self._size:
            raise IndexError(f"a batch of {self._size} has no game {index}")
        return index % self._size

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, index: int) -> Game:
        with self._lock:
            return Game._wrap(
                _abi.game_copy(_abi.batch_game(self._handle, self._index(index))), self.variant
            )

    def __setitem__(self, index: int, game: Game) -> None:
        """A game that is over has no legal action: its next must be -1, which restarts it."""
        with self._lock:
            _abi.batch_set_game(self._handle, self._index(index), game._handle)

    def __reduce__(self) -> NoReturn:
        raise TypeError("cannot copy or pickle a Batch; its games can be")

    def __repr__(self) -> str:
        return f"Batch({self.variant.name!r}, {self._size})"
