"""Standing still with everything loaded, beside Minetest: frame rate, memory and time to start."""

import time
from collections.abc import Callable
from functools import partial
from statistics import harmonic_mean

import minetest
from frames import HEADINGS, Span, View, first_swap_after, frame_rate
from ninefold import NOON, play
from scout import forest_floor
from stage import Home, Stage, peak_memory_mb
from table import Figure, Row, Section, Target, at_least, at_most, mean_of

SEEDS = (1, 2, 3)
SETTLE_S, HEADING_S = 0.3, 1.5
HORIZON = ("--set", "video.horizon=4096")
FAR = 100_000


def measure_view(stage: Stage, home: Home, seed: int, name: str, *options: str) -> View:
    launched = time.monotonic()
    with play(home, seed, *options) as game:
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


def home_far_away(stage: Stage, seed: int) -> Home:
    home = stage.new_home()
    with play(home, seed, "--headless") as game:
        game.run(f"tp {FAR},100,0")
        game.run(f"tp {game.run('locate meadow')['path']}", "save")
    return home


def rate_of(view: View) -> float:
    return harmonic_mean(view.rates)


def compare(peers: list[View], title: str, views: dict[str, View], target: Target | None,
            figure: Callable[[View], float]) -> list[Row]:
    ours = {name: figure(view) for name, view in views.items()}
    theirs = mean_of([figure(peer) for peer in peers]) if peers else None
    worst = (min if figure is rate_of else max)(ours.values())
    return [Row(f"{title}, worst", Figure(worst, list(ours.values())), theirs, target),
            *(Row(f"  {name}", Figure(each), theirs) for name, each in ours.items())]


def measure(stage: Stage) -> Section:
    peers, plain, far = [], {}, {}
    places = [*((f"seed{seed}", seed, None) for seed in SEEDS),
              ("forest", SEEDS[0], home_in_a_forest), ("100km", SEEDS[0], home_far_away)]
    for index, (name, seed, prepare) in enumerate(places):
        if index % 2 == 0 and minetest.PROGRAM.exists():
            peers.append(minetest.measure_view(stage))
        home = prepare(stage, seed) if prepare else stage.new_home()
        plain[name] = measure_view(stage, home, seed, name)
        far[name] = measure_view(stage, home, seed, f"{name}_horizon", *HORIZON)
    low = measure_view(stage, home_in_a_forest(stage, SEEDS[0]), SEEDS[0], "low",
                       "--set", "video.quality=low")
    new = {name: view for name, view in plain.items() if name.startswith("seed")}
    beside = partial(compare, peers)
    rows = [
        *beside("frames a second", plain, at_least(3), rate_of),
        *beside("frames a second with the horizon", far, at_least(1.5), rate_of),
        Row("frames a second in the forest, lowest quality", Figure(rate_of(low), low.rates)),
        *beside("peak memory (MB)", plain, at_most(0.5), lambda view: view.peak_mb),
        *beside("peak memory with the horizon", far, at_most(1), lambda view: view.peak_mb),
        *beside("first frame of play (s)", new, at_most(1 / 3), lambda view: view.first_frame_s),
        *beside("view complete (s)", new, at_most(1 / 3), lambda view: view.complete_s),
        Row("first frame with the shaders cached (s)",
            mean_of([view.first_frame_s for view in far.values()])),
        Row("horizon complete (s)", mean_of([view.complete_s for view in far.values()])),
    ]
    who = (f"The peer is Minetest, run {len(peers)} times between ours." if peers
           else f"Minetest is missing ({minetest.PROGRAM}), so there is no peer.")
    return Section(rows, f"{who} Our spreads are over the places, and its over those runs.")
