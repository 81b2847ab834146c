"""Reading records, from memory or as a stream."""

import ctypes
import os
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from typing import Any

from . import _abi
from ._background import Relay
from ._files import FilePath
from ._native import as_bytes
from ._stream import Readable, Stream
from .errors import ArgumentError, Error, PgnError
from .record import Record
from .variant import Catalog, Variant, as_variant, catalog_for

__all__ = ["Readable", "parse_pgn", "read_pgn", "revive"]


def parse_pgn(
    text: str | bytes,
    *,
    variant: Variant | str | None = None,
    catalog: Catalog | None = None,
    tags_only: bool = False,
    keep_broken: bool = False,
    encoding: str | None = None,
) -> Generator[Record, None, None]:
    """The games of a PGN text. The options are those of `read_pgn`."""
    data = as_bytes(text if encoding is None or isinstance(text, str) else str(text, encoding))
    reader = _abi.reader_from_memory(_handle_of(catalog), data, len(data))
    _configure(reader, variant, catalog, tags_only)
    yield from _checked(_records(reader), tags_only, keep_broken)


def read_pgn(
    file: FilePath | Readable,
    *,
    variant: Variant | str | None = None,
    catalog: Catalog | None = None,
    tags_only: bool = False,
    keep_broken: bool = False,
    encoding: str | None = None,
) -> Generator[Record, None, None]:
    """The games of a file, given by its path or already open, in constant memory.

    It may be PGN, or since 1.1 shogi's KIF, KI2 or CSA. `encoding`, also since 1.1, is for a path
    that is not in UTF-8, such as `cp932` for most KIF files, or `gbk` or `big5` for xiangqi's.

    `variant` is for games with no `Variant` tag, and `catalog` has any games that you defined.
    `tags_only` skips the moves, which is much faster. A broken game raises its error, unless
    `keep_broken` asks for what could be read of it, with `Record.error` set.

    If you stop early, the next `read_pgn` of that open file goes on with the next game.
    """
    if encoding is not None and not isinstance(file, str | os.PathLike):
        raise ArgumentError("encoding is for a path; open a file with its encoding instead")
    source = _Source(gives_back=not isinstance(file, str | os.PathLike))
    reader = _abi.reader_from_callback(_handle_of(catalog), source.callback, None)
    _configure(reader, variant, catalog, tags_only)
    _abi.reader_set(reader, _abi.ReaderOption.OFFSETS, source.gives_back)
    with ExitStack() as stack:
        opened: Any = file
        if isinstance(file, str | os.PathLike):
            opened = stack.enter_context(open(file, "r" if encoding else "rb", encoding=encoding))
        records = stack.enter_context(closing(source.records(reader, Stream(opened))))
        yield from _checked(records, tags_only, keep_broken)


def revive(text: str, variant: Variant | None) -> Record:
    """Unpickles a record."""
    catalog = None if variant is None else catalog_for(variant)
    return next(parse_pgn(text, variant=variant, catalog=catalog, keep_broken=True))


class _Source:
    """Feeds a reader that runs in the background with what the caller's thread reads.

    Each time that the reader runs dry, it hands over the games that it has finished. So the file
    is only ever touched by its owner, and its exceptions need not cross the library.
    """

    def __init__(self, *, gives_back: bool) -> None:
        self.gives_back = gives_back  # A file that we opened has no next reader.
        self._relay: Relay[list[tuple[Record, int | None]]] = Relay()
        self._finished: list[tuple[Record, int | None]] = []  # each with the offset of its end
        self._unread = memoryview(b"")
        self._reading = True
        self.callback = _abi.ReadCallback(self._relay.shield(self._fill))

    def records(self, reader: _abi.Reader, stream: Stream) -> Generator[Record, None, None]:
        def work() -> None:
            try:
                for record in _records(reader):
                    end = _abi.reader_offset(reader).value if self.gives_back else None
                    self._finished.append((record, end))
            except PgnError:
                # Other text after a file's last game is no error, whichever reader meets it.
                if not stream.is_resumed:
                    raise
            finally:
                self._reading = False
                self._hand_over()

        try:
            with closing(self._relay.run(work)) as batches:
                for batch in batches:
                    for record, end in batch:
                        if end is not None:
                            stream.use(end)
                        yield record
                    if not self.gives_back:
                        stream.use(None)
                    if self._reading:
                        self._unread = memoryview(stream.read())
            stream.use(None)
        finally:
            stream.give_back()

    def _hand_over(self) -> bool:
        batch, self._finished = self._finished, []
        return self._relay.send(batch)

    def _fill(self, buffer: int, capacity: int) -> int:
        if not self._unread and not self._hand_over():
            return -1
        chunk, self._unread = bytes(self._unread[:capacity]), self._unread[capacity:]
        ctypes.memmove(buffer, chunk, len(chunk))
        return len(chunk)


def _handle_of(catalog: Catalog | None) -> _abi.Catalog | None:
    return None if catalog is None else catalog._handle


def _configure(
    reader: _abi.Reader, variant: Variant | str | None, catalog: Catalog | None, tags_only: bool
) -> None:
    _abi.reader_set(reader, _abi.ReaderOption.TAGS_ONLY, tags_only)
    if isinstance(variant, str) and catalog is not None:
        variant = catalog[variant]
    if variant is None and catalog is None:
        variant = "chess"  # The reader would build its own.
    if variant is not None:
        _abi.reader_set_variant(reader, as_variant(variant)._handle)


def _records(reader: _abi.Reader) -> Iterator[Record]:
    while True:
        handle = _abi.Record.owned()
        record = Record._wrap(handle)
        try:
            if not _abi.reader_next(reader, ctypes.byref(handle)):
                return
        except Error as error:
            if not handle:
                raise
            record.error = error.with_traceback(None)
        yield record


def _checked(records: Iterator[Record], tags_only: bool, keep_broken: bool) -> Iterator[Record]:
    for record in records:
        record._is_tags_only = tags_only
        if record.error and not keep_broken:
            raise record.error
        yield record
