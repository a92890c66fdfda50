"""Baking beside stb_voxel_render, and splicing beside baking again. mesh_bench.c takes these."""

import json
import subprocess

from stage import ROOT, TIMEOUT_S, Stage
from table import Row, Section, Target, at_most, mean_of, under


def measure(stage: Stage) -> Section:
    home = stage.new_home()
    program = ROOT / "build/tests/bench/mesh_bench"
    with home.run([str(program)], cwd=ROOT, stdout=subprocess.PIPE) as process:
        output, _ = process.communicate(timeout=TIMEOUT_S)
    if process.returncode:
        raise home.failure(f"{program.name} exited with status {process.returncode}")
    seeds = [json.loads(line) for line in output.splitlines()]

    def row(name: str, ours: str, peer: str, target: Target | None = None) -> Row:
        return Row(name, mean_of([seed[ours] for seed in seeds]),
                   mean_of([seed[peer] for seed in seeds]), target)

    rows = [
        row("bake a chunk (us), stb with like shapes", "bake_us", "stb_shapes_us", at_most(1)),
        row("  quads", "bake_quads", "stb_shapes_quads"),
        row("bake a chunk (us), stb with cubes only", "bake_us", "stb_cubes_us"),
        row("  quads", "bake_quads", "stb_cubes_quads"),
        row("splice a dug block (us)", "dig_splice_us", "dig_bake_us", under(1)),
        row("splice a torch's light (us)", "torch_splice_us", "torch_bake_us", under(1)),
    ]
    return Section(rows, (
        "Spreads are over the seeds. A bake's peer is stb_voxel_render with corner shade, on the"
        " same chunks. Ours includes unpacking the chunk and its neighbours' edges, four channels"
        " of light and allocating the mesh; stb is handed padded arrays and a buffer, and has one"
        " channel. With cubes only it leaves out plants and the faces behind leaves and water."
        " A splice's peer is baking and uploading the same chunks; both end with glFinish."))
