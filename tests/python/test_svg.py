from xml.etree import ElementTree

import pytest

import variantchess as vc

SVG = "{http://www.w3.org/2000/svg}"


def pieces(picture):
    """Each piece's title, by where it is drawn."""
    groups = ElementTree.fromstring(picture).findall(f"{SVG}g")
    return {group.get("transform"): group.find(f"{SVG}title").text for group in groups}


def test_every_piece_of_every_variant_is_drawn():
    for variant in vc.Catalog().values():
        game = vc.Game(variant, seed=0)
        game.push(game.legal_moves[0])
        held = sum(len(game.hand(seat)) for seat in range(len(variant.seats)))
        assert len(pieces(game._repr_svg_())) == len(game.piece_map()) + held, variant


def test_flipping_and_sizing():
    setup = vc.Setup(fen="8/8/8/8/8/8/8/1N6")
    assert pieces(setup.svg()) == {"translate(100 700)": "White knight"}
    assert pieces(setup.svg(flipped=True)) == {"translate(600 0)": "White knight"}
    assert ElementTree.fromstring(setup.svg(size=250)).get("width") == "250"
    with pytest.raises(vc.ArgumentError):
        setup.svg(size=0)


def test_a_title_stays_text():
    title = '<b>"Tom" & Jerry</b>'
    game = vc.Game(vc.Catalog(f"[mine:chess]\ntitle = {title}\n")["mine"])
    assert ElementTree.fromstring(game.svg()).find(f"{SVG}title").text == title
