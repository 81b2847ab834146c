"""Runs a call that blocks or calls back on a thread of its own, as an iterator for the caller.

Python handles Ctrl-C only on the main thread and only between bytecodes, and ctypes swallows what
a callback raises. So the caller waits in Python, where it can be interrupted, and callbacks run
where no signal handler does.
"""

import sys
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Generic, TypeVar

from .errors import StateError

Event = TypeVar("Event")

# A wait with no timeout is deaf to Ctrl-C on Windows.
_WAKE_SECONDS = 0.05
_STOP_RETRY_SECONDS = 0.002
_STOP_PATIENCE_SECONDS = 5.0


class Relay(Generic[Event]):
    """Hands events from one background call to its caller, and pauses the call meanwhile."""

    def __init__(self, stop: Callable[[], object] = lambda: None) -> None:
        self._stop = stop
        self._events: SimpleQueue[Event | None] = SimpleQueue()
        self._replies: SimpleQueue[bool] = SimpleQueue()
        self._finished = threading.Event()
        self._failure: BaseException | None = None
        self._closed = False

    def send(self, event: Event) -> bool:
        """From the background: waits until the event is dealt with. False asks for an end."""
        if self._closed or self._failure:
            return False
        self._events.put(event)
        return self._replies.get()

    def shield(self, callback: Callable[..., int]) -> Callable[..., int]:
        """Makes a C callback whose exception stops the call and is raised to the caller."""

        def shielded(_user: object, *arguments: object) -> int:
            try:
                return callback(*arguments)
            except BaseException as failure:
                self._failure = self._failure or failure
                self._stop()
                return -1

        return shielded

    def run(self, work: Callable[[], object]) -> Generator[Event, None, None]:
        """Yields what `work` sends. Leaving early, for whatever reason, stops it."""
        thread = threading.Thread(target=self._serve, args=[work], name="variantchess", daemon=True)
        try:
            thread.start()
            while (event := self._receive()) is not None:
                yield event
                self._replies.put(True)
        finally:
            self._close(thread)
        if self._failure:
            raise self._failure

    def _serve(self, work: Callable[[], object]) -> None:
        try:
            if not self._closed:
                work()
        except BaseException as failure:
            self._failure = self._failure or failure
        self._finished.set()
        self._events.put(None)

    def _receive(self) -> Event | None:
        while True:
            with suppress(Empty):
                return self._events.get(timeout=_WAKE_SECONDS)

    def _close(self, thread: threading.Thread) -> None:
        if sys.is_finalizing():
            return
        self._closed = True
        self._replies.put(False)
        # A stop that arrives before the call has begun is lost, so it is repeated. Giving up is
        # safe: the thread holds on to its handles.
        deadline = time.monotonic() + _STOP_PATIENCE_SECONDS
        while thread.is_alive() and not self._finished.is_set() and time.monotonic() < deadline:
            self._stop()
            self._finished.wait(_STOP_RETRY_SECONDS)


class Guard:
    """Keeps a handle to one thread while calls on it run without the interpreter's lock.

    Use it as `with guard.lock: guard.check(); ...`. Unlike a context manager written in Python,
    that leaves Ctrl-C no moment at which to strand the lock.
    """

    def __init__(self, busy_message: str) -> None:
        self.lock = threading.Lock()
        self._busy_message = busy_message
        self._busy = False

    def check(self) -> None:
        """Refuses a call during a background one, which may well be waiting for this thread."""
        if self._busy:
            raise StateError(self._busy_message)

    @contextmanager
    def in_background(self) -> Iterator[None]:
        with self.lock:
            self.check()
            self._busy = True
        try:
            yield
        finally:
            self._busy = False
