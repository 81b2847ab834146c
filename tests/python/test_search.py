import pickle
import subprocess
import sys

import pytest

import variantchess as vc

MATE_IN_TWO = "r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq - 1 1"


def test_a_search_finds_a_mate_and_leaves_the_game_alone():
    game = vc.Game(fen=MATE_IN_TWO)
    line = vc.Searcher(depth=8).search(game)
    assert (game.san(line.move), line.mate, game.move_stack) == ("Nf6+", 2, [])
    for move in line.pv:
        game.push(move)
    assert game.result() == "1-0"
    with pytest.raises(vc.GameOverError):
        vc.Searcher().search(game)


def test_settings():
    searcher = vc.Searcher(level="beginner", time=0.25, hash_mib=1, seed=7)
    searcher.overhead = 0.05
    assert repr(searcher).startswith("Searcher(level=2, depth=None, nodes=None, time=0.25,")
    for each in [searcher, pickle.loads(pickle.dumps(searcher))]:
        assert (each.level, each.time, each.depth, each.overhead) == (2, 0.25, None, 0.05)
    for wrong in [{"level": "expert"}, {"level": 21}, {"depth": 0}, {"time": -1}, {"seed": 2**64}]:
        with pytest.raises(vc.ArgumentError):
            vc.Searcher(**wrong)
    with pytest.raises(TypeError, match="movetime"):
        vc.Searcher(movetime=1)
    with pytest.raises(AttributeError):
        searcher.movetime = 1


def test_a_search_keeps_its_settings_and_moves_to_itself():
    searcher, game = vc.Searcher(depth=3), vc.Game()
    assert searcher.search(game, ["h4"], depth=1).move.uci() == "h2h4"
    with pytest.raises(vc.ArgumentError):
        searcher.search(game, depth=1, level=99)
    with pytest.raises(vc.GameOverError):
        searcher.search(vc.Game(fen="7k/5Q2/6K1/8/8/8/8/8 b"), depth=1)
    line = searcher.search(game, multipv=3)
    assert (line.depth, searcher.depth, searcher.multipv) == (3, 3, 1)
    assert len({each.move for each in searcher.lines()}) == 3
    with pytest.raises(vc.ArgumentError):
        searcher.search(game, [])


def test_steps_and_a_cleared_memory_repeat_a_search():
    searcher, game = vc.Searcher(nodes=20_000), vc.Game("shogi")
    assert searcher.lines() == []
    whole = searcher.search(game)
    searcher.clear()
    searcher.start(game)
    steps = 1
    while searcher.step(0.0002):
        steps += 1
    [stepped] = searcher.lines()
    assert (stepped.pv, stepped.nodes) == (whole.pv, whole.nodes)
    assert steps > 1


def test_an_analysis_yields_each_depth_until_it_is_left():
    searcher, game = vc.Searcher(), vc.Game()
    assert [lines[0].depth for lines in searcher.analysis(game, depth=4)] == [1, 2, 3, 4]
    for lines in searcher.analysis(game, infinite=True, multipv=2):
        assert len(lines) == 2
        with pytest.raises(vc.StateError, match="busy"):
            searcher.search(game)
        if lines[0].depth == 3:
            break
    assert (searcher.infinite, searcher.search(game, depth=2).depth) == (False, 2)


def test_evaluation_is_for_the_side_to_move():
    evaluate, placement = vc.Searcher().evaluate, "4k3/pppp4/8/8/8/8/PPPP4/3QK3"
    assert evaluate(vc.Game(fen=f"{placement} w")) > 300
    assert evaluate(vc.Game(fen=f"{placement} b")) < -300


def test_a_review_marks_the_blunder():
    [record] = vc.parse_pgn("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0")
    reviews = vc.Searcher().annotate(record, depth=4)
    blunder, node = reviews[5], record.end().parent
    assert (str(blunder.mark), blunder.mate, reviews[6].mark) == ("blunder", -1, vc.Mark.BEST)
    assert (node.nags, node.parent.variations[1].move) == ((4,), blunder.best)
    with pytest.raises(vc.ArgumentError):
        blunder.annotate(record.end())


def test_a_searcher_beats_a_random_mover():
    match = vc.Match("3check", vc.Searcher(depth=3, hash_mib=1), None, games=6, threads=2)
    played = list(match.play())
    assert sorted(each.number for each in played) == list(range(6))
    assert [each.standing.games for each in played] == [1, 2, 3, 4, 5, 6]
    assert all(each.game.outcome().winner == each.white for each in played)
    standing = match.standing()
    assert standing == played[-1].standing == match.run()
    assert (standing.wins, standing.white_wins, standing.score) == (6, 3, 1)
    assert sum(standing.endings.values()) == 6
    assert str(standing).startswith("+6 =0 -0")


def test_a_match_takes_the_searchers_own_settings_and_not_its_last_searchs():
    searcher = vc.Searcher(depth=1, hash_mib=1)

    def play():
        return [each.game for each in vc.Match("3check", searcher, None, games=2).play()]

    before = play()
    searcher.search(vc.Game(), depth=4, level=1)
    assert play() == before


def test_a_sequential_match_stops_early():
    strong = vc.Searcher(depth=2, hash_mib=1)
    standing = vc.Match("3check", strong, None, games=1000, sequential=(0, 100)).run()
    assert standing.is_better
    assert standing.games < 1000


def test_functions_play_and_may_scribble_on_their_games():
    opening, searcher, seen = vc.Game(), vc.Searcher(depth=1), set()
    opening.push("a3")

    def scribbler(game):
        seen.add((game.number, game.worker, game.time_control(vc.WHITE).base))
        text = game.san(game.legal_moves[0])
        game.push(text)
        return text

    control = vc.TimeControl(600)
    settings = {"games": 2, "openings": [opening], "max_plies": 9, "time_control": control}
    for played in vc.Match("chess", scribbler, searcher.search, **settings).play():
        assert played.game.move_stack[0].uci() == "a2a3"
        assert played.game.outcome().reason is not vc.Reason.FORFEIT
    assert seen == {(0, 0, 600), (1, 0, 600)}


@pytest.mark.parametrize("answer", [None, "Ka5", "nonsense"])
def test_a_function_without_a_legal_move_forfeits(answer):
    standing = vc.Match("chess", lambda _: answer, None, games=2).run()
    assert (standing.losses, standing.endings) == (2, {vc.Reason.FORFEIT: 2})


def test_the_module_plays_a_game():
    command = [sys.executable, "-m", "variantchess"]
    output = subprocess.check_output([*command, "3check", "--seed", "1"], text=True)
    game = next(vc.parse_pgn(output)).game()
    assert output.endswith(f"{game}\n\n{game.outcome()}\n")
    refused = subprocess.run([*command, "nothing"], capture_output=True, text=True, check=False)
    assert (refused.returncode, "nothing" in refused.stderr) == (1, True)
