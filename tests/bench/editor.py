"""The editor's bulk tools, with a window, as a builder would meet them."""

import time
from statistics import median

from frames import Span, frame_times
from ninefold import NOON, Game, play
from stage import Stage
from table import Figure, Row, Section, at_most, mean_of, under

MILLION, TEN_MILLION = "-50,0,-110 49,99,-11", "-158,0,-326 157,99,-11"
RUNS = 3
AFTER_S = 1.0


def spend(game: Game, command: str) -> Span:
    """Until the reply, by which the blocks and their light are complete. Meshes follow."""
    game.run("wait loaded", f"wait {AFTER_S}")
    return Span(time.monotonic(), game.time_of(command))


def round_trip(game: Game, corners: str) -> dict[str, Span]:
    fill = spend(game, f"fill {corners} base.block.stone")
    game.run(f"select {corners}", "copy")
    undo = spend(game, "undo")
    paste = spend(game, f"paste {corners.split()[0]}")
    spend(game, "undo")
    return {"filling": fill, "pasting": paste, "undoing": undo}


def milliseconds(spans: list[Span]) -> Figure:
    return mean_of([1000 * (span.end - span.start) for span in spans])


def measure(stage: Stage) -> Section:
    home = stage.new_home()
    with play(home, 1, "--preset", "flat") as game:
        game.run(*NOON, "tp 0.5,0,40.5", f"count {TEN_MILLION}")
        small = [round_trip(game, MILLION) for _ in range(RUNS)]
        large = [round_trip(game, TEN_MILLION) for _ in range(RUNS)]
        game.run(f"wait {AFTER_S}")
    swaps, rows = home.swaps(), []
    for name in small[0]:
        once = milliseconds([run[name] for run in small])
        tenfold = milliseconds([run[name] for run in large])
        rows += [Row(f"{name} a million blocks (ms)", once, Figure(500), under(1)),
                 Row("  ten million", tenfold, once, at_most(12))]
    for name, runs in (("a million", small), ("ten million", large)):
        times = [1000 * seconds for run in runs for span in run.values()
                 for seconds in frame_times(swaps, Span(span.start, span.end + AFTER_S))]
        rows.append(Row(f"slowest frame for {name} (ms)", Figure(max(times)),
                        Figure(median(times))))
    return Section(rows, (
        f"A box of stone in the air, 100 high, in view, {RUNS} times each. The peers are the"
        " target, the time for a million, and the median frame of the same spans."))
