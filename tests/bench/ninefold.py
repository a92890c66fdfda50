"""Ninefold, driven through its console as any outside script would."""

import json
import select
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from frames import FOV, VIEW_BLOCKS
from stage import HEIGHT, ROOT, TIMEOUT_S, WIDTH, Home

CELL_EDGE = 128
SETTINGS = {
    "video.size": f"{WIDTH}x{HEIGHT}", "video.vsync": "false", "video.max_fps": 0, "video.fov": FOV,
    "video.clouds": "false", "video.hud": "true", "video.horizon": 0,
    "world.cell_radius": VIEW_BLOCKS // CELL_EDGE,
}
NOON = ("time 12:00", "time stop")
AIR = "base.block.air"

Reply = dict[str, Any]
Block = tuple[int, int, int]


class Game:
    def __init__(self, home: Home, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin and process.stdout
        self.home, self.pid = home, process.pid
        self.commands, self.replies = process.stdin, process.stdout

    def run(self, *commands: str) -> Reply:
        """Returns the last command's reply. They go at once, so that none waits for a frame."""
        self.commands.write("".join(f"{command}\n" for command in commands).encode())
        return [self.take_reply(command) for command in commands][-1]

    def take_reply(self, command: str) -> Reply:
        ready, _, _ = select.select([self.replies], [], [], TIMEOUT_S)
        line = self.replies.readline() if ready else b""
        if not line:
            raise self.home.failure(f'Ninefold did not answer "{command}"')
        reply: Reply = json.loads(line)
        if not reply["ok"]:
            raise self.home.failure(f'Ninefold refused "{command}": {reply["error"]}')
        return reply

    def time_of(self, *commands: str) -> float:
        """When the last of them was complete."""
        self.run(*commands)
        return time.monotonic()

    def count(self, low: Block, high: Block) -> dict[str, int]:
        corners = [",".join(map(str, corner)) for corner in (low, high)]
        return dict(self.run(f"count {corners[0]} {corners[1]}")["counts"])


@contextmanager
def play(home: Home, seed: int, *options: str) -> Iterator[Game]:
    """Opens the home's save, which is new the first time, and saves it on the way out."""
    command = [str(ROOT / "build/ninefold"), "--save", "bench", "--seed", str(seed),
               "--mode", "creative", "--name", "bench", "--exec", "-"]
    for key, value in SETTINGS.items():
        command += ["--set", f"{key}={value}"]
    # Unbuffered, or select would not see the replies that had been read ahead.
    with home.run([*command, *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                  bufsize=0) as process:
        yield Game(home, process)
