"""Paths across 100,000 points. paths_bench.c takes the times."""

from stage import Stage
from table import Figure, Row, Section, under

LIMIT_MS = 5


def measure(stage: Stage) -> Section:
    rows = []
    for kind, (mean, longest, without, measuring) in stage.run_program("paths_bench").items():
        rows += [Row(f"a path across 100,000 points, {kind} (ms)", Figure(mean), Figure(LIMIT_MS),
                     under(1)),
                 Row("  the longest", Figure(longest)),
                 Row("  before its landmarks are measured", Figure(without)),
                 Row("  measuring them, once", Figure(measuring))]
    return Section(rows, (
        "The peer is the limit of 5 ms. Processor time for 20 paths from side to side of a grid of"
        " crooked streets, whose links all cost their length, or 1 to 3 times that. In the game"
        " all of this is cut into slices of about half a millisecond a tick."))
