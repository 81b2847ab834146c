"""The three ways to install the Python package, each into an empty environment."""

import os
import sys
import sysconfig
import venv
from pathlib import Path

import mesonpy
import pip
import pytest

OFFLINE = ["--no-build-isolation", "--no-index", "--no-cache-dir", "--disable-pip-version-check"]
UNOPTIMISED = "--config-settings=setup-args=-Dbuildtype=plain"

# The environment borrows the build tools while it installs, and has nothing but the package after.
BUILD_TOOLS = os.pathsep.join(str(Path(tool.__file__).parents[1]) for tool in [pip, mesonpy])


def from_folder(run, source, scratch):
    return source


def from_wheel(run, source, scratch):
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, UNOPTIMISED, "-w", scratch, source)
    [wheel] = scratch.glob("*.whl")
    assert wheel.stem.endswith(sysconfig.get_platform().replace("-", "_"))
    return wheel


def from_git(run, source, scratch):
    repository = scratch / "repository.git"
    git = [
        "git",
        f"--git-dir={repository}",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@invalid",
    ]
    run("git", "init", "--bare", repository)
    run(*git, "-C", source, "--work-tree=.", "add", ".", ":!build")
    run(*git, "-C", source, "--work-tree=.", "commit", "--no-gpg-sign", "-m", "Test")
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("requirement", [from_folder, from_wheel, from_git])
def test_pip_installs_a_working_package(requirement, run, source, tmp_path):
    environment = tmp_path / "environment"
    venv.create(environment, symlinks=True)
    python = environment / "bin/python"
    wanted = requirement(run, source, tmp_path)
    run(python, "-m", "pip", "install", *OFFLINE, UNOPTIMISED, wanted, PYTHONPATH=BUILD_TOOLS)

    assert '[Variant "Three-check"]' in run(python, "-m", "variantchess", "3check", "--seed=1")
    [package] = environment.glob("lib/*/site-packages/variantchess")
    expected = {path.name for path in (source / "lib/python/variantchess").iterdir()}
    installed = {path.name for path in package.iterdir()} - {"__pycache__"}
    assert installed == expected | {"libvariantchess.so"}
    version = run(python, "-m", "variantchess", "--version").strip()
    assert {path.name for path in package.parent.iterdir()} == {
        "variantchess",
        f"variantchess-{version}.dist-info",
    }
