from html.parser import HTMLParser
from pathlib import Path

from program import json_of, run, write

# White's rook mates at once, and its pawn is blocked.
QUICK = """[quick:chess]
title = <script>"Quick"
maxFile = 4
maxRank = 4
castling = false
promotionRegionWhite = *4
pieceNames = r:<tower>
startFen = k3/4/1K2/3R w - - 0 1

[stuck:quick]
immobile = s
startFen = k3/4/1K2/S2R w - - 0 1
"""
NOUGHTS = """[noughts]
maxFile = 3
maxRank = 3
immobile = p
startFen = 3/3/3[PPPPPpppp] w - - 0 1
pieceDrops = true
connectN = 3
"""


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.names, self.attributes = set(), set()
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.names.add(tag)
        self.attributes.update(name for name, _ in attrs)


def report_of(definition, name, *words):
    path = write("mine.ini", definition)
    return json_of("report", "--definitions", path, "--variant", name, "--threads", 1, *words)


def test_a_forced_win_and_an_idle_piece_are_warned_of():
    report = report_of(QUICK, "stuck", "--seconds", 2)
    assert "The first player wins by force in 1." in report["warnings"]
    assert "The stone never moved." in report["warnings"]
    assert report["first_moves"][0] == {"san": "Rd4#", "mate": 1}
    assert report["endings"] == {"checkmate": report["games"]}
    assert (report["wins"], report["distinct_games"]) == (report["games"], 1)
    assert not Path("report.html").exists()


def test_a_slip_in_the_definition_is_warned_of():
    tall = "[tall:chess]\nmaxRank = 9\nstartFen = rnbqkbnr/pppppppp/8/8/8/8/8/PPPPPPPP/RNBQKBNR w\n"
    warnings = report_of(tall, "tall", "--seconds", 1)["warnings"]
    assert any(each.startswith("Check line ") and "pawn" in each for each in warnings)


def test_two_games_stand_side_by_side_on_a_page_that_needs_nothing():
    words = ("--against", "noughts", "--seconds", 3, "--output", "both.html")
    report = report_of(QUICK + NOUGHTS, "quick", *words)
    noughts = report["against"]
    assert noughts["forced"] == "draw"
    assert 4 < noughts["branching_factor"] < 9
    sample = noughts["sample_games"][0]
    shown = json_of("show", "--definitions", "mine.ini", "--variant", "noughts", *sample["moves"])
    assert shown["result"] == sample["result"]
    tags = Tags(Path("both.html").read_text(encoding="utf-8"))
    assert {"svg", "table", "h3"} <= tags.names
    assert not {"script", "tower", "link"} & tags.names
    assert not {"src", "href"} & tags.attributes


def test_a_page_that_cannot_be_written_is_refused_before_the_work():
    assert "cannot write" in run("report", "--output", "no/such/page.html", status=1).stderr


def test_the_page_never_replaces_the_definitions():
    words = ("--definitions", write("mine.ini", QUICK), "--variant", "quick", "--seconds", 1)
    assert "also an input" in run("report", *words, "--output", "./mine.ini", status=2).stderr
    assert Path("mine.ini").read_text(encoding="utf-8") == QUICK
