"""Labelling: graph files against the textbook program, a large ko fight, and growth with size."""

from measure import Bench, Run, Word, median_run, median_runs, print_header, print_row

SMALL, LARGE = 1_000_000, 10_000_000
PAUSE = 5  # seconds: a virtual machine gives idle memory back to its host, and then pays to touch it again


def label_file(bench: Bench, family: str, positions: int) -> list[Word]:
    return [bench.sanko, "label", bench.graph(family, positions), "--rule", "none", "--all", "--json"]


def label_kos(bench: Bench, kos: int) -> Run:
    return median_run([bench.sanko, "label", f"ko:{kos}", "--rule", "simple", "--json"], 7)


def count_lines(bench: Bench, family: str, positions: int) -> int:
    with bench.graph(family, positions).open("rb") as file:
        return sum(block.count(b"\n") for block in iter(lambda: file.read(1 << 20), b""))


def compare(family: str, runs: str, ours: Run, theirs: Run) -> None:
    counts = " ".join(f"{word} {ours.json()[word] // 2}" for word in ("win", "loss", "drawn"))
    if counts != theirs.output.strip():
        raise RuntimeError(f"{family}: sanko counts {counts}, and the baseline {theirs.output}")
    cells = [f"{one.seconds:.2f} s, {one.megabytes:.0f} MB" for one in (ours, theirs)]
    print_row(f"`{family}`", runs, *cells, f"{theirs.seconds / ours.seconds:.1f}")


def main(bench: Bench) -> None:
    growth: list[tuple[str, float, Run, Run]] = []
    print_header("10 million positions", "Runs", "sanko", "textbook_label", "Times as fast")
    for family in ("random", "deep"):
        rivals: list[list[Word]] = [label_file(bench, family, LARGE),
                                    [bench.baseline("textbook_label"), bench.graph(family, LARGE)]]
        ours, theirs = (median_run(command, 7) for command in rivals)
        compare(family, "back to back", ours, theirs)
        compare(family, "after a pause", *median_runs(rivals, 5, pause=PAUSE))
        moves = count_lines(bench, family, LARGE) / count_lines(bench, family, SMALL)
        growth.append((f"`{family}`, 1 to 10 million", moves, median_run(label_file(bench, family, SMALL), 7), ours))

    few, many = label_kos(bench, 19), label_kos(bench, 22)
    states = many.json()["states"]
    print_header("Under `simple`", "States", "CPU time", "States a CPU second", "Bytes a state")
    print_row("`ko:22`", f"{states:,}", f"{many.cpu_seconds:.2f} s", f"{states / many.cpu_seconds / 1e6:.0f} million",
              f"{many.megabytes * 1e6 / states:.2f}")
    growth.append(("`ko:19` to `ko:22`", states / few.json()["states"], few, many))

    print_header("Growth", "Moves", "CPU time", "Memory")
    for name, moves, small, large in growth:
        ratios = (moves, large.cpu_seconds / small.cpu_seconds, large.megabytes / small.megabytes)
        print_row(name, *(f"x {ratio:.1f}" for ratio in ratios))
