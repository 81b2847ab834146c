"""Self-play shards as NumPy arrays."""

import zlib
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ._files import FilePath, blaming
from .errors import DataError

if TYPE_CHECKING:
    import numpy

_SIGNATURE = b"VCSP"
_VERSION = 1
_VERSION_AT, _SIZE, _SHAPE = 4, slice(8, 12), slice(12, 16)
_LEAST_HEADER = 42
_LAST_OF_GAME = 4


def read_shard(path: FilePath) -> "numpy.ndarray[Any, numpy.dtype[numpy.void]]":
    """The positions of a shard's whole games, as a structured array. This alone needs NumPy.

    Fields:
        game, ply: Which game, from 0, and how many moves into it.
        score, result: For the side to move: hundredths of a pawn; and 1, 0 or -1.
        flags: 1 calm, 2 the move played was random, 4 the last of its game, 8 game unfinished.
        turn, halfmove_clock: The seat to move, and the fifty-move count.
        checks_remaining: By team.
        board: By rank and file from a1: 0, or `PieceType.number` + 32 * seat + 128 * `was_pawn`.
        hands: Counts by seat and `PieceType.number` - 1. Empty in a game without hands.
        checksum: Which has been checked.
    """
    try:
        import numpy  # noqa: PLC0415 (it is optional)
    except ImportError as failure:
        raise ImportError("read_shard needs NumPy: pip install numpy", name="numpy") from failure

    data = memoryview(bytearray(Path(path).read_bytes()))
    with blaming(path):
        header = _header(data)
        layout = numpy.dtype(_fields(*header[_SHAPE]))
        body = data[len(header) :]
        records = numpy.frombuffer(body, layout, _count_sound(body, layout.itemsize))
    ends = numpy.flatnonzero(records["flags"] & _LAST_OF_GAME)
    return records[: ends[-1] + 1 if len(ends) else 0]


def _fields(files: int, ranks: int, seats: int, held_types: int) -> list[tuple[Any, ...]]:
    return [
        ("game", "<u4"),
        ("ply", "<u2"),
        ("score", "<i2"),
        ("result", "i1"),
        ("flags", "u1"),
        ("turn", "u1"),
        ("halfmove_clock", "u1"),
        ("checks_remaining", "u1", (2,)),
        ("board", "u1", (ranks, files)),
        ("hands", "u1", (seats, held_types)),
        ("checksum", "<u4"),
    ]


def _is_sealed(data: memoryview) -> bool:
    return zlib.crc32(data[:-4]) == int.from_bytes(data[-4:], "little")


def _header(data: memoryview) -> memoryview:
    if data[: len(_SIGNATURE)] != _SIGNATURE:
        raise DataError("this is not a self-play shard")
    header = data[: int.from_bytes(data[_SIZE], "little")]
    if len(header) < _LEAST_HEADER or not _is_sealed(header):
        raise DataError("the self-play shard is damaged or cut short: its checksum is wrong")
    if (version := header[_VERSION_AT]) != _VERSION:
        raise DataError(
            f"the self-play shard has format {version}, and this release reads format {_VERSION}"
        )
    return header


def _count_sound(body: memoryview, size: int) -> int:
    """How many records come before what an interruption has left."""
    for index, end in enumerate(range(size, len(body) + 1, size)):
        if not _is_sealed(body[end - size : end]):
            # A machine that loses power can leave zeros where the end of a file was to be.
            if any(body[end - 1 :]):
                raise DataError(
                    f"position {index + 1} of the shard is damaged: its checksum is wrong"
                )
            return index
    return len(body) // size
