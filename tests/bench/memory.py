"""Travelling far with a window: is anything left behind in memory?"""

from ninefold import NOON, play
from stage import Stage
from table import Row, Section, Target, mean_of

SEED = 1
HOP = 100  # Less than a cell, so that every cell on the way is loaded, drawn and dropped.
NEAR, FAR = 1000, 10000
ALTITUDE = 100
SAMPLES = 3  # One place alone would say more about its trees than about the journey.


def measure(stage: Stage) -> Section:
    used = []
    with play(stage.new_home(), SEED, "--set", "video.size=320x180") as game:
        game.run(*NOON, "player.fly", "look 90 -45")
        for x in range(HOP, FAR + 1, HOP):
            stats = game.run(f"tp {x},{ALTITUDE},0", "wait loaded", "stats")
            used.append(stats["memory"] / 2 ** 20)
    near, far = (mean_of(used[:distance // HOP][-SAMPLES:]) for distance in (NEAR, FAR))
    row = Row(f"memory after {FAR // 1000} km (MB)", far, near, Target("0.9-1.1", 0.9, 1.1))
    return Section([row], f"Resident memory. The peer is the same run after {NEAR // 1000} km."
                          f" Each is the mean of the last {SAMPLES} hops of {HOP} blocks.")
