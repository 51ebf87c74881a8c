"""Superko: matching, Geography against the textbook search, a chain of components, and the largest graphs solved."""

import argparse
import signal
from collections.abc import Sequence
from pathlib import Path

from measure import Bench, Run, Word, median_run, print_header, print_row, run

SEEDS = range(1, 11)
BASELINE_CAP = 120  # seconds of CPU time
PARTS = ("matching", "chain", "baseline", "geography")


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--superko-parts", nargs="+", choices=PARTS, default=PARTS, help="the baseline takes longest")
    parser.add_argument("--geography-sizes", nargs="+", type=int, default=[60, 70, 80, 90, 100], metavar="N")
    parser.add_argument("--geography-seeds", nargs="+", type=int, default=SEEDS, metavar="SEED")


def solve(bench: Bench, game: Word, *options: Word) -> list[Word]:
    return [bench.sanko, "solve", game, "--rule", "positional", "--json", *options]


def result(solved: Run, key: str = "result") -> str:
    return str(solved.json()["results"][0][key])


def ko_file(bench: Bench, points: int) -> Path:
    """Every position and move of a row of kos, starting from the row that ko:N names."""
    path = bench.scratch / f"ko-{points}.txt"
    start = sum(1 << point for point in range(0, points, 2))
    with path.open("w") as file:
        for row in (start ^ change for change in range(1 << points)):
            file.writelines(f"{row} {row ^ 1 << point} {'white' if row >> point & 1 else 'black'}\n"
                            for point in range(points))
    return path


def chain_file(bench: Bench, links: int) -> Path:
    """Cycles of four, one-way and two-way by turns, each with two ways into the next. The result needs them all."""
    path = bench.scratch / f"chain-{links}.txt"
    one_way = [(0, 1), (1, 2), (2, 3), (3, 0), (1, 4), (3, 4)]
    two_way = one_way + [(1, 0), (2, 1), (3, 2), (0, 3)]
    with path.open("w") as file:
        for first in range(0, 4 * links, 4):
            moves = one_way if first % 8 == 0 else two_way
            file.writelines(f"{first + a} {first + b}\n" for a, b in moves if first + b < 4 * links)
    return path


def measure_with_proof(bench: Bench, name: str, game: Word) -> None:
    solved = median_run(solve(bench, game))
    proof = bench.scratch / "proof"
    proved = run(solve(bench, game, "--proof", proof))
    checked = run([bench.sanko, "check", game, proof])
    print_row(name, result(solved, "method"), f"{solved.seconds:.2f} s", f"{solved.megabytes:.0f} MB",
              f"{proved.seconds:.2f} s", f"{proof.stat().st_size / 1e6:.1f} MB", f"{checked.seconds:.2f} s")


def proof_table(bench: Bench, games: Sequence[tuple[str, Word]]) -> None:
    print_header("Game", "Method", "Time", "Memory", "With `--proof`", "Proof", "`check`")
    for name, game in games:
        measure_with_proof(bench, name, game)


def against_baseline(bench: Bench) -> None:
    print_header("`geography`, 60 positions", "sanko, CPU time", "textbook_geography, CPU time")
    ours_in_all = theirs_in_all = 0.0
    for seed in SEEDS:
        graph = bench.graph("geography", 60, seed)
        ours = run(solve(bench, graph, "--threads", 1))
        theirs = run(["prlimit", f"--cpu={BASELINE_CAP}", bench.baseline("textbook_geography"), graph],
                     exit_codes=(0, -signal.SIGKILL))
        capped = theirs.exit_code != 0
        if not capped and theirs.output.strip() != result(ours):
            raise RuntimeError(f"seed {seed}: sanko says {result(ours)}, and the baseline {theirs.output}")
        ours_in_all += ours.cpu_seconds
        theirs_in_all += theirs.cpu_seconds
        note = " (capped)" if capped else ""
        print_row(f"seed {seed}", f"{ours.cpu_seconds:.2f} s", f"{theirs.cpu_seconds:.1f} s{note}")
    ratio = theirs_in_all / ours_in_all
    print_row("In all", f"{ours_in_all:.2f} s", f"{theirs_in_all:.0f} s, or {ratio:.0f} times as long")


def largest_solved(bench: Bench) -> None:
    print_header("`geography`", "Solved in 60 s", "Seconds, seed by seed", "Most memory")
    for size in bench.options.geography_sizes:
        runs = [run(solve(bench, bench.graph("geography", size, seed), "--time", "60s", "--memory", "2G"),
                    exit_codes=(0, 3)) for seed in bench.options.geography_seeds]
        times = [f"{one.seconds:.{2 if one.seconds < 10 else 0}f}" if one.exit_code == 0 else "-" for one in runs]
        print_row(f"{size} positions", f"{len(runs) - times.count('-')} of {len(runs)}", ", ".join(times),
                  f"{max(one.megabytes for one in runs):.0f} MB")


def main(bench: Bench) -> None:
    parts = bench.options.superko_parts
    if "matching" in parts:
        proof_table(bench, [("`ko:20`", "ko:20"), ("The same, from an edge list", ko_file(bench, 20)),
                            ("`undirected`, 200,000 positions", bench.graph("undirected", 200_000)),
                            ("`geography`, 70 positions, seed 1", bench.graph("geography", 70))])
    if "chain" in parts:
        proof_table(bench, [(f"A chain of {size:,}", chain_file(bench, size)) for size in (10_000, 100_000)])
    if "baseline" in parts:
        against_baseline(bench)
    if "geography" in parts:
        largest_solved(bench)
