import doctest
from pathlib import Path

import variantchess


def test_the_manuals_samples_run(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    path = Path(__file__).parents[2] / "doc/python.md"
    # A blank line in place of each fence ends the output before it, and keeps the line numbers.
    text = path.read_text(encoding="utf-8").replace("```\n", "\n")
    samples = doctest.DocTestParser().get_doctest(text, {}, path.name, str(path), 0)
    failed, attempted = doctest.DocTestRunner().run(samples)
    assert (failed, attempted) == (0, text.count("\n>>> "))


def test_the_packages_own_sample_runs():
    assert doctest.testmod(variantchess) == (0, 4)
