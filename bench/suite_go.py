"""Go: superko against the textbook program, and a table of empty boards against rules."""

import argparse

from measure import Bench, Run, median_run, print_header, print_row, run

RULES = ("simple", "positional", "situational", "natural")
BOARDS = "2x2,3x2,4x2,5x2,6x2,7x2,8x2,3x3,4x3,5x3,6x3,4x4,5x4,8x1,9x1,10x1,11x1"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--go-boards", default=BOARDS, metavar="LIST", help="the rows of the Go table")
    parser.add_argument("--go-rules", default=",".join(RULES), metavar="LIST", help="its columns")
    parser.add_argument("--go-time", default="20s", metavar="TIME", help="the budget for each of its cells")
    parser.add_argument("--go-no-baseline", action="store_true", help="leave out the comparison with textbook_go")


def cell(solved: Run) -> str:
    result = solved.json()["results"][0]
    low, high = result["low"], result["high"]
    value = f"{low}" if low == high else f"{low} to {high}"
    memory = f", {solved.megabytes:.0f} MB" if solved.seconds >= 1 else ""
    return f"{'**' + value + '**' if result['exact'] else 'unsolved, ' + value} ({solved.seconds:.2f} s{memory})"


def compare_with_baseline(bench: Bench) -> None:
    print_header("Board", "Rule", "sanko", "textbook_go", "Times as fast")
    for board in ("4x3", "9x1"):
        for rule in ("positional", "situational"):
            theirs = run([bench.baseline("textbook_go"), *board.split("x"), rule])
            ours = median_run([bench.sanko, "solve", f"go:{board}", "--rule", rule, "--json"], 5)
            if ours.json()["results"][0]["low"] != int(theirs.output):
                raise RuntimeError(f"{board} under {rule}: sanko gives {ours.output}, the baseline {theirs.output}")
            times = (f"{ours.seconds:.3f} s", f"{theirs.seconds:.1f} s", f"{theirs.seconds / ours.seconds:.0f}")
            print_row(board, f"`{rule}`", *times)


def main(bench: Bench) -> None:
    options = bench.options
    if not options.go_no_baseline:
        compare_with_baseline(bench)
    rules = options.go_rules.split(",")
    print_header("Board", *(f"`{rule}`" for rule in rules))
    for board in options.go_boards.split(","):
        command = [bench.sanko, "solve", f"go:{board}", "--json", "--time", options.go_time, "--memory", "7G"]
        print_row(board, *(cell(run([*command, "--rule", rule], exit_codes=(0, 3))) for rule in rules))
