"""Teaching the searcher a game: self-play writes shards, and a trainer makes a network of them."""

import ctypes
import os
import threading
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from . import _abi
from ._abi import NetworkForm, SelfplayOption, TrainerOption
from ._background import Guard, Relay
from ._files import FilePath, blaming, open_alone
from .errors import ArgumentError, DataError
from .network import Network, network_handle
from .variant import Variant, as_variant

_STEP_POSITIONS = 1 << 16  # Ctrl-C is heard between steps.
_FORMS = {
    None: NetworkForm.AUTOMATIC,
    "correcting": NetworkForm.CORRECTING,
    "standalone": NetworkForm.STANDALONE,
}


def selfplay(
    variant: Variant | str,
    path: FilePath,
    *,
    positions: int = 100_000,
    seed: int = 0,
    nodes: int = 500,
    random_plies: int = 6,
    network: Network | None = None,
    threads: int = 1,
    shard_format: int = 2,
    progress: Callable[[int], object] | None = None,
) -> int:
    """Adds whole games to a shard until it has enough positions, and returns how many it has.

    An old shard goes on from its last whole game, and ends as if it had been written at one go.
    Any other file, or a shard begun with another seed, nodes, random plies or network, is refused
    and left as it was.

    Args:
        seed: Decides the games. Give each shard its own.
        nodes: The search for each move.
        random_plies: A game opens with so many random moves, and up to 3 more.
        network: What plays; None is the hand-written evaluation.
        threads: Games played at once. The shard does not depend on it.
        shard_format: Of a new shard. Release 1.0 reads only format 1, which is far larger.
            Since 1.1.
        progress: Hears the number of positions after every few games, on the caller's thread. Its
            exception ends the play, and leaves a shard that can go on.
    """
    handle = _abi.selfplay_new(as_variant(variant)._handle)
    options = {
        SelfplayOption.POSITIONS: positions,
        SelfplayOption.THREADS: threads,
        SelfplayOption.SEED: seed,
        SelfplayOption.NODES: nodes,
        SelfplayOption.RANDOM_PLIES: random_plies,
        SelfplayOption.FORMAT: shard_format,
    }
    for key, value in options.items():
        _abi.selfplay_set(handle, key, value)
    _abi.selfplay_set_network(handle, network_handle(network))
    with open_alone(path) as file, closing(_steps(handle)) as steps:
        old = file.read()
        with blaming(path):
            file.truncate(_abi.selfplay_resume(handle, old, len(old)).value)
        del old
        for data, count in steps:
            file.write(data)
            file.flush()
            if progress is not None:
                progress(count)
    return _abi.selfplay_positions(handle)


def _steps(handle: _abi.Selfplay) -> Generator[tuple[bytes, int], None, None]:
    """The bytes that each step adds to the shard, and its positions by then."""
    relay: Relay[tuple[bytes, int]] = Relay()
    added = bytearray()

    def collect(address: int, length: int) -> int:
        added.extend(ctypes.string_at(address, length))
        return 0

    def work() -> None:
        write = _abi.WriteCallback(relay.shield(collect))
        while True:
            has_more = _abi.selfplay_step(handle, write, None)
            if not relay.send((bytes(added), _abi.selfplay_positions(handle))) or not has_more:
                return
            added.clear()

    return relay.run(work)


@dataclass(frozen=True, slots=True)
class Epoch:
    """Training after a pass. A loss is the mean squared error of the expected result, 0 to 1."""

    number: int
    """Passes finished, from 1."""
    network: Network
    """The one with the least validation loss so far."""
    units: int
    positions: int
    """Calm positions to learn from."""
    held_out: int
    """Calm positions of other games, to measure by."""
    training_loss: float
    """During this pass."""
    validation_loss: float
    """On the held-out positions, after this pass."""
    best_loss: float
    """The same for `network`."""
    baseline_loss: float
    """The same for the hand-written evaluation."""


class _Streams:
    """The files that a trainer reads as it needs them."""

    def __init__(self) -> None:
        self._callbacks: list[object] = []  # which must last as long as the trainer
        self._relay: Relay[Epoch] = Relay()

    def add(self, trainer: _abi.Trainer, path: FilePath) -> None:
        callback = _abi.ReadAtCallback(partial(self._on_read, Path(path).absolute()))
        self._callbacks.append(callback)

        def work() -> None:
            with blaming(path):
                _abi.trainer_stream_shard(trainer, callback, None, Path(path).stat().st_size)

        list(self.report_to(Relay()).run(work))

    def _on_read(self, path: Path, *arguments: int | None) -> int:
        return self._relay.shield(partial(_read_at, path))(*arguments)

    def report_to(self, relay: Relay[Epoch]) -> Relay[Epoch]:
        """From now on, that relay raises what a read does."""
        self._relay = relay
        return relay


def _read_at(path: Path, offset: int, address: int, length: int) -> int:
    with path.open("rb") as file:
        file.seek(offset)
        if file.readinto((ctypes.c_char * length).from_address(address)) < length:
            raise DataError(f"{path} has become shorter")
    return 0


class Trainer:
    """Fits a network to the positions of some shards, which it checks at once.

    Args:
        epochs: Passes over the positions.
        units: Hidden units, a multiple of 16 up to 512. None suits the data.
        network: One to start from, with its units, such as a checkpoint.
        seed: Decides the first weights and the order of positions.
        form: Whether the network corrects the hand-written terms or replaces them. None suits
            the data, or is that of `network`.
        king_buckets: Sets of weights by the king's place, up to 16. None suits the data.
        threads: None is one for each processor. The network does not depend on it.
        stream: Reads the shards again in each pass, so that memory does not grow with them. They
            must stay as they are.

    `form`, `king_buckets`, `threads` and `stream` are since 1.1.
    """

    def __init__(
        self,
        variant: Variant | str,
        shards: Iterable[FilePath],
        *,
        epochs: int = 12,
        units: int | None = None,
        network: Network | None = None,
        seed: int = 0,
        form: Literal["correcting", "standalone"] | None = None,
        king_buckets: int | None = None,
        threads: int | None = None,
        stream: bool = False,
    ) -> None:
        if isinstance(shards, str | os.PathLike):
            raise TypeError("expected a list of paths, not one path")
        if (units is not None or king_buckets is not None) and network is not None:
            raise ArgumentError("a network to start from has its own units and king buckets")
        if form not in _FORMS:
            raise ArgumentError(f"the form is 'correcting' or 'standalone', not {form!r}")
        self._handle = handle = _abi.trainer_new(as_variant(variant)._handle)
        self._guard = Guard("the trainer is training")
        options = {
            TrainerOption.EPOCHS: epochs,
            TrainerOption.UNITS: units or 0,
            TrainerOption.SEED: seed,
            TrainerOption.FORM: _FORMS[form],
            TrainerOption.KING_BUCKETS: king_buckets or 0,
            TrainerOption.THREADS: threads or 0,
            TrainerOption.STEP_POSITIONS: _STEP_POSITIONS,
        }
        for key, value in options.items():
            _abi.trainer_set(handle, key, value)
        _abi.trainer_set_network(handle, network_handle(network))
        self._streams = _Streams()
        for path in shards:
            if stream:
                self._streams.add(handle, path)
                continue
            data = Path(path).read_bytes()
            with blaming(path):
                _abi.trainer_add_shard(handle, data, len(data))

    def run(self) -> Network:
        """Makes the passes that are left, and returns the best network."""
        for _ in self.train():
            pass
        with self._guard.lock:
            self._guard.check()
            return self._network()

    def train(self) -> Generator[Epoch, None, None]:
        """Makes the passes that are left, and yields after each. Leaving the loop pauses it."""
        stopped = threading.Event()
        relay: Relay[Epoch] = Relay(stopped.set)

        def work() -> None:
            with self._guard.in_background():
                self._streams.report_to(relay)
                while (report := _abi.trainer_standing(self._handle)).epoch < report.epochs:
                    _abi.trainer_step(self._handle)
                    has_ended = _abi.trainer_standing(self._handle).epoch > report.epoch
                    if stopped.is_set() or (has_ended and not relay.send(self._epoch())):
                        return

        return relay.run(work)

    def _network(self) -> Network:
        return Network._wrap(_abi.trainer_network(self._handle))

    def _epoch(self) -> Epoch:
        report = _abi.trainer_standing(self._handle)
        return Epoch(
            report.epoch,
            self._network(),
            report.units,
            report.positions,
            report.held_out,
            report.training_loss,
            report.validation_loss,
            report.best_loss,
            report.baseline_loss,
        )
