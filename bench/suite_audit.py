"""Audits a folder of Go records, beside sgfcheck from sgfutils."""

import argparse
import json
import random
import subprocess
from collections.abc import Sequence
from pathlib import Path

from measure import Bench, Run, Word, median_runs, print_header, print_row, run

ROUNDS = 9


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--records", type=Path, help="audit: a folder of SGF files (default: generated games)")
    parser.add_argument("--sgfcheck", type=Path, help="audit: the sgfcheck program, to measure beside sanko")


def generated_records(folder: Path) -> Path:
    """Games that fill half of the board at random. They capture less often than real ones."""
    folder.mkdir()
    chance = random.Random(1)
    points = [x + y for x in "abcdefghijklmnopqrs" for y in "abcdefghijklmnopqrs"]
    for game in range(10_000):
        moves = "".join(f";{'BW'[i % 2]}[{point}]" for i, point in enumerate(chance.sample(points, 180)))
        (folder / f"{game}.sgf").write_text(f"(;GM[1]SZ[19]{moves})\n")
    return folder


def quietly(*command: Word) -> list[Word]:
    return ["sh", "-c", 'exec "$@" >/dev/null 2>&1', "sh", *command]


def in_turn(commands: Sequence[Sequence[Word]]) -> list[Run]:
    return median_runs([quietly(*command) for command in commands], ROUNDS, exit_codes=(0, 1, 255))


def compare_speed(bench: Bench, records: Path, moves: int) -> None:
    commands: dict[str, list[Word]] = {}
    if bench.options.sgfcheck:
        commands["`sgfcheck -r`"] = [bench.options.sgfcheck, "-r", records]
    for options in ("--threads 1", "--threads 2", "--threads 2 --csv", "--threads 2 --json"):
        commands[f"`sanko audit {options}`"] = [bench.sanko, "audit", records, *options.split()]
    runs = in_turn(list(commands.values()))
    print_header("Command", "Wall s", "CPU s", "Million moves a CPU second", "Speed by CPU", "Speed by wall")
    for name, one in zip(commands, runs):
        print_row(
            name,
            f"{one.seconds:.2f}",
            f"{one.cpu_seconds:.2f}",
            f"{moves / one.cpu_seconds / 1e6:.1f}",
            f"{runs[0].cpu_seconds / one.cpu_seconds:.2f}x",
            f"{runs[0].seconds / one.seconds:.2f}x",
        )


def measure_one_file(bench: Bench, records: Path, games: int) -> None:
    print_header("Games in one file", "File MB", "Wall s", "Peak MB")
    path = bench.scratch / "all.sgf"
    for copies in range(1, 9):
        with path.open("ab") as joined:
            for file in sorted(records.rglob("*.sgf")):
                joined.write(file.read_bytes())
        if copies in (1, 8):
            one = run(quietly(bench.sanko, "audit", path, "--threads", 2))
            size = path.stat().st_size / 1e6
            print_row(f"{games * copies:,}", f"{size:.0f}", f"{one.seconds:.2f}", f"{one.megabytes:.0f}")


def count_games(bench: Bench, records: Path) -> tuple[int, int]:
    with subprocess.Popen([bench.sanko, "audit", records, "--json"], stdout=subprocess.PIPE) as process:
        moves = [json.loads(line).get("moves", 0) for line in process.stdout or ()]
    return len(moves), sum(moves)


def main(bench: Bench) -> None:
    records = bench.options.records or generated_records(bench.scratch / "records")
    games, moves = count_games(bench, records)
    print(f"\n{games:,} games, {moves:,} moves")
    compare_speed(bench, records, moves)
    measure_one_file(bench, records, games)
