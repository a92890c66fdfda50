"""Many mods: loading and reloading them, events that nobody hears, and a script's bulk edit."""

import json
import struct
import time
import zlib
from collections.abc import Callable
from pathlib import Path

from ninefold import Game, play
from stage import Stage
from table import Figure, Row, Section, Target, under

MODS, BLOCKS_EACH, RUNS = 200, 25, 5
FLAT = ("--preset", "flat", "--set", "mods.watch=false")
SCRIPT = """
game.define("command", "million", {on_command = function()
  game.set_data(not game.data())
  local block = game.data() and "base.block.stone" or "base.block.dirt"
  assert(game.fill({-50, 0, -50}, {49, 99, 49}, block) == 1000000)
end})
"""


def png(number: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        crc = zlib.crc32(kind + data)
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", crc)

    rows = b"".join(b"\0" + bytes((number * (i % 3 + 1) + i * y % 7 * 9) % 256 for i in range(48))
                    for y in range(16))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">2I5B", 16, 16, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


def write_mods(folder: Path, count: int, script: str = "") -> Path:
    folder.mkdir()
    for index in range(count):
        mod = folder / f"m{index}"
        for part in ("blocks", "textures"):
            (mod / part).mkdir(parents=True)
        (mod / "mod.json").write_text(json.dumps({"id": mod.name, "depends": {"base": "*"}}))
        (mod / "init.lua").write_text(script)
        for block in range(BLOCKS_EACH):
            (mod / f"blocks/b{block}.json").write_text('{"hardness": 2}')
            (mod / f"textures/b{block}.png").write_bytes(png(index * BLOCKS_EACH + block))
    return folder


def best_ms(run: Callable[[int], float]) -> Figure:
    runs = [run(index) * 1000 for index in range(RUNS)]
    return Figure(min(runs), runs)


def seconds(game: Game, *commands: str) -> float:
    start = time.monotonic()
    return game.time_of(*commands) - start


def load_ms(stage: Stage, folder: Path) -> Figure:
    def once(_: int) -> float:
        home, start = stage.new_home(), time.monotonic()
        with play(home, 1, *FLAT, "--headless", "--mods", str(folder)) as game:
            return game.time_of("list mods") - start
    return best_ms(once)


def reload_rows(stage: Stage, folder: Path, count: int) -> list[Row]:
    changes: dict[str, Callable[[int], bytes]] = {
        "textures/b0.png": png, "blocks/b0.json": lambda n: b'{"light": [%d, 0, 0]}' % n,
        "init.lua": lambda n: b"local n = %d" % n}
    with play(stage.new_home(), 1, *FLAT, "--mods", str(folder)) as game:
        game.run("set 0,1,-3 m0.block.b0", "wait loaded")

        def change(path: str, run: int) -> float:
            (folder / "m0" / path).write_bytes(changes[path](run + 1))
            return seconds(game, "reload")
        figures = {path: best_ms(lambda run: change(path, run)) for path in changes}
    worst = Figure(max(figure.value for figure in figures.values()))
    return [Row(f"reload one file of {count} mods (ms), worst", worst, Figure(200), under(1)),
            *(Row(f"  {path}", figure, Figure(200)) for path, figure in figures.items())]


def busy_ms(stage: Stage, folder: Path) -> Figure:
    edits = [f"set {i % 50},{i % 7},{i // 50} {('stone', 'air')[i % 2]}" for i in range(400)]
    with play(stage.new_home(), 1, *FLAT, "--headless", "--mods", str(folder)) as game:
        return best_ms(lambda _: seconds(game, *edits, "fill 0,0,0 49,6,7 dirt", "wait 600"))


def measure(stage: Stage) -> Section:
    root = stage.new_home().folder
    many, few = write_mods(root / "many", MODS), write_mods(root / "few", MODS // 10)
    none, scripted = write_mods(root / "none", 0), write_mods(root / "scripted", 1, SCRIPT)
    bare, all_ms, few_ms = (load_ms(stage, folder) for folder in (none, many, few))
    with play(stage.new_home(), 1, *FLAT, "--headless", "--mods", str(scripted)) as game:
        game.run("wait loaded")
        fill = best_ms(lambda _: seconds(game, "million"))
    rows = [
        Row(f"start with {MODS} mods (ms)", all_ms, Figure(2000), under(1)),
        Row("a tenth of the mods add (ms)", Figure(few_ms.value - bare.value),
            Figure(all_ms.value - bare.value), Target("0.05-0.2", 0.05, 0.2)),
        *reload_rows(stage, few, MODS // 10),
        *reload_rows(stage, many, MODS),
        Row("unheard events (ms)", busy_ms(stage, few), busy_ms(stage, none), under(1.1)),
        Row("a script fills a million blocks (ms)", fill, Figure(200), under(1)),
    ]
    return Section(rows, f"Each mod has a script, and {BLOCKS_EACH} blocks with a texture each."
                         " A round peer is the limit that we set. Unheard events are 400 edits and"
                         " ten minutes of ticks, with scripts that listen to nothing and with no"
                         f" mods. The best of {RUNS}; a reload is timed with a window.")
