"""A UCI program that logs what it hears, and meets `go` with the fault that its argument names."""

import sys
from pathlib import Path

fault = sys.argv[1]
with Path("heard.txt").open("a", buffering=1) as log:
    for line in sys.stdin:
        log.write(line)
        if line == "uci\n":
            print("id name Faulty", "option name Mood type string default", "uciok", sep="\n")
        elif line == "isready\n":
            print("readyok")
        elif line.startswith("go") and fault == "crash":
            break
        elif line.startswith("go") and fault == "illegal":
            print("bestmove a1a8")
        sys.stdout.flush()
