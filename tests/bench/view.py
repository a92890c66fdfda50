"""Standing still with everything loaded, beside Minetest: frame rate, memory and time to start."""

import time
from collections.abc import Callable
from statistics import harmonic_mean

import minetest
from frames import HEADINGS, Span, View, first_swap_after, frame_rate
from ninefold import NOON, play
from scout import forest_floor
from stage import Home, Stage, peak_memory_mb
from table import Figure, Row, Section, Target, at_least, at_most

SEEDS = (1, 2, 3)
SETTLE_S, HEADING_S = 0.5, 2.5


def measure_view(stage: Stage, home: Home, seed: int, name: str) -> View:
    launched = time.monotonic()
    with play(home, seed) as game:
        # A script begins once there is ground under the player.
        playing = game.time_of(f"look {HEADINGS[0]} 0")
        complete = game.time_of(*NOON, "wait loaded")
        spans = []
        for heading in HEADINGS:
            start = game.time_of(f"look {heading} 0", "wait loaded") + SETTLE_S
            time.sleep(SETTLE_S + HEADING_S)
            spans.append(Span(start, time.monotonic()))
            stage.photograph(f"ninefold_{name}_{heading}")
        memory = peak_memory_mb(game.pid)
    swaps = home.swaps()
    return View(rates=[frame_rate(swaps, span) for span in spans], peak_mb=memory,
                first_frame_s=first_swap_after(swaps, playing) - launched,
                complete_s=complete - launched)


def home_in_a_forest(stage: Stage, seed: int) -> Home:
    """Made with no window, so the search warms no shader cache and adds to no peak of memory."""
    home = stage.new_home()
    with play(home, seed, "--headless") as game:
        x, y, z = forest_floor(game)
        game.run(f"tp {x + 0.5},{y},{z + 0.5}", "save")
    return home


def compare(title: str, views: dict[str, View], peer: View | None, target: Target,
            figure: Callable[[View], Figure]) -> list[Row]:
    ours = {name: figure(view) for name, view in views.items()}
    theirs = figure(peer) if peer else None
    worst = (min if target.low else max)(each.value for each in ours.values())
    return [Row(f"{title}, worst", Figure(worst), theirs, target),
            *(Row(f"  {name}", each, theirs) for name, each in ours.items())]


def measure(stage: Stage) -> Section:
    peer = minetest.measure_view(stage) if minetest.PROGRAM.exists() else None
    new = {f"seed {seed}": measure_view(stage, stage.new_home(), seed, f"seed{seed}")
           for seed in SEEDS}
    forest = measure_view(stage, home_in_a_forest(stage, SEEDS[0]), SEEDS[0], "forest")
    every = {**new, "in a forest": forest}
    rows = [
        *compare("frames a second", every, peer, at_least(1.5),
                 lambda view: Figure(harmonic_mean(view.rates), view.rates)),
        *compare("peak memory (MB)", every, peer, at_most(0.5), lambda view: Figure(view.peak_mb)),
        *compare("first frame of play (s)", new, peer, at_most(0.5),
                 lambda view: Figure(view.first_frame_s)),
        *compare("view complete (s)", new, peer, at_most(0.5),
                 lambda view: Figure(view.complete_s)),
    ]
    who = ("The peer is Minetest." if peer
           else f"Minetest is missing ({minetest.PROGRAM}), so there is no peer.")
    return Section(rows, f"{who} Spreads are over the four headings.")
