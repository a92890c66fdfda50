"""Relighting after a torch is placed or removed. light_bench.c takes the times."""

from stage import Stage
from table import Figure, Row, Section, under

LIMIT_MS = 1


def measure(stage: Stage) -> Section:
    rows = [Row(f"relight a torch {verb} {where} (ms)", Figure(time), Figure(LIMIT_MS), under(1))
            for where, times in stage.run_program("light_bench").items()
            for verb, time in zip(("placed", "removed"), times)]
    return Section(rows, (
        "The peer is the limit of 1 ms. Mean processor time, across chunk and cell borders, with"
        " the copying of shared columns. Mid-air is the worst case: nothing stops the light."))
