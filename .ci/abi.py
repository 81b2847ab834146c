"""Holds a build of the library to every release in tests/compatibility.

abi.py LIBRARY          checks a release build with debugging information
abi.py LIBRARY RELEASE  records its ABI and header in tests/compatibility/RELEASE
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
HEADER = ROOT / "include/variantchess.h"
RELEASES = ROOT / "tests/compatibility"

# Public types only, and nothing of the machine that built it.
ABIDW = [
    *("abidw", "--headers-dir", str(HEADER.parent), "--drop-private-types"),
    *("--exported-interfaces-only", "--drop-undefined-syms", "--type-id-style", "hash"),
    *("--no-corpus-path", "--no-comp-dir-path", "--short-locs", "--no-show-locs"),
    *("--no-architecture", "--no-elf-needed", "--no-parameter-names"),
]
# What abidiff calls harmless, such as a renamed field, still breaks a host's source.
ABIDIFF = ["abidiff", "--no-default-suppression", "--no-added-syms", "--harmless"]

FORBIDDEN_IMPORT = re.compile(
    r"""_*(
        (quick_|pthread_|thrd_)?exit | Exit | abort | assert\w* | raise | kill
        | v?[fd]?w?printf | f?put(w?s|w?c|w?char) | f?write | perror | stdout | stderr
        | v?(err|warn)x? | error | v?syslog
        | (secure_)?getenv | (set|put|unset)env | environ | setlocale | system
    )(_chk|_unlocked)?""",
    re.VERBOSE,
)


def output(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def code_of(header: Path) -> str:
    return re.sub(r"/\*.*?\*/", "", header.read_text(encoding="utf-8"), flags=re.DOTALL)


def symbols(library: Path, which: str) -> set[str]:
    lines = output("nm", "--dynamic", which, library).splitlines()
    return {name.split("@")[0] for *_, kind, name in map(str.split, lines) if kind != "A"}


def symbol_faults(library: Path) -> Iterator[str]:
    declared = set(re.findall(r"^VC_API [^(]*\b(vc_\w+)\(", code_of(HEADER), re.MULTILINE))
    exported = symbols(library, "--defined-only")
    for name in sorted(exported - declared):
        yield f"{name} is exported, and is not one of the header's vc_ functions"
    for name in sorted(declared - exported):
        yield f"{name} is declared, and not exported"
    for name in sorted(symbols(library, "--undefined-only")):
        if FORBIDDEN_IMPORT.fullmatch(name):
            yield f"the library imports {name}"


def constants(header: Path) -> dict[str, str]:
    """Macros and enum members. No signature names them, so abidiff cannot see them."""
    code = code_of(header)
    found = dict(re.findall(r"^#define (VC_\w+)(.*)", code, re.MULTILINE))
    del found["VC_API"]
    for enum, members in re.findall(r"enum (vc_\w+) {(.*?)}", code, re.DOTALL):
        for name, value in re.findall(r"(\w+) = ([^,]+)", members):
            found[f"{name} of {enum}"] = value
    return {name: "".join(value.split()) for name, value in found.items()}


def constant_faults(release: Path) -> Iterator[str]:
    now = constants(HEADER)
    for name, value in constants(release / HEADER.name).items():
        if now.get(name) != value:
            yield f"{name} was {value} in {release.name}, and is {now.get(name, 'gone')}"


def sized_structs(abi: ElementTree.Element) -> list[ElementTree.Element]:
    first_is_size = "data-member[@layout-offset-in-bits='0']/var-decl[@name='size']"
    return [struct for struct in abi.iter("class-decl") if struct.find(first_is_size) is not None]


def without_growth(abi: str, baseline: Path) -> str:
    """Cuts size-tagged structs back. A suppression would also hide changes to their old fields."""
    old_structs = sized_structs(ElementTree.parse(baseline).getroot())
    old_bits = {struct.attrib["name"]: int(struct.attrib["size-in-bits"]) for struct in old_structs}
    root = ElementTree.fromstring(abi)
    for struct in sized_structs(root):
        bits = int(struct.attrib["size-in-bits"])
        bits = min(bits, old_bits.get(struct.attrib["name"], bits))
        struct.set("size-in-bits", str(bits))
        for member in struct.findall("data-member"):
            if int(member.attrib["layout-offset-in-bits"]) >= bits:
                struct.remove(member)
    return ElementTree.tostring(root, encoding="unicode")


def type_faults(abi: str, release: Path) -> Iterator[str]:
    baseline = release / "abi.xml"
    with tempfile.NamedTemporaryFile("w", suffix=".xml") as current:
        current.write(without_growth(abi, baseline))
        current.flush()
        command = [*ABIDIFF, str(baseline), current.name]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        yield f"abidiff, against {release.name}:\n{done.stdout}{done.stderr}"


def describe(library: Path) -> str:
    abi = output(*ABIDW, library)
    if abi.count("<function-decl ") < abi.count("<elf-symbol "):
        sys.exit(f"{library} lacks debugging information for its exports: use -Ddebug=true")
    return abi


def record(library: Path, release: Path) -> None:
    release.mkdir(exist_ok=True)
    (release / "abi.xml").write_text(describe(library), encoding="utf-8")
    lines = [line.rstrip() + "\n" for line in code_of(HEADER).splitlines() if line.strip()]
    (release / HEADER.name).write_text("".join(lines), encoding="utf-8")


def check(library: Path) -> int:
    faults = list(symbol_faults(library))
    abi = describe(library)
    releases = sorted(RELEASES.glob("[0-9]*"))
    for release in releases:
        faults += [*constant_faults(release), *type_faults(abi, release)]
    print(*faults, f"ABI: {len(faults)} faults, against {len(releases)} releases", sep="\n")
    return 1 if faults or not releases else 0


if __name__ == "__main__":
    match sys.argv[1:]:
        case [library]:
            sys.exit(check(Path(library)))
        case [library, release]:
            record(Path(library), RELEASES / release)
        case _:
            sys.exit(__doc__)
