"""The library from C, C++ and C#, through pkg-config, CMake and Meson."""

import re
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def check_minimal(run, prefix):
    """Has the installed program replay the game that examples/minimal.c prints."""

    def check_minimal(program):
        *moves, result = run(program).split()
        shown = run(prefix / "bin/variantchess", "show", "--json", "--variant=3check", "e4", *moves)
        assert result != "*"
        assert re.search(r'"result": ?"(.*?)"', shown)[1] == result

    return check_minimal


@pytest.mark.parametrize(
    ("compiler", "linking"),
    [("cc -std=c11 -Wextra", []), ("c++ -std=c++20 -x c++", []), ("cc -static", ["--static"])],
)
def test_pkg_config(compiler, linking, compile_with, check_minimal):
    check_minimal(compile_with(*compiler.split(), ROOT / "examples/minimal.c", linking=linking))


@pytest.mark.parametrize("is_static", [False, True])
def test_cmake(is_static, run, prefix, source, tmp_path, check_minimal):
    moved = shutil.copytree(prefix, tmp_path / "moved", symlinks=True)
    options = [f"-DCMAKE_PREFIX_PATH={moved}", f"-Dvariantchess_STATIC={int(is_static)}"]
    run("cmake", "-GNinja", "-S", source / "examples/cmake", "-B", tmp_path, *options)
    run("cmake", "--build", tmp_path)
    check_minimal(tmp_path / "minimal")
    assert (f"{moved}/lib/libvariantchess.so" in run("ldd", tmp_path / "minimal")) != is_static


def test_cmake_refuses_another_major_version(run, prefix, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.16)\nproject(x C)\n"
        "find_package(variantchess 2 CONFIG REQUIRED)\n"
    )
    options = ["-GNinja", f"-DCMAKE_PREFIX_PATH={prefix}", "-S", tmp_path, "-B", tmp_path / "build"]
    assert "variantchessConfig.cmake, version: 1." in run("cmake", *options, status=1)


@pytest.fixture(scope="module")
def subproject(run, source, tmp_path_factory):
    """The build folder of examples/subproject, with all that is optional left out."""
    project = tmp_path_factory.mktemp("host") / "project"
    (project / "subprojects").mkdir(parents=True)
    (project / "subprojects/variantchess").symlink_to(source)
    (project / "meson.build").symlink_to(source / "examples/subproject/meson.build")
    (project.parent / "minimal.c").symlink_to(source / "examples/minimal.c")
    run(
        "meson",
        "setup",
        project / "build",
        project,
        "--buildtype=plain",
        "--wrap-mode=forcefallback",
        "-Dvariantchess:training=false",
        "-Dvariantchess:networks=false",
    )
    run("meson", "compile", "-C", project / "build")
    return project / "build"


def test_meson_subproject(subproject, check_minimal):
    check_minimal(subproject / "minimal")


def test_a_build_without_training_has_every_function(run, prefix, subproject, tmp_path):
    def functions(library):
        return set(re.findall(r" T (vc_\w+)", run("nm", library)))

    lean = subproject / "subprojects/variantchess/lib/libvariantchess.a"
    assert functions(lean) == functions(prefix / "lib/libvariantchess.so") > {"vc_selfplay_new"}
    host = Path(__file__).with_name("untrained.c")
    run("cc", f"-I{prefix}/include", host, lean, "-lm", "-pthread", "-o", tmp_path / "host")
    assert "without training" in run(tmp_path / "host")


@pytest.mark.parametrize(
    "target", ["x86_64-linux", "i386-linux", "armv7-linux-gnueabihf", "x86_64-windows"]
)
def test_no_struct_has_hidden_padding(target, run, tmp_path):
    header = ROOT / "include/variantchess.h"
    structs = re.findall(r"typedef struct (\w+) {", header.read_text())
    assert structs
    # A struct is laid out only when it is used.
    (tmp_path / "uses.c").write_text("".join(f"char a_{s}[sizeof({s})];\n" for s in structs))
    options = ["-ffreestanding", "-fsyntax-only", "-Wpadded", "-Werror", "-include", header]
    run("clang", f"--target={target}", *options, tmp_path / "uses.c")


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
    assert "The duck at" in run(program, "duck")
    assert "nothing" in run(program, "nothing", status=1)


def test_referee(run, compile_with):
    requests = {
        "0 900 f2f3": "f3 [*]",
        "0 900 e4": "refused: it is not your turn [*]",
        "1 900 Ke7": "refused: Ke7 is illegal: the pawn on e7 is in the way [*]",
        "1 900 claim": "refused: nothing to claim [*]",
        "1 900 e5": "e5 [*]",
        "0 900 g4": "g4 [*]",
    }
    endings = {
        "1 900 d8h4": "Qh4# [0-1 checkmate]",
        "0 900 resign": "resign [0-1 resignation]",
        "1 180000 Qh4": "refused: too late [1-0 time]",
    }
    tables = [requests | dict([ending]) for ending in endings.items()] * 100
    turns = zip(*tables, strict=True)
    typed = "".join(f"{n} {request}\n" for turn in turns for n, request in enumerate(turn))
    program = compile_with("cc", "-pthread", ROOT / "examples/referee.c")
    answers = [[] for _ in tables]
    for line in run(program, typed=typed).splitlines():
        table, answer = line.split(" ", 1)
        answers[int(table)].append(answer)
    assert answers == [list(table.values()) for table in tables]
    assert "line 1" in run(program, typed="1000 0 0 e4\n", status=1)


def test_csharp(run, prefix, tmp_path):
    program, library = tmp_path / "Program.exe", {"LD_LIBRARY_PATH": prefix / "lib"}
    run("mcs", "-warnaserror", f"-out:{program}", *sorted(ROOT.glob("examples/csharp/*.cs")))
    reply, fen = run("mono", program, "capablanca", "♘c3", **library).splitlines()
    assert reply.endswith(" at depth 4")
    played = ["--variant=capablanca", "Nc3", reply.split()[0]]
    assert fen in run(prefix / "bin/variantchess", "show", "--json", *played)
    assert "Ke2" in run("mono", program, "chess", "Ke2", status=1, **library)
