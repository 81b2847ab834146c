"""Options whose effect no other test would miss, if the program took them and did nothing."""

import re
from pathlib import Path

import pytest
from program import DEFINITION, json_lines, json_of, run, write

QUEEN_UP = "4k3/pppp4/8/8/8/8/PPPP4/3QK3 w - - 0 1"
GAME = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 *\n"


def test_best_keeps_to_its_limits():
    assert json_of("best", "--nodes", 1234)["nodes"] == 1234
    assert json_of("best", "--movetime", 1, "--nodes", 300000)["nodes"] < 300000
    assert json_of("best", "--level", 1, "--depth", 8)["depth"] < 8


@pytest.mark.parametrize("option", ["--threads=4", "--hash=1"])
def test_best_searches_as_it_is_told(option):
    assert json_of("best", "--depth=14", option)["nodes"] != json_of("best", "--depth=14")["nodes"]


@pytest.mark.parametrize(
    ("words", "typed"),
    [
        (("best", "--level=1", "--depth=2", "--json"), ""),
        (("play", "--level=1", "--depth=2", "--side=black"), ""),
        (("uci",), "setoption name Skill Level value 1\ngo depth 2"),
    ],
)
def test_a_seed_decides_a_weak_levels_move(words, typed):
    def move(seed):
        output = run(*words, "--seed", seed, typed=typed).stdout
        return re.search(r"(\"uci\":\"|plays 1\. |bestmove )(\w+)", output)[2]

    moves = [move(seed) for seed in range(1, 7)]
    assert moves == [move(seed) for seed in range(1, 7)]
    assert len(set(moves)) > 1


@pytest.mark.parametrize("option", ["--depth=1", "--nodes=20", "--network=none"])
def test_review_searches_as_it_is_told(option):
    words = ("review", write("game.pgn", GAME), "--depth=5")
    assert json_of(*words) == json_of(*words) != json_of(*words, option)


@pytest.mark.parametrize("option", ["--depth=1", "--nodes=20", "--network=none"])
def test_a_match_searches_as_it_is_told(option):
    words = ("match", "--games=1", "--seed=1", "--max-plies=30", "--depth=4", "--pgn=games.pgn")
    for more in ((), (), (option,)):
        run(*words, *more)
    first, again, other = (game["fen"] for game in json_lines("pgn", "games.pgn"))
    assert first == again != other


def test_a_match_resigns_lost_games():
    words = ("match", "--fen", QUEEN_UP, "--games=1", "--nodes=300")
    report = json_of(*words, "--resign=300")
    assert (report["endings"], report["white_wins"]) == ({"adjudication": 1}, 1)
    assert report["mean_plies"] == 6 < json_of(*words)["mean_plies"]


@pytest.mark.parametrize("option", ["--random-plies=1", "--nodes=60", "--network=builtin"])
def test_selfplay_plays_as_it_is_told(option):
    header = 64  # at least; it records the settings, whether or not they were used
    for name, more in (("a", ()), ("b", ()), ("c", (option,))):
        run("selfplay", name, "--positions=100", "--nodes=30", *more)
    first, again, other = (Path(name).read_bytes()[header:] for name in "abc")
    assert first == again != other


def test_the_seed_decides_a_network():
    run("selfplay", "shard", "--variant=gardner", "--positions=3000", "--nodes=20")
    words = ("train", "shard", "--variant=gardner", "--epochs=1", "--games=0")
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        run(*words, "--seed", seed, "--output", name)
    assert Path("a").read_bytes() == Path("b").read_bytes() != Path("c").read_bytes()
    assert "Training 48 units" in run(*words, "--units=48", "--output=d").stdout


def test_commands_start_from_the_position_that_they_are_given():
    assert run("perft", 1, "--fen", QUEEN_UP).stdout.split() == ["18"]
    start = ("--variant=chess960", "--start=0")
    assert "d1c3: 1" in run("perft", 1, "--divide", *start).stdout
    assert "bbqnnrkr/" in run("play", *start, typed="fen").stdout
    defined = ("--definitions", write("mine.ini", DEFINITION), "--variant=tiny")
    assert "Fen: 4k3/pppp4/" in run("uci", *defined, typed="d").stdout
    assert json_of("pgn", write("game.pgn", "1. Kf2 *"), *defined)["variant"] == "tiny"


def test_kept_tables_show_a_mate_beyond_the_search():
    fen = "8/8/8/3k4/8/8/8/KQ6 w - - 0 1"
    moves = (json_of("solve", "--fen", fen, "--tables=kept")["plies"] + 1) // 2
    words = ("best", "--fen", fen, "--depth=1")
    assert "mate" not in json_of(*words)
    assert json_of(*words, "--tables=kept")["mate"] == moves
    assert "no table for atomic" in run(*words, "--variant=atomic", "--tables=kept").stderr
    paths = ";".join(map(str, Path("kept").iterdir()))
    typed = f"setoption name TableFiles value {paths}\nposition fen {fen}\ngo depth 1"
    assert f" score mate {moves} " in run("uci", typed=typed).stdout


def test_a_doubtful_definition_is_warned_of_where_it_is_checked_and_played():
    tall = "[tall:chess]\nmaxRank = 10\nstartFen = 4k3/pppp4/8/8/8/8/8/8/PPPP4/4K3 w - - 0 1\n"
    defined = ("--definitions", write("mine.ini", tall + DEFINITION))
    doubtful, sound = json_lines("variants", *defined)
    assert "warnings" not in sound
    warning = doubtful["warnings"][0]
    assert re.search(
        rf"  warning: line \d+: {re.escape(warning)}", run("variants", *defined).stdout
    )
    assert warning in run("play", *defined, "--variant=tall").stderr
    assert not run("play", *defined, "--variant=gardner").stderr
