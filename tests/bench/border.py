"""Flying straight over new land at full speed: does crossing into a cell cost a frame?"""

import time
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from frames import Span, frame_times
from ninefold import CELL_EDGE, NOON, Game, play
from scout import clear_altitude
from stage import BenchError, Stage
from table import Figure, Row, Section, at_most

SEED = 2  # East of its origin is low land, so the flight is neither over sea nor above the fog.
CROSSINGS = 4
AFTER_S, AROUND_S = 2.0, 1.5
EARLY_S = 0.2  # A crossing's time is interpolated, so its span begins a little before it.
START_X, FIX_X = -40, 24  # From the middle of a cell.


class Fix(NamedTuple):
    moment: float
    x: float


def take_fix(game: Game) -> Fix:
    stats = game.run("stats")
    return Fix(time.monotonic(), stats["cell"][0] * CELL_EDGE + stats["offset"][0])


def fly(game: Game) -> list[Fix]:
    """A command holds up its frame, so there is only one in each cell, well after the crossing."""
    game.run("press player.sprint", "press player.move.forward", "wait 1")
    first = take_fix(game)
    game.run("wait 1")
    fixes = [take_fix(game)]
    speed = (fixes[0].x - first.x) / (fixes[0].moment - first.moment)
    if speed < 1:
        raise BenchError("the player did not fly")
    for cell in range(1, CROSSINGS + 1):
        time.sleep(max(0, cell * CELL_EDGE + FIX_X - fixes[-1].x) / speed)
        fixes.append(take_fix(game))
    return fixes


def crossing_time(fixes: list[Fix], border: float) -> float:
    for before, after in pairwise(fixes):
        if before.x <= border < after.x:
            share = (border - before.x) / (after.x - before.x)
            return before.moment + share * (after.moment - before.moment)
    raise BenchError(f"the flight did not cross x = {border:g}")


def slowest_and_around(swaps: list[float], crossing: float) -> tuple[Figure, Figure]:
    start, end = crossing - EARLY_S, crossing + AFTER_S
    around = [1000 * seconds for span in (Span(start - AROUND_S, start), Span(end, end + AROUND_S))
              for seconds in frame_times(swaps, span)]
    return Figure(1000 * max(frame_times(swaps, Span(start, end)))), Figure(median(around), around)


def measure(stage: Stage) -> Section:
    with play(stage.new_home(), SEED, "--headless") as game:
        altitude = clear_altitude(game, (CROSSINGS + 1) * CELL_EDGE)
    home = stage.new_home()
    with play(home, SEED) as game:
        game.run(*NOON, "player.fly", f"tp {START_X},{altitude},0.5", "look 90 -20", "wait loaded")
        fixes = fly(game)
        stage.photograph("ninefold_border")
    swaps = home.swaps()
    pairs = [slowest_and_around(swaps, crossing_time(fixes, (cell + 0.5) * CELL_EDGE))
             for cell in range(CROSSINGS)]
    slowest, around = max(pairs, key=lambda pair: pair[0].value / pair[1].value)
    rows = [Row("slowest frame at a border (ms), worst", slowest, around, at_most(2)),
            *(Row(f"  crossing {number}", *pair) for number, pair in enumerate(pairs, 1))]
    return Section(rows, f"The slowest frame in the {AFTER_S:g} s after a crossing. The peer is the"
                         f" median, and the spread, of the frames for {AROUND_S:g} s on each side.")
