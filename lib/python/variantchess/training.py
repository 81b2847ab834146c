"""Teaching the searcher a game: self-play writes shards, and a trainer makes a network of them."""

import ctypes
import os
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from . import _abi
from ._abi import SelfplayOption, TrainerOption
from ._background import Guard, Relay
from ._files import FilePath, blaming, open_alone
from .errors import ArgumentError
from .network import Network, network_handle
from .variant import Variant, as_variant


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


class Trainer:
    """Fits a network to the positions of some shards, which it reads at once.

    Args:
        epochs: Passes over the positions.
        units: Hidden units, a multiple of 16 up to 512. None suits the data.
        network: One to start from, with its units, such as a checkpoint.
        seed: Decides the first weights and the order of positions.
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
    ) -> None:
        if isinstance(shards, str | os.PathLike):
            raise TypeError("expected a list of paths, not one path")
        if units is not None and network is not None:
            raise ArgumentError("a network to start from has its own units")
        self._handle = handle = _abi.trainer_new(as_variant(variant)._handle)
        self._guard = Guard("the trainer is training")
        _abi.trainer_set(handle, TrainerOption.EPOCHS, epochs)
        _abi.trainer_set(handle, TrainerOption.UNITS, units or 0)
        _abi.trainer_set(handle, TrainerOption.SEED, seed)
        _abi.trainer_set_network(handle, network_handle(network))
        for path in shards:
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
        relay: Relay[Epoch] = Relay()

        def work() -> None:
            with self._guard.in_background():
                while (report := _abi.trainer_standing(self._handle)).epoch < report.epochs:
                    _abi.trainer_step(self._handle)
                    if not relay.send(self._epoch()):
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
