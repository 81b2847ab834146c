"""Prints the tables of doc/performance.md: run.py BUILD [SECTION...]

FAIRY may name other builds of Fairy-Stockfish, for a second column. Each game is played by the
first of them that has it.
"""

import importlib.util
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

from runners import RUNS, Ours, Peer, Runner, Sample, first_answer, in_turn

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
CHESS_POSITIONS = [("start", None, 6), ("Kiwipete", KIWIPETE, 5)]
# After 40 random plies, or 16 in games that end sooner.
MIDDLE_GAMES = {
    "chess": KIWIPETE,
    "crazyhouse": "rn3knb/3p3r/bp1N1p2/2pQ1Ppp/Pp2p2P/2PPP2P/3K1P2/R1BQ1BNR[] w - - 2 21",
    "antichess": "r1bq2n1/1ppppkb1/n5p1/8/4P3/N7/PPPP1P1N/R1BQK2R w - - 1 9",
    "horde": "rnbk1bnr/1ppp1P2/5p1P/pPP1qPP1/PPPP2PP/PPPPPPP1/PPPPPPPP/PPPPPPPP w - - 1 9",
    "racingkings": "1r6/8/7B/8/5R2/2n5/kbbnN2K/qr2NBRQ w - - 16 9",
    "makruk": "1r1mk2r/2s2s2/2p1pp1p/1pP2n2/pP3pP1/P3mP1P/NS3M2/R2K2NR w - - 0 21",
    "atomic": "1nbq1bnr/1p1ppk2/2p4p/5pp1/6P1/2PP4/2Q1PP1P/2B1KBNR w K - 0 9",
    "capablanca": "2rq1k4/p3pbpp1p/n1p5N1/bpA2p4/P4P4/2N1P1n1P1/1PPP1KPB1P/R2BQ2R2 w - - 4 21",
    "shogi": "lns1g1s1l/2g1k1rb1/1pp1p1ppn/+N4p2p/4P4/2PPK1P2/PP1G1PNPP/2S5R/L2GB1S1L[PP] w 0 1",
    "xiangqi": "1n1a1ar2/4k1C1n/4b4/p5p2/4p3p/7c1/Pr2P1P1P/2R1B4/4K4/1NBA1A1NR w - - 2 21",
}
LEAVES = 2_000_000
CAPABLANCA = """[defined-capablanca:chess]
maxFile = j
archbishop = a
chancellor = c
castlingKingsideFile = i
castlingQueensideFile = c
promotionPieceTypes = qcarbn
startFen = rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1
"""


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def millions(sample: Sample) -> str:
    return f"{sample.rate / 1e6:.{4 if sample.rate >= 1e9 else 3}g}"


def compare(work: str, ours: Runner, *others: Runner | None, same: bool = False) -> None:
    """A row with our rate, and its ratio to each other. With `same`, all count the same leaves."""
    own, *rest = in_turn(ours, *filter(None, others))
    if same and any(other.units != own.units for other in rest):
        raise SystemExit(f"{work}: we count {own.units:.0f}, and the others {rest}")
    ratios = (f"{own.rate / other.rate:.3g}× ({millions(other)})" for other in rest)
    row(work, millions(own), *(next(ratios) if other else "" for other in others))


class Bench:
    def __init__(self, build: Path) -> None:
        self.build = build
        self.ours = Ours(build)
        self.stockfish = Peer("stockfish")
        self.fairy = Peer("fairy-stockfish")
        self.newer = [Peer(path) for path in os.environ.get("FAIRY", "").split()]

    @staticmethod
    def positions(variant: str) -> list[tuple[str, str | None]]:
        return [("start", None), ("middle", MIDDLE_GAMES[variant])]

    def fairies(self, variant: str) -> list[Peer | None]:
        """Debian's and the newer one, where they have the game."""
        return [
            next((peer for peer in peers if variant in peer.variants), None)
            for peers in ([self.fairy], self.newer)
        ]

    def chess(self) -> None:
        heading("work", "million leaves a second", "against Stockfish")
        for job, title in [("perft", "chess perft"), ("walk", "the same by list, play and undo")]:
            for name, fen, depth in CHESS_POSITIONS:
                ours = self.ours.job(job, "chess", depth, fen)
                theirs = self.stockfish.perft("chess", depth, fen)
                compare(f"{title}, {name}, depth {depth}", ours, theirs, same=True)
        heading("perft", "million leaves a second", "against our chess")
        for variant in ["chess960", "centari", "kingofthehill", "3check", "atomic", "anarch"]:
            for name, fen, depth in CHESS_POSITIONS[: 2 if variant in ("atomic", "anarch") else 1]:
                ours = self.ours.job("perft", variant, 4 if variant == "anarch" else depth, fen)
                compare(f"`{variant}`, {name}", ours, self.ours.job("perft", "chess", depth, fen))

    def variants(self) -> None:
        heading("perft", "million leaves a second", "against Debian's", "against the newer")
        for variant in MIDDLE_GAMES:
            for name, fen in self.positions(variant):
                depth = self.ours.depth_for(LEAVES, variant, fen)
                theirs = (
                    peer.perft(variant, depth, fen) if peer else None
                    for peer in self.fairies(variant)
                )
                ours = self.ours.job("perft", variant, depth, fen)
                compare(f"`{variant}`, {name}, depth {depth}", ours, *theirs, same=True)
        heading("perft", "million leaves a second", "against the built-in")
        defined, built_in = (self.ours.job("perft", each, 5) for each in (CAPABLANCA, "capablanca"))
        compare("Capablanca chess from a definition", defined, built_in, same=True)

    def catalog(self) -> None:
        """Debian's release has other rules for a few games, so their counts may differ."""
        ratios = {}
        for variant in sorted(
            self.fairy.variants & set(self.ours.output("names", "chess", 0).split())
        ):
            depth = self.ours.depth_for(LEAVES // 8, variant, None)
            ours, theirs = self.ours.job("perft", variant, depth), self.fairy.perft(variant, depth)
            own, other = in_turn(ours, theirs, runs=min(RUNS, 3))
            ratios[variant] = own.rate / other.rate
        slowest = ", ".join(
            f"`{name}` {ratios[name]:.2g}×" for name in sorted(ratios, key=ratios.__getitem__)[:8]
        )
        print(f"\nFrom the start of the {len(ratios)} built-in games that Debian's also plays, the")
        print(f"median is {median(ratios.values()):.3g}×. The slowest are {slowest}.")

    def search(self) -> None:
        heading("search", "million nodes a second", "against Debian's", "against the newer")
        for variant in MIDDLE_GAMES:
            for name, fen in self.positions(variant):
                theirs = (
                    peer.search(variant, 100_000, fen) if peer else None
                    for peer in self.fairies(variant)
                )
                compare(
                    f"`{variant}`, {name}", self.ours.job("search", variant, 500_000, fen), *theirs
                )

    def portable(self) -> None:
        heading("the portable level, in the middle game", "million a second", "against AVX2")
        portable = Ours(self.build, portable=True)
        for variant in ["chess", "shogi"]:
            fen = self.positions(variant)[1][1]
            for job, amount in [("perft", 4), ("search", 500_000)]:
                runners = (each.job(job, variant, amount, fen) for each in (portable, self.ours))
                compare(f"`{variant}` {job}", *runners, same=True)

    def footprint(self) -> None:
        heading("from starting a process to the first moves", "ms", "peak MiB")
        programs = [
            ("libvariantchess", [self.ours.program, "first-moves", "chess", "0"], "", "listed"),
            ("Fairy-Stockfish", [self.fairy.path], "go perft 1\n", "Nodes searched"),
        ]
        rounds = [[first_answer(*program[1:]) for program in programs] for _ in range(RUNS)]
        for program, samples in zip(programs, zip(*rounds, strict=True), strict=True):
            seconds, memory = (median(column) for column in zip(*samples, strict=True))
            row(program[0], f"{seconds * 1000:.1f}", f"{memory:.1f}")
        with tempfile.TemporaryDirectory() as folder:
            stripped = Path(folder) / "library"
            library = self.build / "lib" / "libvariantchess.so.1"
            subprocess.run(["strip", "-o", stripped, library], check=True)
            whole = stripped.stat().st_size / 1024
        files = (Path(__file__).parents[2] / "lib/eval/nnue/networks").glob("*.network")
        networks = sum(file.stat().st_size for file in files) / 1024
        print(f"\nThe stripped library is {whole:.0f} KiB, of which {networks:.0f} are networks.")

    def growth(self) -> None:
        heading("board", "ns a leaf, start", "ns a leaf, middle", "ns a search node, middle")
        for size, depth in [(5, 8), (7, 6), (10, 4), (15, 4), (19, 3), (29, 3), (41, 3)]:
            variant = f"missoum{size}"
            middle = self.ours.output("wander", variant, 4 * size if size > 5 else 4)
            samples = in_turn(
                self.ours.job("perft", variant, depth),
                self.ours.job("perft", variant, depth, middle),
                self.ours.job("search", variant, 100_000, middle),
            )
            row(f"{size}×{size}", *(f"{1e9 / sample.rate:.1f}" for sample in samples))

        early, late, create, one, two = in_turn(
            self.ours.job("list-early", "chess", 2_000_000),
            self.ours.job("list-late", "chess", 2_000_000),
            self.ours.job("create", "missoum41", 10_000),
            self.ours.job("one-thread", "chess", 6),
            self.ours.job("two-threads", "chess", 6),
        )
        heading("work", "result")
        row("listing chess moves at ply 10", f"{1e9 / early.rate:.0f} ns")
        row("the same position at ply 1,002", f"{1e9 / late.rate:.0f} ns")
        row("a new `missoum41` game, given its variant", f"{1e6 / create.rate:.1f} µs")
        row("two games on two threads, against one (real time)", f"{two.rate / one.rate:.2f}×")

    def pgn(self) -> None:
        self.run_program("bench-pgn")

    def steps(self) -> None:
        self.run_program("bench-search")

    def python(self) -> None:
        print(flush=True)
        if not importlib.util.find_spec("chess"):
            print("Python's playouts are skipped: python-chess is not installed.")
            return
        bench = Path(__file__).parent
        environment = os.environ | {
            "PYTHONPATH": str(bench.parents[1] / "lib" / "python"),
            "VARIANTCHESS_LIBRARY": str(self.build.resolve() / "lib" / "libvariantchess.so"),
        }
        subprocess.run([sys.executable, bench / "playout.py"], check=True, env=environment)

    def run_program(self, name: str) -> None:
        print(flush=True)
        subprocess.run([self.build / "tests" / "bench" / name], check=True)


def main(build: str, *wanted: str) -> None:
    bench = Bench(Path(build))
    jobs: list[Callable[[], None]] = [bench.chess, bench.variants, bench.catalog, bench.search]
    jobs += [bench.portable, bench.footprint, bench.growth, bench.pgn, bench.steps, bench.python]
    sections = {job.__name__: job for job in jobs}
    for name in wanted or sections:
        if name not in sections:
            raise SystemExit(f"no section is called {name}; try {', '.join(sections)}")
        sections[name]()


if __name__ == "__main__":
    main(*sys.argv[1:])
