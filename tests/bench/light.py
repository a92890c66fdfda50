"""Relighting after a torch is placed or removed. light_bench.c takes the times."""

import json
import subprocess

from stage import ROOT, TIMEOUT_S, Stage
from table import Figure, Row, Section, under

LIMIT_MS = 1


def measure(stage: Stage) -> Section:
    home = stage.new_home()
    program = ROOT / "build/tests/bench/light_bench"
    with home.run([str(program)], cwd=ROOT, stdout=subprocess.PIPE) as process:
        output, _ = process.communicate(timeout=TIMEOUT_S)
    if process.returncode:
        raise home.failure(f"{program.name} exited with status {process.returncode}")
    rows = [Row(f"relight a torch {verb} {where} (ms)", Figure(time), Figure(LIMIT_MS), under(1))
            for where, times in json.loads(output).items()
            for verb, time in zip(("placed", "removed"), times)]
    return Section(rows, (
        "The peer is the limit of 1 ms. Mean processor time, across chunk and cell borders, with"
        " the copying of shared columns. Mid-air is the worst case: nothing stops the light."))
