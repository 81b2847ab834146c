"""Runs the variantchess program as a user would."""

import json
import os
import queue
import shutil
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest

PROGRAM = str(Path(os.environ.get("VARIANTCHESS", "build/examples/cli/variantchess")).resolve())
ENGINE = f"{PROGRAM}-uci"
ROOT = Path(__file__).parents[2]
PATIENCE = 60  # seconds; only a hang comes near it

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
FOOLS_MATE = ("f3", "e5", "g4", "Qh4")
DEFINITION = "[tiny:chess]\nstartFen = 4k3/pppp4/8/8/8/8/PPPP4/4K3 w - - 0 1\n"


def run(*words: object, typed: str = "", status: int = 0) -> subprocess.CompletedProcess[str]:
    done = subprocess.run(
        [PROGRAM, *map(str, words)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
        check=False,
    )
    assert done.returncode == status, done.stdout + done.stderr
    assert "Sanitizer" not in done.stderr
    assert "runtime error" not in done.stderr
    return done


def json_lines(*words: object, typed: str = "", status: int = 0) -> list[Any]:
    output = run(*words, "--json", typed=typed, status=status).stdout
    return [json.loads(line) for line in output.split("\n") if line]


def json_of(*words: object, typed: str = "", status: int = 0) -> Any:
    [only] = json_lines(*words, typed=typed, status=status)
    return only


def write(name: str, text: str) -> Path:
    path = Path(name)
    path.write_text(text, encoding="utf-8")
    return path


def skip_outside_ci(missing: str) -> None:
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{missing} is not installed")


def installed(name: str) -> str:
    path = shutil.which(name) or shutil.which(name, path="/usr/games")
    if not path:
        skip_outside_ci(name)
    return str(path)


class Conversation:
    """A running program, spoken to a line at a time."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process = process
        self.lines: queue.Queue[str | None] = queue.Queue()
        self.listener = threading.Thread(target=self._listen)
        self.listener.start()

    def _listen(self) -> None:
        for line in self.process.stdout or ():
            self.lines.put(line.rstrip("\n"))
        self.lines.put(None)

    def say(self, *lines: str) -> None:
        print(*lines, sep="\n", file=self.process.stdin, flush=True)

    def until(self, awaited: str) -> list[str]:
        """The lines up to and with the first that holds the text."""
        heard: list[str] = []
        while not heard or awaited not in heard[-1]:
            line = self.lines.get(timeout=PATIENCE)
            assert line is not None, f"no {awaited!r} in {heard}"
            heard.append(line)
        return heard


@contextmanager
def conversation(*words: object) -> Iterator[Conversation]:
    with subprocess.Popen(
        [str(word) for word in words],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        talk = Conversation(process)
        try:
            yield talk
        finally:
            process.kill()
            talk.listener.join()
