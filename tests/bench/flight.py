"""Frames while flying over new land, and loading at the greatest view distance."""

import time

from ninefold import NOON, play
from stage import Stage, peak_memory_mb
from table import Figure, Row, Section, at_most, under

SEED, SECONDS = 2, 20
FLIGHTS = {"": (0, 0), ", with the horizon": (0, 4096), ", after 100 km": (100_000, 0)}


def fly(stage: Stage, name: str, east: int, horizon: int) -> Row:
    with play(stage.new_home(), SEED, "--set", f"video.horizon={horizon}") as game:
        # The first short flight has the shaders compiled.
        game.run(*NOON, "player.fly", f"tp {east},60,0", "wait loaded", "timedemo 2", "wait loaded")
        times = game.run(f"timedemo {SECONDS}")
    return Row(f"99th-percentile frame (ms){name}", Figure(times["p99_ms"]),
               Figure(times["median_ms"]), under(2))


def load(stage: Stage, radius: int) -> tuple[Figure, Figure]:
    launched = time.monotonic()
    with play(stage.new_home(), SEED, "--set", f"world.cell_radius={radius}") as game:
        seconds = game.time_of("wait loaded") - launched
        return Figure(seconds), Figure(peak_memory_mb(game.pid))


def measure(stage: Stage) -> Section:
    rows = [fly(stage, name, *flight) for name, flight in FLIGHTS.items()]
    rows += [Row(f"{name} at a cell radius of 4", wide, usual, at_most(9)) for name, wide, usual
             in zip(("loading (s)", "peak memory (MB)"), load(stage, 4), load(stage, 1))]
    return Section(rows, (
        f"A flight is a timedemo of {SECONDS} s at 30 blocks a second, and its peer is its own"
        " median frame. The peer of a radius of 4 is a radius of 1."))
