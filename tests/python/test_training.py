"""Self-play, shards, training and networks."""

import os
import pickle
import signal
import sys
import threading
import zlib
from itertools import pairwise

import pytest

import variantchess as vc

GAME = "gardner"
QUICK = {"nodes": 30, "seed": 1}


@pytest.fixture(scope="module")
def shard(tmp_path_factory):
    path = tmp_path_factory.mktemp("shards") / "games.shard"
    vc.selfplay(GAME, path, positions=6000, **QUICK)
    return path


@pytest.fixture(scope="module")
def epochs(shard):
    return list(vc.Trainer(GAME, [shard], epochs=20).train())


@pytest.fixture(scope="module")
def network(epochs):
    return epochs[-1].network


@pytest.fixture
def path(tmp_path):
    return tmp_path / "file"


def lopsided():
    """A position that different evaluations will hardly agree on."""
    game = vc.Game(GAME)
    while len(game.piece_map()) == len(vc.Game(GAME).piece_map()):
        game.push(max(game.legal_moves, key=lambda move: len(game.effects(move))))
    return game


def test_training_lowers_the_loss_on_unseen_positions(epochs):
    first, last = epochs[0], epochs[-1]
    assert [epoch.number for epoch in epochs] == list(range(1, 21))
    assert last.best_loss <= last.validation_loss < first.validation_loss < 1
    assert last.training_loss < first.training_loss
    assert (last.units, last.best_loss < last.baseline_loss) == (16, True)
    assert 6000 > last.positions > last.held_out > 0
    assert last.network != first.network


def test_training_pauses_and_goes_on_to_the_same_network(shard, network):
    trainer = vc.Trainer(GAME, [shard], epochs=20)
    for _ in trainer.train():
        with pytest.raises(vc.StateError):
            trainer.run()
        break
    assert next(trainer.train()).number == 2
    assert trainer.run() == network == trainer.run()


def test_training_starts_from_a_network(shard, epochs, network):
    [epoch] = vc.Trainer(GAME, [shard], epochs=1, network=network).train()
    assert epoch.best_loss < epochs[0].best_loss


def test_streaming_and_threads_give_the_same_network(shard, path):
    def trainer(file, **options):
        return vc.Trainer(GAME, [file], epochs=1, form="standalone", king_buckets=2, **options)

    assert trainer(shard, stream=True, threads=2).run() == trainer(shard, threads=1).run()
    path.write_bytes(shard.read_bytes())
    shortened, deleted = trainer(path, stream=True), trainer(path, stream=True)
    path.write_bytes(b"")
    with pytest.raises(vc.DataError, match="shorter"):
        shortened.run()
    with pytest.raises(vc.DataError, match="file: this is not"):
        trainer(path, stream=True)
    path.unlink()
    with pytest.raises(FileNotFoundError):
        deleted.run()


def test_a_trainer_refuses_what_it_cannot_use(shard, network):
    with pytest.raises(vc.VariantError, match=rf"games\.shard: .*{GAME}"):
        vc.Trainer("chess", [shard])
    with pytest.raises(vc.StateError, match="too few"):
        vc.Trainer(GAME, []).run()
    for wrong in [
        {"units": 17},
        {"epochs": 0},
        {"form": "alone"},
        {"units": 16, "network": network},
    ]:
        with pytest.raises(vc.ArgumentError):
            vc.Trainer(GAME, [shard], **wrong)
    with pytest.raises(TypeError):
        vc.Trainer(GAME, str(shard))


def test_a_network_survives_files_bytes_and_pickles(network, path):
    network.save(path)
    copies = [
        vc.Network.load(path),
        vc.Network(bytes(network)),
        pickle.loads(pickle.dumps(network)),
    ]
    assert (set(copies), network.variant_name) == ({network}, GAME)
    assert len({vc.Searcher(network=each).evaluate(lopsided()) for each in copies}) == 1
    path.write_bytes(bytes(network)[:-1])
    with pytest.raises(vc.DataError, match=r"file: .*damaged"):
        vc.Network.load(path)


def test_saving_replaces_a_file_whole_or_not_at_all(network, path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    path.write_bytes(b"old")
    path.chmod(0o640)
    link = path.with_name("link")
    link.symlink_to(path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        with pytest.raises(OSError, match=r"No space.*link"):
            network.save(link)
    assert (path.read_bytes(), set(path.parent.iterdir())) == (b"old", {path, link})
    network.save(link)
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (bytes(network), 0o640)


@pytest.mark.parametrize("name", ["chess", "anarch", GAME])
def test_a_searcher_begins_with_the_built_in_network_if_there_is_one(name):
    builtin = None if name == GAME else vc.Network.builtin(name)
    own, given = vc.Searcher(depth=3), vc.Searcher(depth=3, network=builtin)
    assert (own.network, given.network) == ("builtin", builtin)
    one, other = own.search(vc.Game(name)), given.search(vc.Game(name))
    assert (one.score, one.nodes) == (other.score, other.nodes)
    written = vc.Searcher(depth=3, network=None).search(vc.Game(name))
    assert ((one.score, one.nodes) == (written.score, written.nodes)) == (name == GAME)


def test_the_network_is_a_setting_like_any_other(network):
    searcher, game = vc.Searcher(network=network), lopsided()
    learnt, written = searcher.evaluate(game), vc.Searcher(network=None).evaluate(game)
    assert learnt != written
    assert pickle.loads(pickle.dumps(searcher)).evaluate(game) == learnt
    with pytest.raises(vc.VariantError, match=GAME):
        searcher.search(vc.Game("chess"))
    assert searcher.search(vc.Game("chess"), depth=1, network=None).depth == 1
    assert searcher.evaluate(game) == learnt
    searcher.network = None
    with pytest.raises(TypeError):
        searcher.network = "mine.network"
    assert (searcher.network, searcher.evaluate(game)) == (None, written)


def test_a_match_plays_with_the_searchers_network(network):
    def games(choice):
        searcher = vc.Searcher(depth=2, hash_mib=1, network=choice)
        return [each.game for each in vc.Match(GAME, searcher, None, games=8, max_plies=30).play()]

    assert games(network) == games(network) != games(None)
    with pytest.raises(vc.VariantError):
        vc.Match("chess", vc.Searcher(network=network), None)


def test_a_shard_cut_anywhere_ends_as_if_written_at_one_go(path):
    counts = []
    count = vc.selfplay(GAME, path, positions=200, progress=counts.append, **QUICK)
    assert count == counts[-1] >= 200 > counts[-2]
    whole = path.read_bytes()
    for old in [whole[:9], whole[:100], whole[:-1], whole[:-300] + bytes(500), whole]:
        path.write_bytes(old)
        assert vc.selfplay(GAME, path, positions=200, **QUICK) == count
        assert path.read_bytes() == whole


@pytest.mark.parametrize("by_signal", [False, True])
def test_self_play_goes_on_after_an_interruption(shard, path, by_signal):
    def interrupt(_):
        if not by_signal:
            raise KeyboardInterrupt
        if not timer.ident:
            timer.start()

    timer = threading.Timer(0.01, signal.raise_signal, [signal.SIGINT])
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        vc.selfplay(GAME, path, positions=10**9, progress=interrupt, **QUICK)
    signal.signal(signal.SIGINT, previous)
    kept = vc.selfplay(GAME, path, positions=1, **QUICK)
    assert vc.selfplay(GAME, path, positions=kept + 1, threads=2, **QUICK) > kept
    longer, shorter = sorted([shard.read_bytes(), path.read_bytes()], key=len, reverse=True)
    assert longer.startswith(shorter)


def test_self_play_leaves_alone_what_is_not_its_shard(shard, network, path):
    cut = shard.read_bytes()[:5000]
    for old, variant, changes, cause in [
        (b"my notes", GAME, {}, "not a self-play shard"),
        (cut, "chess", {}, f"for {GAME}"),
        (cut, GAME, {"seed": 2}, "other settings"),
        (cut, GAME, {"network": network}, "no network"),
        (cut[:500] + bytes([cut[500] ^ 1]) + cut[501:], GAME, {}, "damaged"),
    ]:
        path.write_bytes(old)
        with pytest.raises(vc.Error, match=f"file: .*{cause}"):
            vc.selfplay(variant, path, **QUICK | changes)
        assert path.read_bytes() == old
    with pytest.raises(vc.ArgumentError, match="regular"):
        vc.selfplay(GAME, path.parent)
    with pytest.raises(vc.ArgumentError):
        vc.selfplay(GAME, path.with_name("new"), nodes=0)
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a lock is the whole process's")
def test_a_shard_has_one_writer(path):
    def intrude(_):
        vc.selfplay(GAME, path, positions=1, **QUICK)

    with pytest.raises(vc.StateError, match="being written"):
        vc.selfplay(GAME, path, positions=1, progress=intrude, **QUICK)


def setup_of(variant, record):
    setup = vc.Setup(variant)
    setup.turn, setup.halfmove_clock = int(record["turn"]), int(record["halfmove_clock"])
    pieces = {}
    for kind in variant.piece_types:
        pieces[kind.number], pieces[32 + kind.number] = kind.symbol, kind.symbol.lower()
    for square, code in enumerate(record["board"].ravel().tolist()):
        if code:
            setup.set_piece_at(square, pieces[code & 127] + "~" * (code >> 7))
    for seat, hand in enumerate(record["hands"].tolist()):
        for number, count in enumerate(hand, 1):
            if count:
                setup.set_hand(pieces[32 * seat + number], count)
        if variant.checks_to_win:
            setup.set_checks_remaining(seat, int(record["checks_remaining"][seat]))
    return setup


@pytest.mark.parametrize("name", ["3check", "shogi", "xiangqi"])
def test_numpy_reads_positions_that_follow_one_another_by_legal_moves(name, path):
    pytest.importorskip("numpy")

    def facts(board):
        counts = [(board.hand(seat), board.checks_remaining(seat)) for seat in (0, 1)]
        return board.piece_map(), board.turn, counts

    def sequels(game):
        for move in game.legal_moves:
            game.push(move)
            yield facts(game)
            game.pop()

    variant = vc.Variant(name)
    count = vc.selfplay(variant, path, positions=150, **QUICK)
    records = vc.read_shard(path)
    assert (len(records), records["game"][0]) == (count, 0)
    assert records["board"].shape == (count, variant.ranks, variant.files)
    assert records["hands"].any() == variant.has_hands
    for one, following in pairwise(records):
        assert following["game"] == one["game"] + bool(one["flags"] & 4)
        if not one["flags"] & 4:
            assert (following["ply"], following["result"]) == (one["ply"] + 1, -one["result"])
            assert one["turn"] == one["ply"] % 2
    # The first few moves are too early for castling rights, which a shard does not keep, to matter.
    for one, following in pairwise(records[:3]):
        assert facts(setup_of(variant, following)) in sequels(setup_of(variant, one).game())
        move = vc.Move(variant, int(one["move"]))
        game = setup_of(variant, one).game()
        game.push(move)
        assert facts(game) == facts(setup_of(variant, following))
    last = records[-1]
    assert last["score"] * int(last["result"]) > 0 or last["result"] == 0


def test_numpy_gets_whole_games_only_and_nothing_damaged(shard, path):
    pytest.importorskip("numpy")
    whole, records = shard.read_bytes(), vc.read_shard(shard)
    start = int.from_bytes(whole[8:12], "little")
    earlier = records[records["game"] < records["game"][-1]]
    for data, expected in [
        (whole[:-1], earlier),
        (whole[:-9] + bytes(300), earlier),
        (whole[:start], records[:0]),
    ]:
        path.write_bytes(data)
        assert vc.read_shard(path).tobytes() == expected.tobytes()

    later = whole[:4] + b"\3" + whole[5 : start - 4]
    for data, cause in [
        (b"", "not a self-play shard"),
        (b"VCSG" + whole[4:], "not a self-play shard"),
        (whole[:20], "cut short"),
        (whole[:12] + b"\x09" + whole[13:], "checksum"),
        (later + zlib.crc32(later).to_bytes(4, "little"), "format 3"),
        (whole[:start] + bytes([whole[start] ^ 1]) + whole[start + 1 :], "position 1 "),
    ]:
        path.write_bytes(data)
        with pytest.raises(vc.DataError, match=cause):
            vc.read_shard(path)


def test_without_numpy_read_shard_says_what_to_install(shard, monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    with pytest.raises(ImportError, match="pip install numpy"):
        vc.read_shard(shard)
