"""The engine's side of UCI, USI, UCCI and XBoard."""

from collections.abc import Iterator
from threading import Lock

from . import _abi
from ._header import EngineState
from ._native import encode
from .errors import ArgumentError
from .variant import Catalog, Variant, catalog_for

_STEP_MICROSECONDS = 5000


class Engine:
    """One conversation with a GUI, with no input or output of its own. Since 1.1.

    The first word that it is sent chooses the protocol: `usi`, `ucci`, `xboard`, or for any other
    UCI. It plays `variant` until it is told another game of `catalog`, and opens no files.
    """

    has_quit = False
    """Whether it has obeyed a `quit`."""

    def __init__(
        self, variant: Variant | str = "chess", *, catalog: Catalog | None = None, seed: int = 0
    ) -> None:
        if isinstance(variant, Variant):
            if catalog is None:
                catalog = catalog_for(variant)
            elif catalog[variant.name] != variant:
                raise ArgumentError(f"the catalog has another game by the name {variant.name}")
            variant = variant.name
        self._handle = _abi.engine_new(None if catalog is None else catalog._handle, variant, seed)
        self._lock = Lock()  # A step lets other threads run.

    def send(self, *lines: str) -> None:
        """Queues one-line commands. Any thread may call this, as may a loop over `replies`."""
        for line in lines:
            if b"\n" in encode(line).rstrip():
                raise ArgumentError("a command is one line: pass each as its own argument")
        with self._lock:
            for line in lines:
                _abi.engine_send(self._handle, line)

    def replies(self) -> Iterator[str]:
        """Obeys what was sent, and yields what it says until it has nothing more to do."""
        state = EngineState.BUSY
        while True:
            with self._lock:
                if (line := _abi.engine_receive.get(self._handle)) is None:
                    if state != EngineState.BUSY:
                        return
                    state = EngineState(_abi.engine_step(self._handle, _STEP_MICROSECONDS))
                    self.has_quit = state == EngineState.FINISHED
                    continue
            yield line
            state = EngineState.BUSY  # The caller may have sent more.

    def ask(self, *lines: str) -> list[str]:
        """Sends commands, and returns all the replies."""
        self.send(*lines)
        return list(self.replies())
