"""Turns network files into C: embed.py OUTPUT [NETWORK...]."""

import sys
from pathlib import Path


def array(name: str, data: bytes) -> str:
    lines = (",".join(map(str, data[start : start + 32])) for start in range(0, len(data), 32))
    return f"static const unsigned char {name}[] = {{\n" + ",\n".join(lines) + "};\n"


def main(output: str, *networks: str) -> None:
    files = {Path(path).stem: Path(path).read_bytes() for path in networks}
    arrays = "".join(array(name, data) for name, data in files.items())
    entries = "".join(f"{{{name}, sizeof {name}}}, " for name in files)
    table = f"const struct network_file vci_network_files[] = {{{entries}{{NULL, 0}}}};\n"
    Path(output).write_text('#include "eval/network.h"\n' + arrays + table, encoding="ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
