"""What the HUD and the hand add to a frame: the same view with and without them, turn about."""

import time
from statistics import fmean, median

from frames import Span, frame_times
from ninefold import NOON, play
from stage import Stage
from table import Figure, Row, Section, under

SEED, ROUNDS = 1, 8
SETTLE_S, TURN_S = 0.3, 1.2
KIT = ("iron_pickaxe", "planks 40", "cobblestone 64", "torch 12", "bread 5", "plank_stairs 8",
       "glass 20", "bow", "arrow 30")


def measure(stage: Stage) -> Section:
    home = stage.new_home()
    spans: dict[str, list[Span]] = {"true": [], "false": []}
    with play(home, SEED, "--mode", "survival") as game:
        game.run(*NOON, *(f"give {stack}" for stack in KIT), "look 0 0", "wait loaded", "wait 3")
        for _ in range(ROUNDS):
            for shown, turns in spans.items():
                start = game.time_of(f"setting video.hud {shown}") + SETTLE_S
                time.sleep(SETTLE_S + TURN_S)
                turns.append(Span(start, time.monotonic()))
    swaps = home.swaps()

    def figure(shown: str) -> Figure:
        turns = [1000 * fmean(frame_times(swaps, span)) for span in spans[shown]]
        return Figure(median(turns), turns)

    row = Row("frame with the HUD and the hand (ms)", figure("true"), figure("false"), under(1.05))
    return Section([row], "The peer is the same view with video.hud off. It is in survival, with a "
                          f"full hotbar. Spreads are over {ROUNDS} turns of each.")
