import gc
import os
import random
import signal

import pytest

import variantchess as vc

np = pytest.importorskip("numpy")


def plane(batch, name, index=0):
    return batch.observations[index, batch.planes.index(name)]


def arrays(batch):
    names = ["observations", "legal_mask", "legal_counts", "turns", "rewards", "done", "truncated"]
    return [getattr(batch, name).tobytes() for name in names]


def play(batch, moves):
    for move in moves.split():
        batch.step([batch.action(0, move)])


def test_chess_is_encoded_as_the_manual_says():
    batch = vc.Batch("chess", 1)
    assert (batch.encoding, batch.observations.shape, batch.action_count) == (
        1,
        (1, 16, 8, 8),
        4354,
    )
    assert batch.planes[5:7] + batch.planes[12:] == (
        "own king",
        "enemy pawn",
        "castling",
        "en passant",
        "quiet plies",
        "seat",
    )
    assert batch.action(0, "e2e4") == 12 * 64 + 28
    play(batch, "e4")
    assert batch.action(0, "e7e5") == 12 * 64 + 28
    assert plane(batch, "enemy pawn")[4, 4] == plane(batch, "own king")[0, 4] == 1
    batch[0] = vc.Game("chess", "r3k3/8/8/8/3pP3/8/1p6/7K b q e3 7 9")
    assert batch.action(0, "b1=R") == 4096 + (2 * 8 + 1) * 8 + 1
    assert batch.action(0, "O-O-O") == 4096 + 256 + 1
    assert np.argwhere(plane(batch, "castling")).tolist() == [[0, 0]]
    assert np.argwhere(plane(batch, "en passant")).tolist() == [[5, 4]]
    assert (plane(batch, "quiet plies").min(), plane(batch, "seat").min()) == (7, 1)


@pytest.mark.parametrize("name", ["chess", "shogi", "xiangqi", "seirawan", "checkers5", "amazons"])
def test_the_start_looks_the_same_to_both_sides(name):
    batch = vc.Batch(name, 2)
    waited = vc.Game(name)
    waited.push(waited.variant.null_move)
    batch[1] = waited
    assert np.array_equal(*batch.observations[:, :-2])
    assert np.array_equal(*batch.legal_mask)


def test_four_seats_each_face_up():
    batch = vc.Batch("fourhanded17", 1)
    for seat in range(4):
        assert batch.turns[0] == seat
        ranks = np.nonzero(plane(batch, "own pawn"))[0]
        assert ranks.max() < batch.variant.ranks / 2
        batch.step(batch.random_actions())


def test_hands_moves_and_checks_are_counts():
    batch = vc.Batch("crazyhouse", 1)
    batch[0] = vc.Game("crazyhouse", "k7/8/8/8/8/8/8/KQ~6[PPn] b")
    assert (plane(batch, "enemy pawn in hand").min(), plane(batch, "own knight in hand").min()) == (
        2,
        1,
    )
    assert np.argwhere(plane(batch, "former pawns")).tolist() == [[7, 1]]
    batch = vc.Batch("progressive", 1)
    play(batch, "e4 e5 d5 Nf3")
    assert (batch.turns[0], plane(batch, "moves left").min()) == (0, 2)
    batch = vc.Batch("3check", 1)
    play(batch, "e4 f6 Qh5")
    assert [plane(batch, f"{side} checks needed").max() for side in ("own", "enemy")] == [3, 2]


@pytest.mark.parametrize("name", ["minishogi", "atomic", "antichess", "checkers5"])
def test_a_batch_plays_as_its_games_do(name):
    batch = vc.Batch(name, 6, seed=3, max_plies=80)
    games, endings = list(batch), set()
    for _ in range(170):
        actions = batch.random_actions()
        moves = [batch.move(index, action) for index, action in enumerate(actions)]
        batch.step(actions)
        for index, game in enumerate(games):
            mover = game.turn
            game.push(moves[index])
            outcome = game.outcome()
            winner = outcome.winner if outcome else None
            assert batch.rewards[index] == {None: 0, mover: 1, 1 - mover: -1}[winner]
            assert batch.truncated[index] == (not outcome and len(game.move_stack) == 80)
            assert batch.done[index] == (bool(outcome) or batch.truncated[index])
            if batch.done[index]:
                endings.add(bool(outcome))
                games[index] = batch[index]
                assert not games[index].move_stack
    for index, (game, row) in enumerate(zip(games, batch.legal_actions(), strict=True)):
        legal = sorted(batch.action(index, move) for move in game.legal_moves)
        assert np.flatnonzero(batch.legal_mask[index]).tolist() == sorted(row[row >= 0]) == legal
    assert True in endings


def test_repetitions_count_from_before_a_game_was_set():
    batch, game = vc.Batch("chess", 1), vc.Game()
    for move in ["Nf3", "Nf6", "Ng1", "Ng8", "Nf3"]:
        game.push(move)
    batch[0] = game
    play(batch, "Nf6 Ng1")
    assert not batch.done[0]
    play(batch, "Ng8")
    assert (batch.done[0], batch.rewards[0]) == (True, 0)


def test_an_illegal_action_names_its_game_and_changes_nothing():
    batch = vc.Batch("chess", 4)
    batch.step(batch.random_actions())
    before, actions = arrays(batch), batch.random_actions().astype("i8")
    for wrong in (0, -1, 10**6, actions[2] + 2**32):
        with pytest.raises(vc.IllegalMoveError, match=f"game 2: action {wrong} "):
            batch.step(np.where(np.arange(4) == 2, wrong, actions))
    with pytest.raises(vc.ArgumentError, match="4 games"):
        batch.step(actions[:3])
    with pytest.raises(TypeError):
        batch.step(actions + 0.0)
    with pytest.raises(vc.VariantError, match="not shogi"):
        batch[0] = vc.Game("shogi")
    assert arrays(batch) == before
    assert [len(game.move_stack) for game in batch] == [1] * 4


def test_seeds_decide_and_threads_do_not():
    def run(batch):
        for _ in range(30):
            batch.step(batch.random_actions())
        return arrays(batch)

    batch = vc.Batch("chess960", 7, seed=5, threads=3)
    first = run(batch)
    assert first == run(vc.Batch("chess960", 7, seed=5)) != run(vc.Batch("chess960", 7, seed=6))
    batch.reset(5)
    assert len({game.fen() for game in batch}) > 1
    assert run(batch) == first


def test_a_finished_game_restarts_with_no_action():
    batch = vc.Batch("chess", 1)
    batch[0] = vc.Game("chess", "7k/5KQ1/8/8/8/8/8/8 b")
    assert (batch.done[0], batch.legal_mask.any(), batch.random_actions()[0]) == (True, False, -1)
    batch.step([-1])
    assert batch[0] == vc.Game()


def test_lists_serve_where_a_mask_is_too_large():
    batch = vc.Batch("amazons", 300)
    with pytest.raises(vc.StateError, match="legal_actions"):
        _ = batch.legal_mask
    assert batch.legal_actions().shape == (300, 2176)
    batch.step(batch.legal_actions()[:, 0])


def test_arrays_are_read_only_and_outlive_their_batch():
    mask = vc.Batch("chess", 3).legal_mask
    gc.collect()
    vc.Batch("shogi", 3)
    assert mask.sum() == 60
    with pytest.raises(ValueError, match="read-only"):
        mask[0, 0] = True


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", ["chess", "minishogi", "chess960"])
def test_pettingzoo_accepts_the_environment(name):
    tests = pytest.importorskip("pettingzoo.test")
    from variantchess.pettingzoo import env  # noqa: PLC0415

    tests.api_test(env(name, max_plies=80), num_cycles=100)
    tests.seed_test(lambda: env(name), num_cycles=20)


@pytest.mark.filterwarnings("ignore")
def test_the_environment_rewards_both_players():
    pytest.importorskip("pettingzoo")
    from variantchess.pettingzoo import env  # noqa: PLC0415

    game, chance, totals = env("antichess"), random.Random(1), {}
    game.reset()
    for agent in game.agent_iter():
        observation, totals[agent], ended, _, _ = game.last()
        game.step(None if ended else chance.choice(np.flatnonzero(observation["action_mask"])))
    winner = game.unwrapped.game.outcome().winner
    assert totals == {f"player_{winner}": 1, f"player_{1 - winner}": -1}


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")
def test_a_forked_child_steps_and_frees_a_batch_without_its_threads():
    batch = vc.Batch("chess", 256, threads=3)
    batch.step(batch.random_actions())
    if not (child := os.fork()):
        signal.alarm(20)
        batch.step(batch.random_actions())
        turns = batch.turns.tolist()
        del batch
        os._exit(any(turns))
    assert os.waitpid(child, 0)[1] == 0
