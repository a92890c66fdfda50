"""Travelling far with a window: is anything left behind in memory?"""

from ninefold import NOON, Game, play
from stage import Stage
from table import Figure, Row, Section, Target

SEED = 1
HOP = 100  # Less than a cell, so that every cell on the way is loaded, drawn and dropped.
ALTITUDE = 100
# A kilometre, and then nine more in a ring that ends where it began: memory depends on the land.
LEGS = ((10, 1, 0), (23, 1, 0), (22, 0, 1), (23, -1, 0), (22, 0, -1))
REST_S = 3


def megabytes(game: Game, *commands: str) -> float:
    return float(game.run(*commands, "stats")["memory"]) / 2 ** 20


def measure(stage: Stage) -> Section:
    x, z, on_the_way, at_rest = 0, 0, [], []
    with play(stage.new_home(), SEED, "--set", "video.size=320x180") as game:
        game.run(*NOON, "player.fly", "look 90 -45")
        for leg, (hops, east, south) in enumerate(LEGS):
            for _ in range(hops):
                x, z = x + east * HOP, z + south * HOP
                on_the_way.append(megabytes(game, f"tp {x},{ALTITUDE},{z}", "wait loaded"))
            if leg in (0, len(LEGS) - 1):
                at_rest.append(megabytes(game, f"wait {REST_S}"))
    near, far = map(Figure, at_rest)
    rows = [Row("memory after 10 km (MB)", far, near, Target("0.9-1.1", 0.9, 1.1)),
            Row("  the most on the way", Figure(max(on_the_way)), near)]
    return Section(rows, f"Resident memory, after standing for {REST_S} s. The peer is the same run"
                         f" in the same place after 1 km. It travels in hops of {HOP} blocks.")
