"""Many entities in a save: what a tick costs while some travel, and what idle ones cost at all."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from ninefold import Game, play
from stage import BenchError, Home, Stage
from table import Figure, Row, Section, Target, under

OPTIONS = ("--preset", "flat", "--headless", "--set", "mods.watch=false")
TRAVELLERS, IN_ALL, MILLION = 10_000, 100_000, 1_000_000
TICKS_A_SECOND, SETTLING_S, MEASURED_S, RUNS = 40, 60, 360, 5
FAR, JOURNEY = 2000, 5000  # Blocks to the first of them, and that each is sent.


def processor_seconds(game: Game) -> float:
    """Of all its threads, the one that saves among them."""
    threads = Path(f"/proc/{game.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def tick_ms(game: Game, seconds: int) -> float:
    before = processor_seconds(game)
    game.run(f"wait {seconds}", "save")
    return (processor_seconds(game) - before) * 1000 / (seconds * TICKS_A_SECOND)


def new_save(stage: Stage, chests: int) -> Home:
    """The game makes one chest, and the rest are copies of its row, ten to a cell."""
    home = stage.new_home()
    with play(home, 1, *OPTIONS) as game:
        game.run(f"spawn chest {FAR},0,{FAR} chest", "wait 1")
    with closing(sqlite3.connect(next(home.folder.rglob("bench.db")))) as save, save:
        base, world, data = save.execute(
            "SELECT base, world, data FROM entities WHERE ref = 'chest'").fetchone()

        def copy(n: int) -> tuple[Any, ...]:
            cell = [16 + n // 10 % 300, 16 + n // 3000]
            return (f"chest{n}", base, world, *cell, json.dumps(json.loads(data) | {"cell": cell}))
        save.executemany("INSERT INTO entities (ref, base, world, cell_x, cell_z, data)"
                         " VALUES (?, ?, ?, ?, ?, ?)", map(copy, range(chests)))
    return home


def send_travellers(game: Game) -> None:
    for n in range(TRAVELLERS):
        x, z = FAR + n % 100 * 37, FAR + n // 100 * 37
        game.run(f"spawn villager {x},0,{z} v{n}", f"send v{n} {x + JOURNEY},0,{z + n % 997}")


def travelling_rows(stage: Stage) -> list[Row]:
    home = new_save(stage, IN_ALL - TRAVELLERS)
    with play(home, 1, *OPTIONS) as game:
        send_travellers(game)
        game.run(f"wait {SETTLING_S}")
    with play(home, 1, *OPTIONS) as game:
        game.run("wait loaded")
        reopened, later = tick_ms(game, SETTLING_S), tick_ms(game, MEASURED_S)
        for n in range(0, TRAVELLERS, 499):
            if game.run(f"get v{n}")["components"]["journey"]["state"] != "going":
                raise BenchError(f"v{n} is not travelling")
    return [Row(f"a tick with {TRAVELLERS:,} of {IN_ALL:,} travelling (ms)", Figure(later),
                Figure(0.5), under(1)),
            Row("  in the minute after opening", Figure(reopened), Figure(0.5))]


def idle_figures(home: Home) -> list[Figure]:
    runs = []
    for _ in range(RUNS):
        start = time.monotonic()
        with play(home, 1, *OPTIONS) as game:
            opening = (game.time_of("wait loaded") - start) * 1000
            tick = tick_ms(game, MEASURED_S) * 1000
            runs.append((opening, tick, game.run("stats")["memory"] / 2 ** 20))
    return [Figure(min(figures), figures) for figures in zip(*runs)]


def measure(stage: Stage) -> Section:
    names = ("opening a save with a million idle (ms)", "a tick with them (µs)",
             "memory with them (MB)")
    idle = zip(names, idle_figures(new_save(stage, MILLION)), idle_figures(new_save(stage, 0)))
    rows = [*travelling_rows(stage),
            *(Row(name, many, none, Target("< 1.1", high=1.1)) for name, many, none in idle)]
    return Section(rows, "On flat land, with no window. A tick is the whole process's processor"
                         " time, saving included. The travellers are villagers, and the idle are"
                         " chests, whose peer is the same save without them, at the best of"
                         f" {RUNS}.")
