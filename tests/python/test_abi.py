"""Holds the bindings to the header."""

import ctypes
import re
from enum import IntEnum, IntFlag
from pathlib import Path

import pytest

import variantchess
from variantchess import _abi, _native

HEADER = (Path(__file__).parents[2] / "include/variantchess.h").read_text()
CODE = re.sub(r"/\*.*?\*/", "", HEADER, flags=re.DOTALL)
PACKAGE = Path(variantchess.__file__).parent

FUNCTIONS = re.findall(r"^VC_API ([\w ]+? \*?)(vc_\w+)\((.*?)\);", CODE, re.DOTALL | re.MULTILINE)
CALLBACKS = re.findall(r"^typedef (\w+) \(\*vc_(\w+)\)\((.*?)\);", CODE, re.DOTALL | re.MULTILINE)
STRUCTS = dict(re.findall(r"typedef struct vc_(\w+) {(.*?)}", CODE, re.DOTALL))
ENUMS = dict(re.findall(r"enum vc_(\w+) {(.*?)}", CODE, re.DOTALL))

EXPORTS = {
    export.name: (name, export)
    for name, export in (vars(_abi) | vars(_native)).items()
    if isinstance(export, _native.Export)
}
SCALARS = {
    "void": None,
    "char": ctypes.c_char,
    "double": ctypes.c_double,
    "size_t": ctypes.c_size_t,
    "int64_t": ctypes.c_int64,
    "uint32_t": ctypes.c_uint32,
    **dict.fromkeys(["uint64_t", "vc_move"], ctypes.c_uint64),
    **dict.fromkeys(["int32_t", "vc_status", "vc_square", "vc_piece", "vc_node"], ctypes.c_int32),
    "vc_error": _native.ErrorRecord,
    "vc_allocator": None,  # Python always passes null, for malloc.
}


def python_name(name):
    return name.removeprefix("vc_").title().replace("_", "")


def ctype(declaration):
    """The ctypes type of a declaration such as `const vc_game *game`."""
    if declaration.startswith("const char *"):
        return ctypes.c_char_p
    base = declaration.removeprefix("const ").split()[0]
    kind = SCALARS[base] if base in SCALARS else getattr(_abi, python_name(base))
    is_handle = kind is not None and issubclass(kind, _native.Handle)
    for _ in range(declaration.count("*") - is_handle):
        kind = ctypes.c_void_p if kind in (None, ctypes.c_char) else ctypes.POINTER(kind)
    length = re.search(r"\[(\d+)]", declaration)
    return kind * int(length[1]) if length else kind


def ctypes_of(parameters):
    parameters = parameters.replace("char *text, size_t", "void *text, size_t")  # Counted bytes.
    return tuple(ctype(each.strip()) for each in parameters.split(",") if each != "void")


def test_the_whole_header_is_read():
    assert len(FUNCTIONS) == CODE.count("\nVC_API ") > 100
    assert len(CALLBACKS) == len(re.findall(r"typedef \w+ \(\*", CODE)) > 0


def test_every_export_has_a_binding():
    frees = {f"vc_{handle.__name__.lower()}_free" for handle in _native.Handle.__subclasses__()}
    assert {name for _, name, _ in FUNCTIONS} == EXPORTS.keys() | frees


def test_every_binding_and_key_is_used_by_the_package():
    source = "".join(path.read_text() for path in PACKAGE.glob("*.py") if path.name != "_abi.py")
    # The first is used where it is bound. A Searcher keeps its Network, so it need not ask.
    exempt = {"status_message", "searcher_network"}
    names = [rf"_abi\.{name}\b" for name, _ in EXPORTS.values() if name not in exempt]
    for keys in vars(_abi).values():
        if isinstance(keys, type) and issubclass(keys, IntEnum) and keys is not _abi.Result:
            names += [rf"\b{keys.__name__}\.{key.name}\b" for key in keys]
    assert [name for name in names if not re.search(name, source)] == []


def test_signatures_match():
    declared = {
        name: (ctype(result), ctypes_of(parameters))
        for result, name, parameters in FUNCTIONS
        if not name.endswith("_free")
    }
    assert {name: (f.result, f.parameters) for name, (_, f) in EXPORTS.items()} == declared


@pytest.mark.parametrize(("result", "name", "parameters"), CALLBACKS, ids=[c[1] for c in CALLBACKS])
def test_callbacks_match(result, name, parameters):
    callback = getattr(_abi, python_name(name))
    assert (callback._restype_, callback._argtypes_) == (ctype(result), ctypes_of(parameters))


@pytest.mark.parametrize("name", sorted(STRUCTS.keys() - {"allocator"}))
def test_structs_match(name):
    fields = [field.strip() for field in STRUCTS[name].split(";")[:-1]]
    declared = [(re.search(r" (\w+)", field)[1], ctype(field)) for field in fields]
    assert [(field.rstrip("_"), kind) for field, kind in ctype(f"vc_{name}")._fields_] == declared


def members(enum):
    return {name: int(value) for name, value in re.findall(r"(\w+) = (-?\d+)", ENUMS[enum])}


@pytest.mark.parametrize("name", sorted(ENUMS.keys() - {"status_code", "level"}))
def test_enums_match(name):
    bound = (vars(_abi) | vars(variantchess))[python_name(name)]
    assert issubclass(bound, IntEnum | IntFlag)
    declared = members(name)
    declared.pop("VC_REASON_NONE", None)  # Python's is None.
    assert [member.value for member in bound] == list(declared.values())
    assert all(c.endswith(f"_{member.name}") for member, c in zip(bound, declared, strict=True))


def test_every_status_has_an_exception():
    assert _native._EXCEPTIONS.keys() == set(members("status_code").values()) - {0}


def test_levels_match():
    for name, level in members("level").items():
        assert variantchess.Searcher(level=name.removeprefix("VC_LEVEL_").lower()).level == level
