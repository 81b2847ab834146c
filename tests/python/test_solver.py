import pickle

import pytest

import variantchess as vc

SMALL = vc.Catalog("[rook 5/5:gardner]\nstartFen = 4k/5/5/5/KR3 w - - 0 1\n")["rook 5/5"]


def test_a_solution_plays_out_as_it_says():
    game, solver = vc.Game(SMALL), vc.Solver(SMALL)
    assert solver.probe(game) is None
    solution = solver.solve(game)
    assert (solution.value, solution.caveats, solver.probe(game)) == (1, vc.Caveat(0), solution)
    assert pickle.loads(pickle.dumps(solver)).probe(game) == solution
    for move in solution.line:
        game.push(move)
    assert (game.is_checkmate(), len(game.move_stack)) == (True, solution.plies)


def test_a_searcher_plays_by_the_tables():
    game, solver = vc.Game(SMALL), vc.Solver(SMALL)
    searcher = vc.Searcher(depth=1, tables=solver)
    assert searcher.search(game).mate is None
    plies = solver.solve(game).plies
    assert searcher.search(game).mate == (plies + 1) // 2
    assert searcher.search(game, tables=None).mate is None


def test_a_report():
    stages = []
    report = vc.Report("gardner", time=0.5, progress=lambda stage, share: stages.append(stage))
    assert stages
    assert "gardner" in str(report.data())
    assert len(str(report.data(beside=report))) > len(str(report.data()))
    assert len(report.html(beside=report)) > len(report.html()) > 1000


def test_a_folder_keeps_the_tables(tmp_path):
    census = vc.Solver(SMALL, tables=tmp_path).solve_material("KRvK")
    assert (census.losses, census.draws) == (0, 0)
    file = tmp_path / "KRvK.rook%205%2f5.table"
    assert file.exists()
    longest = vc.Game(SMALL, census.longest_win_fen)
    assert vc.Solver(SMALL, tables=tmp_path).probe(longest).plies == census.longest_win
    assert vc.Solver("chess", tables=tmp_path).tables() == []
    file.write_bytes(file.read_bytes()[:-1])
    with pytest.raises(vc.DataError, match="KRvK"):
        vc.Solver(SMALL, tables=tmp_path)


def test_a_job_can_be_refused_or_left():
    with pytest.raises(vc.LimitError):
        vc.Solver(memory_mib=1).solve_material("KQRvKR")
    solver = vc.Solver(threads=1)

    def interrupt(table, share):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solver.solve_material("KBNvK", progress=interrupt)
    assert "KBNvK" not in solver.tables()
    assert solver.solve_material("KvK").longest_win is None
