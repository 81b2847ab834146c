"""ctypes declarations. Each export gets the wrapper of `_native.py` that fits its signature."""

import keyword
import textwrap
from collections.abc import Iterator

from header import Enum, Function, Header, Type

FLAGS = {"vc_caveat", "vc_right"}
OMITTED = {"VC_REASON_NONE"}  # Python has None for it.


def _class_name(name: str) -> str:
    return "ErrorRecord" if name == "vc_error" else name[3:].title().replace("_", "")


def _identifier(name: str) -> str:
    return f"_{name}" if name[0].isdigit() else f"{name}_" if keyword.iskeyword(name) else name


def _docstring(doc: str) -> list[str]:
    escaped = doc.replace("\\", "\\\\").replace('"', '\\"')
    return textwrap.wrap(f'"""{escaped}"""', 100, initial_indent=" " * 4, subsequent_indent=" " * 4)


def _ctype(header: Header, kind: Type) -> str:
    base, pointers = kind.base, kind.pointers
    if kind == Type("char", 1, is_const=True):
        return "c.c_char_p"
    if base in ("void", "char") and pointers:
        name, pointers = "c.c_void_p", pointers - 1
    elif base.startswith("vc_"):
        name, pointers = _class_name(base), pointers - (base in header.handles)
    else:
        name = {"void": "None", "size_t": "c.c_size_t"}.get(base, "c.c_" + base.removesuffix("_t"))
    name = "c.POINTER(" * pointers + name + ")" * pointers
    return f"{name} * {kind.length}" if kind.length else name


def _enum(enum: Enum) -> Iterator[str]:
    yield f"\n\nclass {_class_name(enum.name)}({'IntFlag' if enum.name in FLAGS else 'Named'}):"
    yield from _docstring(enum.doc)
    yield ""
    for member in sorted(enum.members, key=lambda member: abs(member.value)):
        if member.name not in OMITTED:
            yield f"    {_identifier(member.name.removeprefix(enum.prefix))} = {member.value}"
            if "Since " in member.doc:
                yield from _docstring(member.doc)


def values(header: Header) -> Iterator[str]:
    yield '"""The constants, enumerations and structs of the C API."""\n'
    yield "import ctypes as c\nfrom enum import IntFlag\n\nfrom ._bases import Named, Sized\n"
    for macro in header.macros:
        yield f"{macro.name.removeprefix('VC_')} = {macro.value}"
    for enum in header.enums.values():
        yield from _enum(enum)
    for struct in header.structs.values():
        base = "Sized" if struct.is_sized else "c.Structure"
        yield f"\n\nclass {_class_name(struct.name)}({base}):"
        yield "    _fields_ = ("
        for member in struct.fields:
            is_opaque = member.type.base in header.handles | header.callbacks
            kind = "c.c_void_p" if is_opaque else _ctype(header, member.type)
            yield f'        ("{_identifier(member.name)}", {kind}),'
        yield "    )"


def _parameters(header: Header, function: Function) -> list[str]:
    """Text that comes with its length may hold any bytes."""
    return [
        "ERROR"
        if each.name == "error"
        else "c.c_void_p"
        if each.type.base == "char" and function.is_counted(index)
        else _ctype(header, each.type)
        for index, each in enumerate(function.parameters)
    ]


def _export(header: Header, function: Function) -> str:
    result = _ctype(header, function.result)
    inputs = _parameters(header, function)
    error = [inputs.pop()] if inputs[-1:] == ["ERROR"] else []
    parameters = function.parameters[: len(inputs)]

    def call(wrapper: str, *leading: str, outputs: int = 0) -> str:
        given = inputs[: len(inputs) - outputs]
        keywords = [f"result={result}"] if wrapper == "Call" and result != "c.c_int32" else []
        arguments = ", ".join([*leading, f'"{function.name}"', *given, *error, *keywords])
        return f"{wrapper}({arguments})"

    def target(kind: Type) -> str:
        return _ctype(header, Type(kind.base, kind.pointers - 1))

    if function.result.pointers:
        return call("Name") if function.result.base == "char" else call("Borrow", result)
    if parameters and (parameters[-1].name, parameters[-1].type.base) == ("capacity", "int32_t"):
        item = parameters[-2].type
        if item.base in ("char", "void"):
            return call("Text", outputs=2)
        hint = (
            target(item)
            if item.base in header.structs
            else "int"
            if "int" in item.base
            else "float"
        )
        return call(f"Items[{hint}]", target(item), outputs=2)
    last = parameters[-1].type if parameters else Type("void")
    is_output = last.pointers > (last.base in header.handles) and last.base != "void"
    if is_output and not last.is_const and function.result.alias == "vc_status":
        return call("Out", target(last), outputs=1)
    return call("Call")


def functions(header: Header) -> Iterator[str]:
    yield '"""The handles, callbacks and functions of the C API, with all of `_header`."""\n'
    yield "import ctypes as c\n\nfrom ._header import *"
    yield "from ._native import ERROR, Borrow, Call, Handle, Items, Name, Out, Text"
    frees = {f"{name}_free" for name in header.handles}
    for name in header.handles:
        yield f'\n\nclass {_class_name(name)}(Handle, free="{name}_free"): ...'
    yield "\n"
    for callback in header.callbacks.values():
        types = [_ctype(header, callback.result), *_parameters(header, callback)]
        yield f"{_class_name(callback.name)} = c.CFUNCTYPE({', '.join(types)})"
    yield ""
    for function in header.functions.values():
        if function.name not in frees:
            yield f"{function.name.removeprefix('vc_')} = {_export(header, function)}"
