from xml.etree import ElementTree

import pytest

import variantchess as vc

SVG = "{http://www.w3.org/2000/svg}"


def parts(picture, kind):
    return ElementTree.fromstring(picture).findall(f".//*[@class='{kind}']")


def pieces(picture):
    """Each piece's title, by where it is drawn."""
    return {
        each.get("transform"): each.find(f"{SVG}title").text for each in parts(picture, "piece")
    }


def elements(picture):
    return len(list(ElementTree.fromstring(picture).iter()))


def test_every_piece_of_every_variant_is_drawn():
    for variant in vc.Catalog().values():
        game = vc.Game(variant, seed=0)
        game.push(game.legal_moves[0])
        held = sum(len(game.hand(seat)) for seat in range(len(variant.seats)))
        shown = len(game.piece_map()) + held
        assert len(parts(game._repr_svg_(), "piece")) in (
            shown,
            shown - held * variant.has_free_drops,
        ), variant


def test_flipping_and_sizing():
    setup = vc.Setup(fen="8/8/8/8/8/8/8/1N6")
    assert pieces(setup.svg()) == {"translate(150 750)": "White knight"}
    assert pieces(setup.svg(flipped=True)) == {"translate(650 50)": "White knight"}
    assert setup.svg(orientation=vc.BLACK) == setup.svg(flipped=True)
    assert ElementTree.fromstring(setup.svg(size=250)).get("width") == "250"
    assert len(parts(setup.svg(), "coordinates")) > len(
        parts(setup.svg(coordinates=False), "coordinates")
    )
    with pytest.raises(vc.ArgumentError):
        setup.svg(size=0)


def test_marks_and_arrows():
    game = vc.Game()
    for move in ["e4", "f6", "Qh5"]:
        game.push(move)
    setup = vc.Setup(fen=game.fen())
    assert game.svg() != game.svg(marks=False) == setup.svg()
    assert setup.svg(lastmove=game.peek(), check="e8") == game.svg()
    assert elements(setup.svg(squares=["a3", "c3"])) == elements(setup.svg()) + 2
    assert "#123456" in setup.svg(fill={"a1": "#123456cc"})
    picture = game.svg(arrows=[("g7", "g6"), vc.Arrow("h8", "h5", "#abcdef")])
    assert (len(parts(picture, "arrow")), "#abcdef" in picture) == (2, True)
    with pytest.raises(TypeError, match="lastmove"):
        game.svg(lastmove="d1h5")
    with pytest.raises(vc.ArgumentError, match="colour"):
        game.svg(fill={"a1": '"><script>'})


def test_a_title_stays_text():
    title = '<b>"Tom" & Jerry</b>'
    game = vc.Game(vc.Catalog(f"[mine:chess]\ntitle = {title}\n")["mine"])
    assert ElementTree.fromstring(game.svg()).find(f"{SVG}title").text == title


def test_a_piece_and_its_moves():
    chess = vc.Variant("chess")
    assert chess.piece_svg("N") != chess.piece_svg("n")
    assert chess.moves_text("N").count("*") == 8
    assert ElementTree.fromstring(chess.moves_svg("N", size=99)).get("width") == "99"
