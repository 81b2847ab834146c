"""The library from C, C++ and C#, through pkg-config, CMake and Meson."""

import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
STRICT = ["-Wall", "-Wpedantic", "-Werror"]


@pytest.fixture(scope="module")
def prefix(run, source, tmp_path_factory):
    prefix, build = tmp_path_factory.mktemp("prefix"), source / "build"
    options = ["--buildtype=plain", f"--prefix={prefix}", "--libdir=lib", "-Dtests=disabled"]
    run("meson", "setup", build, source, *options)
    run("meson", "install", "-C", build)
    return prefix


@pytest.fixture
def compile_with(run, prefix, tmp_path):
    def compile_with(*command, linking=()):
        search_path = {"PKG_CONFIG_PATH": prefix / "lib/pkgconfig"}
        flags = run("pkg-config", "--cflags", "--libs", *linking, "variantchess", **search_path)
        program = tmp_path / "program"
        run(*command, *STRICT, *shlex.split(flags), f"-Wl,-rpath,{prefix}/lib", "-o", program)
        return program

    return compile_with


@pytest.fixture
def check_minimal(run, prefix):
    """Has the installed program replay the game that examples/minimal.c prints."""

    def check_minimal(program):
        *moves, result = run(program).split()
        shown = run(prefix / "bin/variantchess", "show", "--json", "--variant=3check", "e4", *moves)
        assert result != "*"
        assert re.search(r'"result": ?"(.*?)"', shown)[1] == result

    return check_minimal


def c_samples(page):
    return re.findall(r"```c\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def test_the_readme_shows_the_minimal_example():
    assert (ROOT / "examples/minimal.c").read_text() in c_samples("README.md")


@pytest.mark.parametrize(
    ("compiler", "linking"),
    [("cc -std=c11 -Wextra", []), ("c++ -std=c++20 -x c++", []), ("cc -static", ["--static"])],
)
def test_pkg_config(compiler, linking, compile_with, check_minimal):
    check_minimal(compile_with(*compiler.split(), ROOT / "examples/minimal.c", linking=linking))


def test_cmake(run, prefix, source, tmp_path, check_minimal):
    run(
        "cmake",
        "-GNinja",
        "-S",
        source / "examples/cmake",
        "-B",
        tmp_path,
        CMAKE_PREFIX_PATH=prefix,
    )
    run("cmake", "--build", tmp_path)
    check_minimal(tmp_path / "minimal")


def test_meson_subproject(run, source, tmp_path, check_minimal):
    project = tmp_path / "project"
    (project / "subprojects").mkdir(parents=True)
    (project / "subprojects/variantchess").symlink_to(source)
    (project / "meson.build").symlink_to(source / "examples/subproject/meson.build")
    (tmp_path / "minimal.c").symlink_to(source / "examples/minimal.c")
    run(
        "meson",
        "setup",
        project / "build",
        project,
        "--buildtype=plain",
        "--wrap-mode=forcefallback",
    )
    run("meson", "compile", "-C", project / "build")
    check_minimal(project / "build/minimal")


def test_frame_loop(run, compile_with):
    program = compile_with("cc", ROOT / "examples/frame_loop.c")
    frames = re.findall(r"after (\d+) frames", run(program, "missoum19"))
    assert len(frames) == 6
    assert max(map(int, frames)) > 1

    promotion = run(program, "chess", "r6k/1P6/6K1/8/8/8/8/8 w").splitlines()
    assert re.match(r"bxa8=[QR]#", promotion[0])
    assert {line.strip() for line in promotion[3:5]} == {
        "White pawn at (0.50, 6.50), opacity 1.00",
        "Black rook at (0.00, 7.00), opacity 0.50",
    }
    assert "nothing" in run(program, "nothing", status=1)


def test_csharp(run, prefix, tmp_path):
    program, library = tmp_path / "Program.exe", {"LD_LIBRARY_PATH": prefix / "lib"}
    run("mcs", "-warnaserror", f"-out:{program}", ROOT / "examples/csharp/Program.cs")
    reply, fen = run("mono", program, "capablanca", "♘c3", **library).splitlines()
    assert reply.endswith(" at depth 4")
    played = ["--variant=capablanca", "Nc3", reply.split()[0]]
    assert fen in run(prefix / "bin/variantchess", "show", "--json", *played)
    assert "Ke2" in run("mono", program, "chess", "Ke2", status=1, **library)


@pytest.mark.parametrize("sample", c_samples("doc/embedding.md"), ids=lambda text: text[3:30])
def test_the_manuals_samples_succeed(sample, run, compile_with, tmp_path):
    (tmp_path / "sample.c").write_text(sample)
    run(compile_with("cc", "-pthread", tmp_path / "sample.c"))
