"""The command line and the Python package, as each release had them."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))
PROGRAM = Path(os.environ.get("VARIANTCHESS", "build/examples/cli/variantchess")).resolve()
LIBRARY = Path(os.environ.get("VARIANTCHESS_LIBRARY", "build/lib/libvariantchess.so")).resolve()
POCKET = ["--definitions", "definitions.ini", "--variant", "pocket"]

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def run(*command, release=RELEASES[0], typed="", **variables):
    done = subprocess.run(
        command,
        cwd=release,
        env=os.environ | {name: str(value) for name, value in variables.items()},
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def objects(*words):
    return [json.loads(line) for line in run(PROGRAM, *words, "--json").splitlines()]


def lines_of(path):
    return path.read_text(encoding="utf-8").splitlines()


@each_release
def test_every_command_keeps_its_flags(release):
    for command, *flags in map(str.split, lines_of(release / "commands.txt")):
        said = run(PROGRAM, command, "--help")
        listed = re.findall(r"^  (--[a-z-]+)( [A-Z])?", said, re.MULTILINE)
        assert set(flags) <= {flag + ("=" if value else "") for flag, value in listed}, command


@each_release
def test_the_engine_keeps_its_options(release):
    options = re.findall(r"option name (.* type \w+)", run(PROGRAM, "uci", typed="uci\n"))
    assert set(lines_of(release / "uci-options.txt")) <= set(options)


@each_release
def test_every_game_is_still_built_in(release):
    names = " ".join(lines_of(release / "variants.txt")).split()
    assert set(names) <= {game["name"] for game in objects("variants")}


def test_json_keeps_its_keys():
    [shown] = objects("show", "e4")
    assert shown.keys() >= {"variant", "fen", "turn", "check", "result", "reason", "claimable"}
    assert any(move.items() >= {"uci": "e7e5", "san": "e5"}.items() for move in shown["moves"])
    [best] = objects("best", *POCKET, "--network", "pocket.network", "--depth", "2")
    assert best.keys() >= {"uci", "san", "score", "depth", "pv", "nodes", "milliseconds"}
    games = objects("pgn", "--definitions", "definitions.ini", "games.pgn")
    assert [game["plies"] for game in games] == [4, 10, 4, 5, 3]
    assert games[0].keys() >= {"game", "file", "tags", "variant", "fen"}
    [match] = objects("match", *POCKET, "--games", "2", "depth=1", "random")
    assert match["wins"] + match["draws"] + match["losses"] == match["games"] == 2
    assert match.keys() >= {"score", "elo", "elo_low", "white_score", "mean_plies", "endings"}


@pytest.mark.parametrize(
    ("release", "move", "opponent", "fen"),
    [
        (0, "c1b3", "level 3", "nrnqkbbr/pppp1ppp/8/4p3/4P3/1N6/PPPP1PPP/NR1QKBBR b KQkq - 1 2"),
        (1, "e5,a6", "1500", "rnbqkbnr/ppp1pppp/*7/3pP3/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2"),
    ],
)
def test_a_saved_table_resumes(release, move, opponent, fen):
    typed = f"level\n{move}\nfen\nquit\n"
    said = run(PROGRAM, "play", "--resume", "table.game", release=RELEASES[release], typed=typed)
    assert opponent in said
    assert fen in said  # People still play both seats, so nobody has answered.


@each_release
def test_the_python_script_runs(release):
    paths = {"PYTHONPATH": ROOT / "lib/python", "VARIANTCHESS_LIBRARY": LIBRARY}
    run(sys.executable, "script.py", release=release, **paths)
