"""What a host needs: rules in words, events, notations, opponents and the protocol engine."""

import pickle

import pytest

import variantchess as vc


def test_rules_in_words():
    variant = vc.Variant("kingofthehill")
    rules = variant.rules()
    assert [each.piece_type for each in rules if each.topic == vc.Topic.PIECE] == list(
        variant.piece_types
    )
    assert variant.description in " ".join(str(rules).split())
    short = variant.rules(against=variant.parent)
    assert 0 < len(short) < len(rules)
    assert any(each.topic == vc.Topic.WINNING and "d4" in each.text for each in short)
    assert pickle.loads(pickle.dumps(rules)) == rules
    assert "White to move" in vc.Game().status_text()


def test_warnings_on_a_definition():
    [warning] = vc.Catalog("\n[x:chess]\ncustomPiece1 = n:N(2,5)\n")["x"].warnings
    assert ("wins at once" in str(warning), warning.line, vc.Variant("chess").warnings) == (
        True,
        3,
        [],
    )


def test_the_squares_of_a_pieces_rules():
    squares = vc.Variant("chess").piece_squares("p")
    assert (list(squares["promotion"]), len(squares["double-step"])) == (list(range(8)), 8)


def test_events_are_steps_of_the_history():
    game = vc.Game("bughouse")
    game.push("e4")
    game.add_to_hand("n")
    assert (game.peek().kind, game.peek().is_pass, game.turn) == (
        vc.MoveKind.EVENT,
        False,
        vc.BLACK,
    )
    game.push("N@e5")
    game.set_piece_at("a1", None)
    assert game.fen().startswith("rnbqkbnr/pppppppp/8/4n3/4P3/8/PPPP1PPP/1NBQKBNR[] w Kkq")
    replay = game.root()
    for move in game.move_stack:
        replay.push(move)
    assert replay == game == pickle.loads(pickle.dumps(game))
    assert game.copy(stack=3).move_stack == pickle.loads(pickle.dumps(game.move_stack[1:]))
    with pytest.raises(vc.PositionError):
        game.set_piece_at("e8", None)
    [effect] = game.effects(game.pop())
    assert (effect.kind, effect.from_square) == (vc.EffectKind.REMOVE, 0)
    assert str(game.piece_at("a1")) == "R"


def test_notations():
    shogi, xiangqi = vc.Game("shogi"), vc.Game("xiangqi")
    assert shogi.move_text("7g7f", "western") == "P-7f"
    assert xiangqi.move_text("h3e3", vc.Notation.WXF) == "C2=5"
    assert xiangqi.parse_move("h2e2", "iccs") == xiangqi.parse_move("炮二平五")
    with pytest.raises(vc.ArgumentError, match="shogi has no wxf"):
        shogi.move_text("7g7f", "wxf")
    with pytest.raises(vc.ArgumentError, match="japanese"):
        shogi.move_text("7g7f", "klingon")
    xiangqi.push("C2=5")
    assert "炮二平五" in vc.Record(xiangqi).pgn(notation="chinese")


@pytest.mark.parametrize("form", ["kif", "ki2", "csa"])
def test_shogi_records_in_their_usual_encoding(form, tmp_path):
    record = vc.Record(vc.Game("shogi"))
    record.tags["White"] = "先手の人"
    record.root.add_line(["7g7f", "3c3d", "8h2b+"], comment="角交換")
    path = tmp_path / f"game.{form}"
    path.write_text(record.text(form), encoding="cp932", newline="\r\n")
    for [read] in (
        vc.read_pgn(path, encoding="cp932"),
        vc.parse_pgn(path.read_bytes(), encoding="cp932"),
    ):
        assert (read.game(), read.tags["White"]) == (record.game(), "先手の人")
    assert "角交換" not in record.text(form, comments=False)
    with pytest.raises(vc.VariantError):
        vc.Record().text(form)
    with path.open("rb") as file, pytest.raises(vc.ArgumentError, match="encoding"):
        next(vc.read_pgn(file, encoding="cp932"))


def test_variety_differs_between_games_and_repeats_with_its_seed():
    searcher = vc.Searcher(depth=2, variety=60, seed=1, hash_mib=1, network=None)

    def openings():
        return [searcher.clear() or str(searcher.search(vc.Game()).move) for _ in range(8)]

    first = openings()
    searcher.seed = 1
    assert len(set(first)) > 1
    assert openings() == first


def test_styles_ratings_and_chances():
    searcher = pickle.loads(pickle.dumps(vc.Searcher(style="bold", elo=1200)))
    assert (searcher.style, searcher.elo) == (vc.PlayStyle.BOLD, 1200)
    with pytest.raises(vc.ArgumentError):
        searcher.elo = 5
    assert vc.Searcher(variety=True).variety == 20
    ahead, behind = vc.Game().chances(300), vc.Game().chances(-300)
    assert ahead.win > behind.win
    assert sum(ahead) == pytest.approx(1)


def test_an_engine_speaks_uci_and_can_be_stopped():
    engine = vc.Engine()
    assert engine.ask("uci")[-1] == "uciok"
    assert (
        engine.ask("position startpos moves f2f3 e7e5 g2g4", "go depth 2")[-1].split()[1] == "d8h4"
    )
    engine.send("position startpos", "go infinite")
    for line in engine.replies():
        engine.send("stop")
        last = line
    assert last.startswith("bestmove")
    assert (engine.ask("quit"), engine.has_quit) == ([], True)
    assert vc.Engine().ask("usi")[-1] == "usiok"


def test_an_engine_takes_a_variant_and_whole_lines():
    variant = vc.Catalog("[chess:chess]\nstartFen = k7/8/1K6/8/8/8/8/7R w")["chess"]
    engine = vc.Engine(variant)
    assert engine.ask("position startpos\n", "go depth 2")[-1] == "bestmove h1h8"
    with pytest.raises(vc.ArgumentError, match="one line"):
        engine.send("isready", "uci\nisready")
    assert engine.ask() == []
    with pytest.raises(vc.ArgumentError, match="another game"):
        vc.Engine(variant, catalog=vc.Catalog())


def test_clicks_make_a_move():
    game = vc.Game("crazyhouse", "4k3/P7/8/8/8/8/8/4K3[N] w - - 0 1")
    selection, knight = vc.Selection(game), game.variant.piece_type("N")
    assert selection.next_clicks() == [4, 48, knight]
    assert (selection.click("a7"), selection.click("a8")) == (None, None)
    assert (selection.first, selection.last) == (48, 56)
    assert str(selection.click(knight)) == "a7a8n"
    assert (selection.first, selection.last) == (None, None)
    assert (selection.click(knight), str(selection.click("c3"))) == (None, "N@c3")
    selection.click("e1")
    with pytest.raises(vc.IllegalMoveError):
        selection.click("e3")
    selection.clear()
    assert selection.next_clicks() == [4, 48, knight]
    janggi = vc.Selection(vc.Game("janggi"))
    assert "pass" in janggi.next_clicks()
    assert janggi.click("pass").is_pass


def test_sprites_slide_and_fade():
    game = vc.Game("chess", "4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1")
    assert len(game.sprites()) == 4
    *_, taken, taker = game.sprites("exd5", 0.5)
    assert (taken.opacity, taker.piece.symbol, taker.file, taker.rank) == (0.5, "P", 3.5, 3.5)
