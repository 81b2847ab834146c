"""The generated declarations, against the compiler and the library."""

import ctypes
import importlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import variantchess
from variantchess import _abi, _header, _native

ROOT = Path(__file__).parents[2]
PACKAGE = Path(variantchess.__file__).parent


def c_name(name):
    return "vc" + re.sub("[A-Z]", r"_\g<0>", name).lower().removesuffix("_record")


def test_the_library_has_every_export():
    exports = [each for each in vars(_abi).values() if isinstance(each, _native.Export)]
    assert len(exports) > 100
    assert all(export.bare for export in exports)
    assert {export.name for export in exports} >= _native._BLOCKING


@pytest.mark.skipif(os.environ.get("CI") != "true", reason="a new call may precede its wrapper")
def test_the_package_offers_every_export():
    own = (path for path in PACKAGE.glob("*.py") if path.name not in ("_abi.py", "_header.py"))
    source = "".join(path.read_text() for path in own)
    # Python has other means to these, or no need of them.
    exempt = {"status_message", "searcher_network", "engine_on_file", "game_pass"}
    exempt |= {"network_builtin_name", "picture_new"}
    exempt |= {"reason_name", "mark_name", "move_kind_name", "notation_name", "format_name"}
    names = {name for name, each in vars(_abi).items() if isinstance(each, _native.Export)}
    assert names - set(re.findall(r"_abi\.(\w+)", source)) <= exempt


def test_structs_lie_as_the_compiler_lays_them(tmp_path):
    headers = sorted((ROOT / "include").rglob("*.h"))
    lines = [f'#include "{header}"' for header in headers]
    for name, struct in vars(_header).items():
        for field, _ in getattr(struct, "_fields_", ()):
            place = f"offsetof({c_name(name)}, {field.rstrip('_')})"
            lines.append(f'_Static_assert({place} == {getattr(struct, field).offset}, "");')
            if field != "size":
                lines.append(
                    f'_Static_assert(sizeof({c_name(name)}) >= {ctypes.sizeof(struct)}, "");'
                )
    assert len(lines) > 100
    (tmp_path / "layout.c").write_text("\n".join(lines))
    subprocess.run(["cc", "-fsyntax-only", f"-I{ROOT}/include", tmp_path / "layout.c"], check=True)


def test_a_changed_header_makes_every_binding_stale(tmp_path):
    pytest.importorskip("pycparser")
    shutil.copytree(ROOT / "include", tmp_path / "include")
    generate = [sys.executable, ROOT / "tools/bindings", "--root", tmp_path]
    subprocess.run(generate, check=True)
    subprocess.run([*generate, "--check"], check=True)
    (tmp_path / "include/zebra.h").write_text(
        "\n/** Stripes. */\n#define VC_STRIPES (1 << 3)\n"
        "VC_API int32_t vc_game_zebra(const vc_game *game, char *text, int32_t capacity);\n"
    )
    check = subprocess.run([*generate, "--check"], capture_output=True, text=True, check=False)
    assert (check.returncode, check.stderr.count("is stale")) == (1, 5)
    subprocess.run(generate, check=True)
    package = tmp_path / "lib/python/variantchess"
    assert "\nSTRIPES = 8\n" in (package / "_header.py").read_text()
    assert '\ngame_zebra = Text("vc_game_zebra", Game)\n' in (package / "_abi.py").read_text()


def declared_in(header):
    """Each name with its comment, and that of its enum or struct."""
    docs = header.handles | {each.name: each.doc for each in header.macros}
    docs |= {name: each.doc for name, each in (header.functions | header.callbacks).items()}
    for enum in header.enums.values():
        docs |= {each.name: enum.doc + each.doc for each in enum.members}
    for name, struct in header.structs.items():
        docs |= {f"{name}.{each.name}": struct.doc + each.doc for each in struct.fields}
    return docs


def test_the_header_says_what_came_after_the_first_release(monkeypatch):
    pytest.importorskip("pycparser")
    monkeypatch.syspath_prepend(ROOT / "tools/bindings")
    read = importlib.import_module("header").read_headers
    first, now = (declared_in(read(ROOT / each)) for each in ("tests/compatibility/1.0", "include"))
    assert {name for name, doc in now.items() if "Since " not in doc} == first.keys()


def test_the_wheel_has_every_module():
    listed = re.findall(r"'variantchess/(.*\.py)'", (PACKAGE.parent / "meson.build").read_text())
    assert sorted(listed) == sorted(path.name for path in PACKAGE.glob("*.py"))


@pytest.mark.parametrize(
    ("enum", "name_of"),
    [
        (variantchess.Reason, _abi.reason_name),
        (variantchess.Mark, _abi.mark_name),
        (variantchess.MoveKind, _abi.move_kind_name),
    ],
)
def test_enumerations_print_as_the_library_spells_them(enum, name_of):
    assert [str(member) for member in enum] == [name_of(member) for member in enum]


def test_every_status_has_an_exception():
    assert _native._EXCEPTIONS.keys() == set(_abi.StatusCode) - {0}


def test_levels_match():
    for level in _abi.Level:
        assert variantchess.Searcher(level=str(level)).level == level
