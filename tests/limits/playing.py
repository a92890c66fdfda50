"""Trials of the limits on options, commands, imports and scripts, by their rows in the table."""

import gzip
import struct
import zlib

from trial import Case, Trial, one, slow


def line(*lines: str) -> Case:
    return Case(lines=list(lines))


def load(content: bytes) -> Case:
    return Case({"notes/file": content}, ["load mods/@/notes/file"])


def mts(x: int, y: int, z: int) -> Case:
    nodes = zlib.compress(bytes(min(4 * x * y * z, 128 << 20)), 1)
    return load(b"MTSM" + struct.pack(">6H", 2, x, y, z, 1, 5) + b"stone" + nodes)


def vox(nodes: list[list[int]], padding: int = 0) -> Case:
    """A scene of groups with these children. The node after the last shows one voxel."""

    def chunk(name: bytes, *numbers: int) -> bytes:
        return name + struct.pack(f"<{len(numbers) + 2}i", 4 * len(numbers), 0, *numbers)

    body = (
        chunk(b"SIZE", 1, 1, 1)
        + chunk(b"XYZI", 1, 1 << 24)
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


CONSOLE = {
    "`--save`": Trial(lambda n: Case(options=["--save", "s" * n]), 100_000, False),
    "`--seed`": Trial(lambda n: Case(options=["--seed", "s" * n]), 100_000, False),
    "a player's name": Trial(lambda n: Case(options=["--name", "я" * n]), 50_000, False),
    "`world.cell_radius`": Trial(lambda n: line(f"setting world.cell_radius {n}"), 10**15, False),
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
}

SCRIPTS = {
    "a Lua file": slow(lambda n: one("init.lua", " " * n), 60 << 20),
    "a mod's Lua files": slow(lua_source, 512 << 20, slack=1 << 21),
    "a mod's memory": slow(
        lambda n: lua(f'local t = {{}} for i = 1, {n >> 20} do t[i] = ("x"):rep(1 << 20) end'),
        1 << 40,
        slack=4 << 20,
    ),
    "a mod's work while loading": slow(
        lambda n: one("init.lua", f"for _ = 1, {n} do end"), 10**15, slack=10**6
    ),
    "a mod's work in hand, in play": slow(
        lambda n: lua(f"for _ = 1, {n} do end"), 10**15, slack=10**6
    ),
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
    "blocks in `game.read` or `game.write`": slow(
        lambda n: lua(
            f"game.read({{x = -64, y = -128, z = -64}}, {{x = 63, y = {(n >> 14) - 129}, z = 63}})"
        ),
        1 << 26,
        slack=1 << 14,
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
}

TRIALS = CONSOLE | SCRIPTS
