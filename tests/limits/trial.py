"""What a trial of one limit is, and the makings of files of any size."""

import json
import struct
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass
class Case:
    """A mod, whose id stands for @ in the rest. With no lines or options it is only checked.

    A file that is neither bytes nor text is written as JSON. Of the lines, the last one counts.
    """

    files: dict[str, object] = field(default_factory=dict)
    lines: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    archive: bool = False  # The mod is a zip.
    others: int = 0  # So many mods, @_0 and on, lie beside it,
    their_files: dict[str, object] = field(default_factory=dict)  # each with these.
    prepare: Callable[[Path], object] | None = None  # Does the rest, in the user folder.
    window: bool = False
    bare: bool = False  # It gets the options and no others.
    stop: int = 0  # This signal is sent once the log says STOP_WORD.
    probe: str = ""  # In place of the game: see probe.h.


STOP_WORD = "far enough"


@dataclass
class Outcome:
    folder: Path
    status: int
    printed: str
    logged: str

    def reply(self) -> Any:
        """The last, which must not be a refusal."""
        reply = json.loads(self.printed.splitlines()[-1])
        if "error" in reply:
            raise ChildProcessError(reply["error"])
        return reply


@dataclass
class Trial:
    make: Callable[[int], Case]
    far: int = 200_000
    quick: bool = True  # `make test` has time for it, and it can share a run with the others.
    slack: int = 0  # What is tried below and above is so far from the limit: others use it too.
    says: str = (
        "limit|at most|more than|up to|expected|takes a|longer than|too many|must be|used up"
    )
    # Where nothing is refused: how many are left, which must be the size, or else the limit.
    kept: Callable[[Outcome], int] | None = None
    margin: int = 0  # Past the limit, what is left may be so far from it.
    least: bool = False  # It is what is smaller that passes the limit.


def slow(make: Callable[[int], Case], far: int, slack: int = 0) -> Trial:
    return Trial(make, far, False, slack)


def refused(make: Callable[[int], Case], far: int, says: str, slack: int = 0) -> Trial:
    return Trial(make, far, False, slack, says)


def counted(outcome: Outcome) -> int:
    return int(outcome.reply()["count"])


def cut(
    make: Callable[[int], Case],
    far: int,
    kept: Callable[[Outcome], int] = counted,
    slack: int = 0,
    margin: int = 0,
) -> Trial:
    return Trial(make, far, False, slack, kept=kept, margin=margin)


def probe(program: str, name: str) -> Callable[[int], Case]:
    return lambda size: Case(probe=f"{program}_probe", options=[name, str(size)])


def one(path: str, content: object) -> Case:
    return Case({path: content})


def names(count: int) -> list[str]:
    return [f"n{number}" for number in range(count)]


def nested(depth: int, core: str, before: str, after: str) -> str:
    return before * depth + core + after * depth


def png(width: int = 16, height: int = 16) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = zlib.compress(bytes((1 + (width + 7) // 8) * height))
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR" + struct.pack(">II5B", width, height, 1, 0, 0, 0, 0))
        + chunk(b"IDAT" + rows)
        + chunk(b"IEND")
    )


def wav(samples: int, rate: int = 44100) -> bytes:
    return (
        b"RIFF"
        + struct.pack("<I", 36 + samples)
        + b"WAVEfmt "
        + struct.pack("<IHHIIHH", 16, 1, 1, rate, rate, 1, 8)
        + b"data"
        + struct.pack("<I", samples)
        + b"\x80" * samples
    )
