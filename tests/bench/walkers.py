"""200 walking puppets on wild land. walkers_bench.c takes the times."""

from stage import Stage
from table import Figure, Row, Section, under

LIMIT_MS = 5


def measure(stage: Stage) -> Section:
    figures = stage.run_program("walkers_bench")
    mean, longest, moving = figures["walking"]
    arrived, stuck = figures["trips"]
    rows = [Row("a tick with 200 walking puppets (ms)", Figure(mean), Figure(LIMIT_MS), under(1)),
            Row("  the longest", Figure(longest)),
            Row("  with all of them at rest", Figure(figures["resting"][0]))]
    return Section(rows, (
        "The peer is the limit of 5 ms. Processor time for the simulation's whole tick, with the"
        " start's own people and animals, over a minute of trips of up to 40 blocks to random"
        f" places, treetops and caves too. On average {moving:.0f} were moving; {arrived} trips"
        f" ended in arrival, and {stuck} were given up."))
