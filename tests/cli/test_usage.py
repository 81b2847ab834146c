import re

import pytest
from program import ROOT, json_of, run

COMMANDS = [
    *("play", "variants", "rules", "show", "best", "perft", "solve", "pgn"),
    *("review", "book", "match", "report", "selfplay", "train", "uci"),
]


def test_the_man_page_has_all_of_the_help() -> None:
    page = run("--man-page").stdout.replace("\\&", "").replace("\\-", "-")
    sections = dict(re.findall(r'^\.SS "(\w+) (.*?)(?=^\.S[SH])', page, re.MULTILINE | re.DOTALL))
    assert list(sections) == COMMANDS
    for command, section in sections.items():
        text = run(command, "--help").stdout
        assert text.split("\n")[2] in section
        for option in re.findall(r"^  (--[a-z-]+)", text, re.MULTILINE):
            assert f"\\fB{option}\\fR" in section


def test_help_lists_the_commands() -> None:
    assert re.findall(r"^  (\w+) ", run("--help").stdout, re.MULTILINE) == COMMANDS
    assert max(map(len, run("--help").stdout.splitlines())) <= 80
    assert run(status=2).stderr == run("help").stdout
    assert re.fullmatch(r"variantchess \d+\.\d+\.\d+\n", run("--version").stdout)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_in_the_manual(command: str) -> None:
    text = run(command, "--help").stdout
    assert max(map(len, text.splitlines())) <= 80
    options = set(re.findall(r"^  (--[a-z-]+)", text, re.MULTILINE))
    assert options
    manual = (ROOT / "doc/command-line.md").read_text(encoding="utf-8")
    assert options <= set(re.findall(r"--[a-z-]+", manual))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("frobnicate", "unknown command"),
        ("show --colour", "--colour"),
        ("show --fen", "needs a value"),
        ("show --var chess", "unknown option '--var'"),
        ("show -x", "unknown option '-x'"),
        ("show --grid=1", "takes no value"),
        ("perft -- --divide", "not '--divide'"),
        ("show --fen x --start 1", "cannot be used together"),
        ("perft", "too few"),
        ("perft deep", "'deep'"),
        ("uci chess", "unexpected 'chess'"),
        ("variants --print chess shogi", "no words to search for"),
        ("best --nodes 0", "nodes"),
        ("best --level grandmaster", "grandmaster"),
        ("best --style wild", "bold or solid"),
        ("best --elo 9000", "9000"),
        ("best --elo 900 --level 3", "cannot be used together"),
        ("match hard random,style=bold", "only our searcher"),
        ("play --side north", "White, Black"),
        ("play --clock fast", "time control"),
        ("play --clock 0+0", "no time"),
        ("play --clock 1e3", "time control"),
        ("play --resume x --variant shogi", "cannot be used together"),
        ("match hard", "two players"),
        ("match hard wizard", "'wizard' is not a player"),
        ("match hard speed=3", "'speed'"),
        ("match hard option.Hash=3", "uci=PROGRAM"),
        ("match --book-plies 4", ".pgn"),
        ("match --sprt 5,5", "--sprt"),
        ("report --output -", "takes a file"),
        ("book --output - games.pgn", "takes a file"),
    ],
)
def test_bad_usage_names_its_cause(words: str, cause: str) -> None:
    done = run(*words.split(), status=2)
    assert cause in done.stderr
    assert not done.stdout


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("show --variant nonesuch", "variant"),
        ("show --fen 8/8", "fen"),
        ("show e4 e4", "move"),
        ("show --variant chess960 --start 960", "start"),
        ("show --definitions missing.ini", "file"),
        ("best f3 e5 g4 Qh4", "game-over"),
        ("pgn missing.pgn", "file"),
        ("pgn .", "file"),
    ],
)
def test_bad_input_is_refused_in_text_and_in_json(words: str, kind: str) -> None:
    refusal = json_of(*words.split(), status=1)
    assert refusal["error"] == kind
    assert run(*words.split(), status=1).stderr == f"variantchess: {refusal['message']}\n"


def test_quoted_input_stays_text() -> None:
    hostile = 'a"\\\x1b[2J\udcff'
    assert json_of("show", "--variant", hostile, status=1)["error"] == "variant"
    assert "é\ufffd" in json_of("show", "--definitions", "é\udcff", status=1)["message"]
    assert "\x1b" not in run("show", f"--{hostile}", status=2).stderr
