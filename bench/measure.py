"""Runs commands for the benchmarks, and prints their tables."""

import argparse
import json
import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from typing import Any

Word = str | int | Path


@dataclass(frozen=True)
class Run:
    """One whole process, measured from outside."""

    seconds: float
    cpu_seconds: float
    megabytes: float
    exit_code: int
    capped: bool
    output: str

    def json(self) -> Any:
        return json.loads(self.output)


def run(command: Sequence[Word], cap: float | None = None, exit_codes: Iterable[int] = (0,)) -> Run:
    """Runs a command, and kills it after `cap` seconds. Any other way to fail is an error."""
    words = [str(word) for word in command]
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(words, stdout=output)
        timer = threading.Timer(cap or 0, process.kill)
        if cap:
            timer.start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        timer.cancel()
        process.returncode = os.waitstatus_to_exitcode(status)
        capped = cap is not None and seconds >= cap
        if not capped and process.returncode not in exit_codes:
            raise RuntimeError(f"{' '.join(words[:8])} exited with {process.returncode}")
        output.seek(0)
        text = output.read().decode(errors="replace")
    megabytes = usage.ru_maxrss * 1024 / 1e6
    return Run(seconds, usage.ru_utime + usage.ru_stime, megabytes, process.returncode, capped, text)


def median_run(command: Sequence[Word], times: int = 3, exit_codes: Iterable[int] = (0,)) -> Run:
    return median_runs([command], times, exit_codes)[0]


def median_runs(commands: Sequence[Sequence[Word]], times: int, exit_codes: Iterable[int] = (0,),
                pause: float = 0) -> list[Run]:
    """Runs the commands in turn, so that a slow spell of the machine falls on all alike."""
    def after_pause(command: Sequence[Word]) -> Run:
        time.sleep(pause)
        return run(command, exit_codes=exit_codes)

    rounds = [[after_pause(command) for command in commands] for _ in range(times)]
    return [sorted(runs, key=attrgetter("seconds"))[times // 2] for runs in zip(*rounds)]


@dataclass(frozen=True)
class Bench:
    """Where a suite finds its programs and keeps its inputs."""

    build: Path
    scratch: Path
    options: argparse.Namespace

    @property
    def sanko(self) -> Path:
        return self.build / "sanko"

    def baseline(self, name: str) -> Path:
        return self.build / "bench" / name

    def graph(self, family: str, positions: int, seed: int = 1) -> Path:
        path = self.scratch / f"{family}-{positions}-{seed}.txt"
        if not path.exists():
            with path.open("w") as file:
                subprocess.run([self.baseline("make_graph"), family, str(positions), str(seed)],
                               stdout=file, check=True)
                os.fsync(file.fileno())  # or the kernel would write it out during a timed run
        return path


def print_row(*cells: object) -> None:
    print("| " + " | ".join(str(cell) for cell in cells) + " |", flush=True)


def print_header(*titles: str) -> None:
    print()
    print_row(*titles)
    print("|" + "---|" * len(titles), flush=True)
