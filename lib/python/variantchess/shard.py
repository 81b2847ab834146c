"""Self-play shards as NumPy arrays."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _abi
from ._files import FilePath, blaming

if TYPE_CHECKING:
    import numpy

_SHAPE = slice(12, 16)  # of the header


def read_shard(path: FilePath) -> "numpy.ndarray[Any, numpy.dtype[numpy.void]]":
    """The positions of a shard's whole games, as a structured array. This needs NumPy.

    Fields:
        game, ply: Which game, from 0, and how many moves into it.
        score, result: For the side to move: hundredths of a pawn; and 1, 0 or -1.
        flags: 1 calm, 2 the move played was random, 4 the last of its game, 8 game unfinished.
        turn, halfmove_clock: The seat to move, and the fifty-move count.
        checks_remaining: By team.
        board: By rank and file from a1: 0, or `PieceType.number` + 32 * seat + 128 * `was_pawn`.
        hands: Counts by seat and `PieceType.number` - 1. Empty in a game without hands.
        checksum: The CRC-32 of the fields before it.
        move: The one played, as `Move(variant, int(move))` takes it; 0 in a shard of format 1.
    """
    try:
        import numpy  # noqa: PLC0415 (it is optional)
    except ImportError as failure:
        raise ImportError("read_shard needs NumPy: pip install numpy", name="numpy") from failure

    data = Path(path).read_bytes()
    with blaming(path):
        length = _abi.shard_read(None, data, len(data), None, 0)
        row = numpy.dtype(_fields(*data[_SHAPE]))
        rows = numpy.empty(length // row.itemsize, row)
        _abi.shard_read(None, data, len(data), rows.ctypes.data, rows.nbytes)
    return rows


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
        ("move", "<u8"),
    ]
