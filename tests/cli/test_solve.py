from pathlib import Path

import pytest
from program import json_of, run, write

ROOK = "8/8/8/4k3/8/8/8/R3K3 w - - 0 1"


def test_a_position_has_a_result_and_a_line_that_ends_so():
    solved = json_of("solve", "--fen", ROOK)
    assert solved["result"] == "win"
    assert len(solved["line"]) == len(solved["san"]) == solved["plies"]
    assert json_of("show", "--fen", ROOK, *solved["line"])["reason"] == "checkmate"
    reply = json_of("solve", "--fen", ROOK, solved["line"][0])
    assert (reply["result"], reply["plies"]) == ("loss", solved["plies"] - 1)


def test_material_has_shares_and_a_longest_win():
    solved = json_of("solve", "--material", "KQvK")
    assert solved["longest_win_plies"] == 19
    assert solved["wins"] + solved["draws"] + solved["losses"] == pytest.approx(1)
    assert [side["wins"] for side in solved["to_move"]] == [1, 0]
    assert json_of("solve", "--fen", solved["longest_win_fen"])["plies"] == 19


def test_a_long_win_says_that_the_move_count_matters():
    assert not json_of("solve", "--fen", ROOK)["move_count_matters"]
    assert "move-count rule" in run("solve", "--fen", ROOK.replace(" 0 1", " 90 1")).stdout


def test_a_folder_keeps_tables_and_a_damaged_one_is_refused():
    words = ("solve", "--variant", "merels3", "--tables", "kept")
    assert json_of(*words)["result"] == "draw"
    [table] = Path("kept").iterdir()
    written = table.stat().st_mtime_ns
    assert json_of(*words, "P@b2")["result"] == "draw"
    assert [each.stat().st_mtime_ns for each in Path("kept").iterdir()] == [written]
    assert json_of("solve", "--material", "KvK", "--tables", "kept")["draws"] == 1
    table.write_bytes(table.read_bytes()[:-1])
    assert f"{table}: the table is damaged" in json_of(*words, status=1)["message"]


def test_tables_of_an_older_definition_are_refused_and_kept():
    words = ("solve", "--definitions", "mine.ini", "--variant", "mine", "--tables", "kept")
    write("mine.ini", "[mine:chess]\n")
    run(*words, "--material", "KvK")
    write("mine.ini", "[mine:chess]\nstalemateValue = loss\n")
    assert "another definition" in json_of(*words, "--material", "KvK", status=1)["message"]
    assert Path("kept/KvK.mine.table").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("--material", "KQvKR", "--memory", 4), "the limit is 4 MiB; --memory raises it"),
        ((), "would need"),
        (("--material", "KZvK"), "no piece 'Z'"),
        (("--variant", "fourhanded17"), "four seats"),
    ],
)
def test_what_cannot_be_solved_is_refused(words, message):
    assert message in json_of("solve", *words, status=1)["message"]


def test_a_turn_of_several_moves_has_one_number():
    race = """[race]
maxFile = 1
maxRank = 4
wazir = w
startFen = w/1/1/W w
movesPerTurn = 2
flagRegionWhite = a3
"""
    words = ("--definitions", write("race.ini", race), "--variant", "race")
    assert "\nBest line: 1. Wa2 Wa3#\n" in run("solve", *words).stdout
