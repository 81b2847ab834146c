"""Prints statistics of the games in PGN files, for each variant."""

import argparse
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field

import variantchess


@dataclass
class Statistics:
    plies: int = 0
    captures: int = 0
    checks: int = 0
    results: Counter[str] = field(default_factory=Counter)
    first_moves: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)

    def add(self, record: variantchess.Record) -> None:
        game, moves = record.root.game(), record.mainline_moves()
        if moves:
            self.first_moves[next(record.mainline()).san()] += 1
        for move in moves:
            self.captures += game.is_capture(move)
            game.push(move)
            self.checks += game.is_check()
        self.plies += len(moves)
        self.results[record.result()] += 1
        if outcome := game.outcome():
            self.endings[str(outcome.reason)] += 1

    def show(self, name: str) -> None:
        games = self.results.total()
        print(f"{name}: {games} game{'' if games == 1 else 's'}")
        print(
            f"  a game has {self.plies / games:.1f} plies, {self.captures / games:.1f} captures"
            f" and {self.checks / games:.1f} checks"
        )
        print(f"  results: {commonest(self.results)}")
        print(f"  first moves: {commonest(self.first_moves)}")
        print(f"  endings on the board: {commonest(self.endings)}")


def commonest(counts: Counter[str]) -> str:
    return ", ".join(f"{name} ({count})" for name, count in counts.most_common(5)) or "none"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", metavar="FILE")
    by_variant: defaultdict[str, Statistics] = defaultdict(Statistics)
    faults = 0
    for path in parser.parse_args().files:
        try:
            for record in variantchess.read_pgn(path, keep_broken=True):
                if record.error:
                    print(f"{path}: skipped {record.error}", file=sys.stderr)
                    faults += 1
                else:
                    by_variant[record.variant.name].add(record)
        except (OSError, variantchess.Error) as error:
            print(f"{path}: {error}", file=sys.stderr)
            faults += 1
    for name, statistics in by_variant.items():
        statistics.show(name)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
