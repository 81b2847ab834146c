"""The command line and the Python package, as release 1.0 had them."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RELEASE = Path(__file__).parent / "1.0"
PROGRAM = Path(os.environ.get("VARIANTCHESS", "build/examples/cli/variantchess")).resolve()
LIBRARY = Path(os.environ.get("VARIANTCHESS_LIBRARY", "build/lib/libvariantchess.so")).resolve()
POCKET = ["--definitions", "definitions.ini", "--variant", "pocket"]


def run(*command, typed="", **variables):
    done = subprocess.run(
        command,
        cwd=RELEASE,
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


def lines_of(name):
    return (RELEASE / name).read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("line", lines_of("commands.txt"), ids=lambda line: line.split()[0])
def test_every_command_keeps_its_flags(line):
    command, *flags = line.split()
    listed = re.findall(r"^  (--[a-z-]+)( [A-Z])?", run(PROGRAM, command, "--help"), re.MULTILINE)
    assert set(flags) <= {flag + ("=" if value else "") for flag, value in listed}


def test_the_engine_keeps_its_options():
    said = run(PROGRAM, "uci", typed="uci\n")
    assert set(lines_of("uci-options.txt")) <= set(re.findall(r"option name (.* type \w+)", said))


def test_every_game_is_still_built_in():
    names = " ".join(lines_of("variants.txt")).split()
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


def test_a_saved_table_resumes():
    said = run(PROGRAM, "play", "--resume", "table.game", typed="level\nc1b3\nfen\nquit\n")
    assert "level 3" in said
    # People still play both seats, so nobody has answered.
    assert "nrnqkbbr/pppp1ppp/8/4p3/4P3/1N6/PPPP1PPP/NR1QKBBR b KQkq - 1 2" in said


def test_the_python_script_runs():
    run(sys.executable, "script.py", PYTHONPATH=ROOT / "lib/python", VARIANTCHESS_LIBRARY=LIBRARY)
