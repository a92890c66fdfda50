"""Generating and lighting on one thread, beside Minetest. terrain_bench.c takes our figures."""

import json
import subprocess

import minetest
from stage import ROOT, TIMEOUT_S, Stage
from table import Figure, Row, Section, at_least, mean_of


def measure(stage: Stage) -> Section:
    home = stage.new_home()
    program = ROOT / "build/tests/bench/terrain_bench"
    with home.run([str(program)], cwd=ROOT, stdout=subprocess.PIPE) as process:
        output, _ = process.communicate(timeout=TIMEOUT_S)
    if process.returncode:
        raise home.failure(f"{program.name} exited with status {process.returncode}")
    seeds = [json.loads(line) for line in output.splitlines()]
    peer = Figure(minetest.measure_generation(stage) / 1e6) if minetest.PROGRAM.exists() else None
    rows = [
        Row("million blocks generated and lit a second",
            mean_of([seed["blocks"] / seed["seconds"] / 1e6 for seed in seeds]), peer,
            at_least(10)),
        Row("  share of that spent on light (%)",
            mean_of([100 * seed["lighting"] / seed["seconds"] for seed in seeds])),
    ]
    return Section(rows, (
        "Spreads are over the seeds. Both are one thread's CPU time. Ours is the nine cells round"
        " the start, 384 blocks tall, with choosing the start. The peer is Minetest's v7 generator,"
        " 400 blocks tall from about the same depth; its thread also saves what it makes."))
