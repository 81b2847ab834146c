from pathlib import Path

import pytest
from program import json_lines, json_of, run, write

GAMES = "1. a3 h6 2. b3 1-0\n\n1. a3 h5 1/2-1/2\n\n1. h3 a6 0-1\n"


def make_book(*words, status=0):
    return run("book", write("games.pgn", GAMES), "--output=book", *words, status=status)


@pytest.mark.parametrize("variant", ["chess", "crazyhouse"])
def test_a_book_is_made_and_played_from(variant):
    game = f"--variant={variant}"
    assert "3 games" in make_book(game).stdout
    words = ("best", game, "--book=book", "--depth=2")
    assert [json_of(*words, *moves)["uci"] for moves in ([], ["a3"], ["a3", "h6"])] == [
        *("a2a3", "h7h5", "b2b3")
    ]
    assert json_of(*words, "e4")["nodes"] > 0
    assert "plays 1. a3" in run("play", game, "--book=book", "--side=black").stdout
    run(
        "match",
        game,
        "--games=1",
        "--random-plies=0",
        "--max-plies=2",
        "--pgn=new.pgn",
        "book=book",
        "random",
    )
    assert "/P7/1PPPPPPP/" in json_lines("pgn", "new.pgn")[0]["fen"]


def test_a_book_keeps_to_its_plies_and_its_least():
    for option in ("--plies=1", "--least=2"):
        make_book(option)
        assert json_of("best", "--book=book", "--depth=2")["nodes"] == 0
        assert json_of("best", "--book=book", "--depth=2", "a3")["nodes"] > 0


def test_the_engine_reads_its_book_once_the_game_is_known():
    make_book("--variant=crazyhouse")
    lines = (
        "setoption name BookFile value book",
        "setoption name UCI_Variant value crazyhouse",
        "go depth 3",
        "setoption name OwnBook value false",
        "go depth 3",
    )
    first, second, _ = run("uci", typed="\n".join(lines)).stdout.split("bestmove ")
    assert second.startswith("a2a3")
    assert "depth 3" in second
    assert "depth 3" not in first
    output = run("uci", typed=f"{lines[0]}\ngo depth 1").stdout
    assert output.startswith("info string book: ")
    assert "(none)" not in output


def test_nothing_but_a_book_is_replaced():
    write("book", "my notes")
    assert "is not a book" in make_book(status=1).stderr
    assert Path("book").read_text() == "my notes"
    assert "book: " in run("best", "--book=book", status=1).stderr


def test_games_of_another_variant_are_left_out():
    other = write("other.pgn", '[Variant "Atomic"]\n\n1. e4 1-0\n')
    assert "game 1" in make_book(other, status=1).stderr
    assert json_of("best", "--book=book")["uci"] == "a2a3"
    assert "no game" in run("book", other, "--output=new", status=1).stderr
    assert not Path("new").exists()


def test_a_book_is_made_from_games_in_another_encoding():
    Path("game.kif").write_bytes("手合割：平手\n手数----指手--\n1 １六歩(17)\n".encode("shift-jis"))  # noqa: RUF001
    run("book", "--variant=shogi", "--encoding=Shift-JIS", "--output=book", "game.kif")
    assert json_of("best", "--variant=shogi", "--book=book", "--depth=1")["uci"] == "i3i4"
