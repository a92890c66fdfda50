"""What saving costs: a share of the tick, the time to open a save, and room on the disk."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

import minetest
import server
from entities import processor_seconds
from ninefold import AIR, CELL_EDGE, Game, play
from stage import Home, Stage
from table import Figure, Row, Section, Target, at_most, mean_of, under

OPTIONS = ("--headless", "--set", "mods.watch=false", "--set", "world.backup_interval=0")
FEW_CELLS, MANY_CELLS, RUNS = 10, 10_000, 9
PLAYERS, WINDOWS = 4, 3
JOURNEY_CELLS, DIGS, CHUNK_EDGE, CHUNKS_TO_A_COLUMN = 40, 200, 16, 24
SEED = 3


def tick_rows(stage: Stage) -> list[Row]:
    with (server.serving(stage) as (host, port),
          server.crowd(stage, port, PLAYERS, "build") as bots):
        x, y, z = map(int, host.run("locate village")["path"].rsplit("/", 1)[1].split(","))
        host.run(*(f"as bot{i} tp {x + 6 * i},{y + 12},{z}" for i in range(PLAYERS)))
        server.set_going(bots)
        windows = [host.run(f"wait {server.WINDOW_S}", "stats") for _ in range(WINDOWS)]
    return [Row("saving's part of a tick, 99th percentile (ms)",
                mean_of([stats["saving_ms"] for stats in windows]), Figure(1), under(1)),
            Row("  the most (ms)", Figure(max(stats["longest_saving_ms"] for stats in windows)))]


def with_changed_cells(stage: Stage, cells: int) -> Home:
    home = stage.new_home()
    with play(home, SEED, "--preset", "flat", *OPTIONS) as game:
        for n in range(cells):
            game.run(f"set {n % 100 * CELL_EDGE + 8},0,{n // 100 * CELL_EDGE + 8} planks")
        game.run("save")
    return home


def opening_ms(home: Home) -> tuple[float, float]:
    """By the clock, and of processor time."""
    start = time.monotonic()
    with play(home, SEED, *OPTIONS) as game:
        return (game.time_of("wait loaded") - start) * 1000, processor_seconds(game) * 1000


def opening_rows(stage: Stage) -> list[Row]:
    homes = [with_changed_cells(stage, cells) for cells in (MANY_CELLS, FEW_CELLS)]
    runs = zip(*([opening_ms(home) for home in homes] for _ in range(RUNS)))
    many, few = ([Figure(min(times)) for times in zip(*openings)] for openings in runs)
    return [Row(f"opening a save with {MANY_CELLS:,} changed cells (ms)", many[0], few[0],
                Target("< 1.1", high=1.1)),
            Row("  its processor time (ms)", many[1], few[1])]


def ask(path: Path, sql: str) -> float:
    with closing(sqlite3.connect(path)) as save:
        return float(save.execute(sql).fetchone()[0])


def save_of(home: Home) -> Path:
    return next(home.folder.rglob("bench.db"))


def unchanged_rows(stage: Stage) -> list[Row]:
    home = stage.new_home()
    with play(home, SEED, *OPTIONS) as game:
        game.run("player.fly")
        for n in range(JOURNEY_CELLS):
            game.run(f"tp {n * CELL_EDGE},150,0", "wait 2")
        cells = game.run("stats")["cell_loads"]
    land, chart, folk = (Figure(ask(save_of(home), sql) / cells) for sql in (
        "SELECT total(length(data)) FROM columns",
        "SELECT total(length(text)) FROM notes WHERE key = 'chart-tile'",
        "SELECT total(length(data)) FROM entities"))
    return [Row("land stored for each cell that was only visited (bytes)", land),
            Row("  its explored map", chart), Row("  its inhabitants", folk)]


def dig_at_surface(game: Game, x: int, z: int) -> None:
    """A hole of 3x3x3 blocks, within one chunk."""
    y = 128
    while set(game.count((x, y - 2, z), (x + 2, y - 2, z + 2))) == {AIR}:
        y -= 4
    game.run(f"fill {x},{y - 4},{z} {x + 2},{y - 2},{z + 2} air")


def changed_rows(stage: Stage) -> list[Row]:
    home = stage.new_home()
    with play(home, SEED, *OPTIONS) as game:
        for n in range(DIGS):
            dig_at_surface(game, n % 20 * 5 * CHUNK_EDGE + 4, n // 20 * 5 * CHUNK_EDGE + 4)
    column = ask(save_of(home), "SELECT avg(length(data)) FROM columns")
    peers = minetest.measure_block_bytes(stage) if minetest.PROGRAM.exists() else None
    return [Row("a stored chunk (bytes)", Figure(column / CHUNKS_TO_A_COLUMN),
                Figure(peers[0]) if peers else None, at_most(1)),
            Row("a changed chunk that is its column's only one (bytes)", Figure(column),
                Figure(peers[1]) if peers else None, at_most(1))]


def measure(stage: Stage) -> Section:
    rows = [*tick_rows(stage), *opening_rows(stage), *unchanged_rows(stage),
            *changed_rows(stage)]
    return Section(rows, (
        f"The tick is a server's, with {PLAYERS} players who build in a village. Opening is beside"
        f" a save with {FEW_CELLS} changed cells, at the best of {RUNS}. Visiting is a flight over"
        f" {JOURNEY_CELLS} cells. The chunks are those of {DIGS} columns with a hole dug at the"
        " surface, beside Minetest's map blocks: all of them, and then those at its surface."))
