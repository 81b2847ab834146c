"""Trained evaluations."""

from pathlib import Path
from typing import Any, Self

from . import _abi
from ._files import FilePath, blaming, replace
from .variant import Variant, as_variant


class Network:
    """A trained evaluation for one game, made from its `bytes`. Immutable, and equal by them.

    It serves every game that differs from its own only in name, start and notation.
    """

    __slots__ = ("__weakref__", "_handle")

    def __init__(self, data: bytes) -> None:
        if isinstance(data, str | Path):
            raise TypeError("expected a network's bytes; Network.load reads a file")
        data = bytes(memoryview(data))
        self._handle = _abi.network_load(None, data, len(data))

    @classmethod
    def _wrap(cls, handle: _abi.Network) -> Self:
        self = cls.__new__(cls)
        self._handle = handle
        return self

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """The network in a file."""
        with blaming(path):
            return cls(Path(path).read_bytes())

    @classmethod
    def builtin(cls, variant: Variant | str) -> Self:
        """A variant's built-in network. Raises `VariantError` if it has none."""
        return cls._wrap(_abi.network_builtin(as_variant(variant)._handle))

    @property
    def variant_name(self) -> str:
        """The name of the variant that it was trained on."""
        return _abi.network_variant_name(self._handle)

    def save(self, path: FilePath) -> None:
        """Writes a file. An old one stays whole until the new one takes its place."""
        replace(path, bytes(self))

    def __bytes__(self) -> bytes:
        return _abi.network_save.raw(self._handle)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Network):
            return NotImplemented
        return bytes(self) == bytes(other)

    def __hash__(self) -> int:
        return hash(bytes(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (bytes(self),)

    def __repr__(self) -> str:
        return f"<Network for {self.variant_name}>"


def network_handle(network: Network | None) -> _abi.Network | None:
    """What the library takes for a network, or for none."""
    if not isinstance(network, Network | None):
        raise TypeError(f"expected a Network, not {network!r}; Network.load reads a file")
    return None if network is None else network._handle
