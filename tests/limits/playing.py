"""Trials of the limits on options, commands, imports and scripts, by their rows in the table."""

import gzip
import json
import signal
import struct
import zlib
from pathlib import Path

from trial import STOP_WORD, Case, Trial, cut, names, one, probe, refused, slow


def line(*lines: str) -> Case:
    return Case(lines=list(lines))


def load(content: bytes) -> Case:
    return Case({"notes/file": content}, ["load mods/@/notes/file"])


def mts(x: int, y: int, z: int) -> Case:
    nodes = zlib.compress(bytes(min(4 * x * y * z, 128 << 20)), 1)
    return load(b"MTSM" + struct.pack(">6H", 2, x, y, z, 1, 5) + b"stone" + nodes)


def vox(nodes: list[list[int]], padding: int = 0, voxels: int = 1) -> Case:
    """A scene of groups with these children. The node after the last shows the voxels."""

    def chunk(name: bytes, *numbers: int) -> bytes:
        return name + struct.pack(f"<{len(numbers) + 2}i", 4 * len(numbers), 0, *numbers)

    body = (
        chunk(b"SIZE", 1, 1, 1)
        + chunk(b"XYZI", voxels, *[1 << 24] * voxels)
        + chunk(b"nSHP", len(nodes), 0, 1, 0, 0)
    )
    body += b"".join(chunk(b"nGRP", i, 0, len(node), *node) for i, node in enumerate(nodes))
    return load(
        (b"VOX \x96\0\0\0MAIN" + struct.pack("<2i", 0, len(body)) + body).ljust(padding, b"\0")
    )


def schem(size: int = 0, depth: int = 0) -> Case:
    def tag(kind: int, name: bytes, body: bytes) -> bytes:
        return struct.pack(">BH", kind, len(name)) + name + body

    tags = b"".join(tag(2, name, b"\0\1") for name in (b"Width", b"Height", b"Length"))
    tags += tag(10, b"Palette", tag(3, b"stone", bytes(4)) + b"\0") + tag(
        7, b"BlockData", b"\0\0\0\1\0"
    )
    tags += tag(10, b"", b"") * depth + bytes(depth)
    return load(gzip.compress(tag(10, b"", tags + b"\0").ljust(size, b"\0"), 1))


def lua(body: str, loading: str = "") -> Case:
    script = f'{loading}\ngame.define("command", "@", {{on_command = function(event) {body} end}})'
    return Case({"init.lua": script}, ["@"])


def lua_source(size: int) -> Case:
    parts = range(size >> 21)
    return Case(
        {f"p{part}.lua": " " * (1 << 21) for part in parts}
        | {"init.lua": "".join(f'require("p{part}") ' for part in parts)}
    )


def timers(size: int) -> Case:
    return Case(
        lua(
            'local s = ("x"):rep(1 << 19) '
            'for i = 1, 2 do n = n + 1 game.timer("t" .. n, 1000, nil, s) end',
            "n = 0",
        ).files,
        ["@"] * (size >> 20),
    )


def under_way(command: str, condition: str) -> Case:
    """For what would take hours: it is stopped once the condition shows that it has begun."""
    script = f'game.on("tick", function() if {condition} then print("{STOP_WORD}") end end)'
    return Case({"init.lua": script}, [command], stop=signal.SIGTERM)


def script_file(size: int) -> Case:
    def write(folder: Path) -> None:
        with (folder / "long").open("wb") as file:
            file.writelines([b"#".ljust(4095) + b"\n"] * (min(size, 1 << 28) >> 12))
            file.truncate(size)

    return Case(options=["--exec", "long"], prepare=write)


def give(count: int) -> Case:
    return Case(
        {
            "items/i.json": {"texture": "base.texture.stone", "stack": 9999},
            "patches/base/entities/player.json": {"components": {"inventory": {"slots": 128}}},
        },
        [f"give @.item.i {count}"],
    )


def drafted(size: int, *more: str) -> Case:
    """An entity `e` in the draft whose fields are so many bytes, and then more lines."""

    def compact(value: object) -> str:
        return json.dumps(value, separators=(",", ":"))

    def stack(slot: int, text: str) -> object:
        return {"id": "base.item.bread", "count": 1, "data": {"a.data": text}, "slot": slot}

    slots = range(size // 3500 + 1)
    size -= len(compact({"inventory": {"items": [stack(slot, "") for slot in slots]}}))
    stacks = [stack(slot, "x" * len(range(slot, size, len(slots)))) for slot in slots]
    edits = [f"edit e inventory.items.+ {json.dumps(compact(each))}" for each in stacks]
    return Case(
        {"entities/e.json": {"components": {"inventory": {"slots": 1024}}}},
        ["place entity @.entity.e 0,0,0", *edits, *more],
    )


def large_steps(size: int) -> Case:
    """Each step holds the thing as it was and as it is."""
    steps = size // (2 * 64_000)
    turns = [f"face e {90 + step % 2 * 90}" for step in range(steps)]
    return drafted(64_000, *turns, *["undo"] * steps)


def small_steps(count: int) -> Case:
    return line(
        "place marker m 0,0,0",
        *[f"move m {1 + step % 2},0,0" for step in range(count - 1)],
        *["undo"] * count,
    )


def large_mod(size: int) -> Case:
    clones = [f"clone e {1 + i % 40},0,{i // 40}" for i in range(size // 64_000 - 1)]
    return drafted(64_000, *clones, "select 0,-1,0 40,1,40", "site s", "save_mod made")


def each_mod(count: int, body: str) -> Case:
    """So many mods run that, one after another."""
    calls = [f"@_{number}" for number in range(count)]
    return Case(lines=calls, others=count, their_files=lua(body).files)


def spawned(count: int) -> Case:
    """Each command makes as many as its work allows."""
    case = lua('for _ = 1, event.args[1] do game.spawn("e", {0, 0, 0}) end')
    script = str(case.files["init.lua"]).replace("{on_", '{arguments = "COUNT", on_')
    return Case(
        {"init.lua": script, "entities/e.json": {"components": {}}},
        [f"@ {min(left, 5000)}" for left in range(count - 1, 0, -5000)],
    )


def changes(count: int) -> Case:
    """One tick's worth may be told of before the rest have to wait."""
    listening = (
        'heard = 0 game.define("block", "b", {texture = "base.texture.stone", '
        "on_change = function() heard = heard + 1 end})"
    )
    fill = f"fill 0,0,0 127,{(count >> 14) - 1},127 @.block.b"
    return Case(lua("return {count = heard}", listening).files, [fill, "wait 10", "@"])


def marks(count: int) -> Case:
    case = lua(f'for i = 1, {count} do game.mark(event.player, "m" .. i, {{i, 0, 0}}) end')
    return Case(case.files, ["@", "map"])


CONSOLE = {
    "`--save`": Trial(lambda n: Case(options=["--save", "s" * n]), 100_000, False),
    "`--seed`": Trial(lambda n: Case(options=["--seed", "s" * n]), 100_000, False),
    "a player's name": Trial(lambda n: Case(options=["--name", "я" * n]), 50_000, False),
    "`world.cell_radius`": Trial(lambda n: line(f"setting world.cell_radius {n}"), 10**15, False),
    "a script for `--exec`": slow(script_file, 64 << 30),
    "a recording": slow(probe("files", "recording"), 64 << 30),
    "a line": Trial(lambda n: line("time".ljust(n)), 100 << 20),
    "words in a line": Trial(lambda n: line("say" + " a" * (n - 1)), 2000),
    "x and z, from 0": Trial(lambda n: line(f"get {n},0,{-n}"), 10**30),
    "y, from 0": Trial(lambda n: line(f"get 0,{n},0"), 10**30),
    "the ground that one command covers, each way": slow(
        lambda n: line(f"count 0,0,0 {n - 1},0,{n - 1}"), 10**12, slack=64
    ),
    "blocks in a fill": slow(
        lambda n: line(f"fill 0,0,0 511,255,{(n >> 17) - 1} stone"), 1 << 40, slack=1 << 17
    ),
    "items in one `give`": refused(give, 10**15, "expected a count"),
    "`wait`": slow(lambda n: under_way(f"wait {n}", "game.time() > 1"), 10**15),
    "the radius of `near`": Trial(lambda n: line(f"near 0,0,0 {n}"), 10**15),
    "`skip`": slow(lambda n: line(f"skip {n}"), 10**15),
    "the radius of a brush": Trial(lambda n: line(f"brush ball 0,0,0 {n} stone"), 10**15, False),
    "a file to import": slow(lambda n: vox([], n), 1 << 30),
    "what a `.schem` unpacks to": slow(lambda n: schem(size=n), 2 << 30),
    "the edge of an import, a copy or an export": Trial(lambda n: mts(n, 1, 1), 65535),
    "blocks in one": slow(lambda n: mts(256, n >> 16, 256), 1000 << 16, slack=1 << 16),
    "nesting of a `.schem`'s tags": Trial(lambda n: schem(depth=n), 10_000_000),
    "nesting of a `.vox`'s scene": Trial(lambda n: vox([[i + 1] for i in range(n)]), 1_000_000),
    "nodes in that scene, counting each use": Trial(
        lambda n: vox([[1] * (n - 1)]), 20_000_000, False
    ),
    "voxels in a `.vox`, counting each use": refused(
        lambda n: vox([[1] * (n >> 15)], voxels=1 << 15), 1 << 32, r"\d voxels", slack=1 << 15
    ),
    "what `undo` remembers": refused(large_steps, 512 << 20, "nothing to undo", slack=4 << 20),
    "changes that it remembers": refused(small_steps, 140_000, "nothing to undo"),
    "objects, points and links in the editor": slow(
        lambda n: line(*[f"place marker {name} 0,0,0" for name in names(n)]), 50_000
    ),
    "the fields of one": refused(drafted, 3 << 20, "bytes for its fields"),
    "the files of one `save_mod`": refused(large_mod, 64 << 20, "MB of files", slack=1 << 20),
}

SCRIPTS = {
    "a Lua file": slow(lambda n: one("init.lua", " " * n), 60 << 20),
    "a mod's Lua files": slow(lua_source, 512 << 20, slack=1 << 21),
    "a mod's memory": slow(
        lambda n: lua(f'local t = {{}} for i = 1, {n >> 20} do t[i] = ("x"):rep(1 << 20) end'),
        1 << 40,
        slack=4 << 20,
    ),
    "all mods' memory": refused(
        lambda n: each_mod(
            n >> 25, 'local s = ("x"):rep(1 << 10):rep(1 << 10) for i = 1, 32 do _G[i] = s .. i end'
        ),
        4 << 30,
        "all mods together",
        slack=1 << 26,
    ),
    "a mod's work while loading": slow(
        lambda n: one("init.lua", f"for _ = 1, {n} do end"), 10**15, slack=10**6
    ),
    "a mod's work in hand, in play": slow(
        lambda n: lua(f"for _ = 1, {n} do end"), 10**15, slack=10**6
    ),
    "processor time in one call": refused(probe("play", "call"), 10**6, "time limit", slack=1),
    "listeners, in all mods": slow(
        lambda n: one(
            "init.lua", f'local function f() end for _ = 1, {n} do game.on("chat", f) end'
        ),
        10**15,
        slack=1000,
    ),
    "one value that is kept": Trial(lambda n: lua(f'game.set_data(("x"):rep({n - 2}))'), 30 << 20),
    "nesting in one": Trial(
        lambda n: lua(f"local t = 1 for _ = 1, {n} do t = {{t}} end game.set_data(t)"), 500_000
    ),
    "a mod's data and timers in memory": slow(timers, 1 << 30, slack=2 << 20),
    "mods' data on one entity": refused(
        lambda n: each_mod(n >> 18, 'game.set_data(event.player, ("x"):rep((1 << 18) - 2))'),
        64 << 20,
        "on one entity",
        slack=1 << 18,
    ),
    "entities in memory, for `game.spawn`": refused(spawned, 1_000_000, "entities in memory"),
    "blocks in `game.read` or `game.write`": slow(
        lambda n: lua(
            f"game.read({{x = -64, y = -128, z = -64}}, {{x = 63, y = {(n >> 14) - 129}, z = 63}})"
        ),
        1 << 26,
        slack=1 << 14,
    ),
    "`game.load` at once": refused(
        lambda n: lua(f"for _ = 1, {n} do game.load({{0, 0, 0}}, {{0, 0, 0}}, print) end"),
        10**15,
        "loads at once",
    ),
    "the edge of one": refused(
        lambda n: lua(f"game.load({{1, 0, 1}}, {{{n}, 0, {n}}}, print)"), 10**12, "each of"
    ),
    "the reach of `game.ray`": Trial(lambda n: lua(f"game.ray(event.player, nil, {n})"), 10**15),
    "the speech of `game.speak`": Trial(
        lambda n: lua(f'game.speak(event.player, ("x"):rep({n}))'), 30 << 20
    ),
    "captures in a pattern": Trial(lambda n: lua(f'(""):find(("()"):rep({n}))'), 1_000_000),
    "HUD elements of a player": Trial(
        lambda n: lua(
            f'for i = 1, {n} do game.show_form(event.player, "f" .. i) end',
            f"for i = 1, {n} do "
            'game.define("form", "f" .. i, {anchor = "top", widgets = {}}) end',
        ),
        5000,
        False,
    ),
    "a mod's marks on a player's map": cut(marks, 1000, lambda done: len(done.reply()["marks"])),
    "changed blocks that wait for their events": cut(changes, 1 << 22, slack=1 << 14, margin=2048),
}

TRIALS = CONSOLE | SCRIPTS
