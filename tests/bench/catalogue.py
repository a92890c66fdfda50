"""The creative palette with 5,000 more items. palette_bench.c takes the times."""

import json
import subprocess

from stage import ROOT, TIMEOUT_S, Stage
from table import Figure, Row, Section, under

LIMIT_MS = 1000 / 60


def measure(stage: Stage) -> Section:
    home = stage.new_home()
    program = ROOT / "build/tests/bench/palette_bench"
    with home.run([str(program)], cwd=ROOT, stdout=subprocess.PIPE) as process:
        output, _ = process.communicate(timeout=TIMEOUT_S)
    if process.returncode:
        raise home.failure(f"{program.name} exited with status {process.returncode}")
    rows = [Row(f"palette frame, {when} (ms)", Figure(time), Figure(LIMIT_MS), under(1))
            for when, time in json.loads(output).items()]
    return Section(rows, (
        "The peer is one frame at 60 a second. Wall time to lay out and draw the palette alone at"
        " 1280x720, with 5,000 more blocks than the base mod has, from its top to its end."))
