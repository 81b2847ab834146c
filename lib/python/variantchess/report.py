"""What a game is like, from playing it against itself."""

import json
from collections.abc import Callable
from contextlib import closing
from typing import Any

from . import _abi
from ._background import Relay
from ._header import ReportOption
from ._native import decode
from .clock import milliseconds
from .variant import Variant, as_variant


class Report:
    """Whether a game is fair and decisive, what its pieces are worth, and which can mate.

    Making one studies the game for `time` seconds at most. Other threads run meanwhile, and Ctrl-C
    ends it. `progress` is called with what it is doing and the share of its time that is gone.
    Since 1.1.
    """

    def __init__(
        self,
        variant: Variant | str,
        *,
        time: float = 120,
        threads: int = 1,
        seed: int = 0,
        progress: Callable[[str, float], object] | None = None,
    ) -> None:
        self.variant = as_variant(variant)
        self._handle = handle = _abi.report_new(self.variant._handle)
        _abi.report_set(handle, ReportOption.TIME, milliseconds(time))
        _abi.report_set(handle, ReportOption.THREADS, threads)
        _abi.report_set(handle, ReportOption.SEED, seed)
        relay: Relay[tuple[str, float]] = Relay()
        report = relay.shield(lambda stage, share: not relay.send((decode(stage), share)))
        stages = relay.run(lambda: _abi.report_run(handle, _abi.ReportCallback(report), None))
        with closing(stages):
            for stage, share in stages:
                if progress:
                    progress(stage, share)

    def html(self, beside: "Report | None" = None) -> str:
        """One page that needs no other file, with any second report set beside this one."""
        return _abi.report_html(self._handle, _handle_of(beside))

    def data(self, beside: "Report | None" = None) -> dict[str, Any]:
        """The same as the object that `variantchess report --json` prints."""
        return dict(json.loads(_abi.report_json(self._handle, _handle_of(beside))))

    def __repr__(self) -> str:
        return f"<Report on {self.variant.name}>"


def _handle_of(report: Report | None) -> _abi.Report | None:
    return None if report is None else report._handle
