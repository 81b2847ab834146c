"""Writing files so that neither an interruption nor a second writer can damage them."""

import errno
import os
import shutil
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TypeAlias

from .errors import ArgumentError, Error, StateError

if sys.platform != "win32":
    import fcntl

FilePath: TypeAlias = str | os.PathLike[str]


@contextmanager
def blaming(path: FilePath) -> Iterator[None]:
    """Names the file in an error about its bytes."""
    try:
        yield
    except Error as error:
        error.args = (f"{os.fspath(path)}: {error}",)
        raise


def replace(path: FilePath, data: bytes) -> None:
    """Whatever happens, the file has either its old bytes or these."""
    _check_regular(path)
    target = Path(path).resolve()
    draft = target.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def open_alone(path: FilePath) -> Iterator[BinaryIO]:
    """Opens a file, new or old, to be read from its start and added to."""
    _check_regular(path)
    with open(path, "a+b") as file:
        try:
            _lock(file)
        except OSError as error:
            # Any other failure is a file system without locks.
            if error.errno in (errno.EAGAIN, errno.EACCES):
                raise StateError(f"{os.fspath(path)} is being written already") from None
        file.seek(0)
        yield file


def _check_regular(path: FilePath) -> None:
    if Path(path).exists() and not Path(path).is_file():
        raise ArgumentError(f"{os.fspath(path)} is not a regular file")


def _lock(file: BinaryIO) -> None:
    """Takes a lock that the command-line program respects too."""
    if sys.platform == "linux":
        # Unlike lockf's, this one also keeps other threads out. Zeros mean the whole file.
        fcntl.fcntl(file, fcntl.F_OFD_SETLK, struct.pack("h62x", fcntl.F_WRLCK))
    elif sys.platform != "win32":
        fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
