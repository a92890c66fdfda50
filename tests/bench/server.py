"""A dedicated server on loopback, with guests. bots_bench.c plays the crowds."""

import json
import random
import subprocess
import time
import wave
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ninefold import Game, Reply
from stage import ROOT, TIMEOUT_S, Home, Stage, peak_memory_mb
from table import Figure, Row, Section, at_least, mean_of, under

TICK_RATE = 40
WINDOW_S = 10  # What the figures of `stats` are over.
WINDOWS = 3
EXPLORERS, BUILDERS = 16, 64
SOUNDS, SOUND_BYTES = 100, 1_000_000
MEGABYTE = 1e6


@contextmanager
def headless(home: Home, *options: str) -> Iterator[Game]:
    command = [str(ROOT / "build/ninefold"), "--headless", "--data", str(home.folder),
               "--exec", "-"]
    with home.run([*command, *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                  bufsize=0) as process:
        yield Game(home, process)


@contextmanager
def serving(stage: Stage, *options: str) -> Iterator[tuple[Game, int]]:
    home = stage.new_home()
    (home.folder / "server.json").write_text(json.dumps({"max_players": BUILDERS}))
    with headless(home, "--serve", "127.0.0.1:0", "--seed", "3", *options) as server:
        yield server, server.run("serve")["port"]


@contextmanager
def crowd(stage: Stage, port: int, count: int, kind: str) -> Iterator[subprocess.Popen[bytes]]:
    home = stage.new_home()
    command = [str(ROOT / "build/tests/bench/bots_bench"), str(port), str(count), kind,
               str(home.folder / "cache")]
    with home.run(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                  bufsize=0) as bots:
        assert bots.stdout
        if not bots.stdout.readline():
            raise home.failure("the bots could not join")
        yield bots


def set_going(bots: subprocess.Popen[bytes]) -> None:
    assert bots.stdin
    bots.stdin.write(b"go\n")


def play_bytes(stats: Reply) -> int:
    return int(stats["bytes_sent"] + stats["bytes_received"]
               - stats["terrain_bytes"] - stats["mod_bytes"])


def load_rows(stage: Stage, count: int, kind: str,
              place: Callable[[Game], None]) -> tuple[list[Row], Any]:
    with serving(stage) as (server, port), crowd(stage, port, count, kind) as bots:
        place(server)
        set_going(bots)
        first = server.run(f"wait {WINDOW_S}", "stats")
        windows = [server.run(f"wait {WINDOW_S}", "stats") for _ in range(WINDOWS)]
        memory = peak_memory_mb(server.pid)
        done = json.loads(bots.communicate(timeout=TIMEOUT_S)[0])
    if done["left"] != count:
        raise server.home.failure(f"only {done['left']} of {count} bots stayed connected")
    traffic = (play_bytes(windows[-1]) - play_bytes(first)) / count / WINDOWS / WINDOW_S / 1000
    return [Row(f"ticks a second, with {count} who {kind}",
                mean_of([stats["tick_rate"] for stats in windows]), Figure(TICK_RATE),
                at_least(0.99)),
            Row("  a tick (ms)", mean_of([stats["tick_ms"] for stats in windows])),
            Row("  the longest (ms)", Figure(max(stats["longest_tick_ms"] for stats in windows))),
            Row("  the server's peak memory (MB)", Figure(memory), Figure(1000), under(1)),
            Row("  traffic for each (KB/s)", Figure(traffic), Figure(20), under(1))], done


def scatter(server: Game) -> None:
    server.run(*(f"as bot{i} tp {i % 4 * 5000},130,{i // 4 * 5000}" for i in range(EXPLORERS)))


def gather(server: Game) -> None:
    x, y, z = map(int, server.run("locate village")["path"].rsplit("/", 1)[1].split(","))
    server.run(*(f"as bot{i} tp {x + i % 8 * 6 - 21},{y + 12},{z + i // 8 * 6 - 21}"
                 for i in range(BUILDERS)))
    # Land that is sent twice would count as play, and much is while one process takes in 64 views.
    land = -1
    while land != (land := server.run("wait 2", "stats")["terrain_bytes"]):
        pass


def join(home: Home, port: int, name: str) -> tuple[float, Reply]:
    """From launching the game until the server has heard of a first step."""
    began = time.monotonic()
    with headless(home, "--connect", f"127.0.0.1:{port}", "--name", name,
                  "--set", "net.ask_above=200") as guest:
        stats = guest.run("press player.move.forward", "wait 0.05", "stats")
        return time.monotonic() - began, stats


def join_row(stage: Stage) -> Row:
    with serving(stage) as (_, port):
        home = stage.new_home()
        times = [join(home, port, "guest")[0] for _ in range(6)]
    return Row("from launch to walking on a server (s)", mean_of(times[1:]), Figure(1), under(1))


def write_noise(folder: Path) -> None:
    (folder / "noise/sounds").mkdir(parents=True)
    (folder / "noise/mod.json").write_text('{"id": "noise"}')
    for number in range(SOUNDS):
        with wave.open(str(folder / f"noise/sounds/n{number}.wav"), "wb") as sound:
            sound.setparams((1, 2, 44100, 0, "NONE", ""))
            sound.writeframes(random.Random(number).randbytes(SOUND_BYTES))


def download_rows(stage: Stage) -> list[Row]:
    mods = stage.new_home().folder
    write_noise(mods)
    with (serving(stage, "--mods", str(mods)) as (server, port),
          crowd(stage, port, 4, "build") as bots):
        set_going(bots)
        before = server.run(f"wait {WINDOW_S}", "stats")
        joins = [join(stage.new_home(), port, f"guest{number}") for number in range(3)]
        during = server.run("stats")
        ping = max(player["ping"] for player in server.run("players")["players"][:4])
    speed = mean_of([stats["downloaded"] / MEGABYTE / seconds for seconds, stats in joins])
    return [Row("downloading 100 MB of mods (MB/s)", speed, Figure(20), at_least(1)),
            Row("  ticks a second meanwhile", Figure(during["tick_rate"]),
                Figure(before["tick_rate"]), at_least(0.99)),
            Row("  the others' worst ping then (ms)", Figure(ping))]


def measure(stage: Stage) -> Section:
    exploring, explored = load_rows(stage, EXPLORERS, "explore", scatter)
    building, built = load_rows(stage, BUILDERS, "build", gather)
    return Section([*exploring, *building, join_row(stage), *download_rows(stage)], (
        "The peers are the targets. The bots are one process on the same cores. In"
        f" {WINDOW_S * (WINDOWS + 1)} s each explorer flew {explored['blocks']} blocks over new"
        f" land, 5,000 from the next; each builder walked {built['blocks']} blocks about a village,"
        f" and together they changed {built['edits']}. Traffic is both ways with every header,"
        " less new terrain; the builders begin once theirs has come. A download's time is the whole"
        " join's, from launch to walking."))
