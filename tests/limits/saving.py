"""Trials of the limits on saves, backups and crash reports."""

import shutil
import signal
import sqlite3
import struct
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from playing import line
from trial import STOP_WORD, Case, Outcome, Trial, cut, png, probe, refused, slow

SAVE = "saves/default.db"
TO_FORMAT_3 = """
    DROP TABLE damaged_entities; DROP TABLE damaged_notes; ALTER TABLE meta DROP COLUMN crc;
    ALTER TABLE worlds DROP COLUMN crc; ALTER TABLE columns DROP COLUMN crc;
    ALTER TABLE entities DROP COLUMN crc; ALTER TABLE notes DROP COLUMN crc; PRAGMA user_version = 3
"""
WEEK = 7 * 24 * 60 * 60


def old_save(folder: Path) -> Path:
    (folder / "saves").mkdir()
    return Path(shutil.copyfile(min(Path("tests/releases").glob("*/save.db")), folder / SAVE))


def verified(columns: list[bytes]) -> Case:
    def write(folder: Path) -> None:
        with closing(sqlite3.connect(old_save(folder))) as save, save:
            save.executemany(
                "INSERT INTO columns (world, x, z, data) VALUES (1, ?, 1000000, ?)",
                enumerate(columns),
            )

    return Case(options=["--verify-save", "default"], bare=True, prepare=write)


def zstd_zeros(size: int) -> bytes:
    """A frame of blocks that each repeat one byte."""
    most = 1 << 17
    blocks = (min(left, most) << 3 | 2 | (left <= most) for left in range(size, 0, -most))
    header = struct.pack("<IBBQ", 0xFD2FB528, 0xC0, 7 << 3, size)
    return header + b"".join(struct.pack("<I", block) for block in blocks)


def named_faults(outcome: Outcome) -> int:
    return (outcome.printed + outcome.logged).count("damaged: the blocks at")


def picture(size: int) -> Case:
    def write(folder: Path) -> None:
        with (folder / "save.db.png").open("wb") as file:
            file.write(png())
            file.truncate(size)

    return replace(probe("files", "picture")(size), prepare=write)


def backups(kind: str, count: int) -> Case:
    """All but one are there, weeks apart. The game adds the last as it opens or closes the save."""

    def write(folder: Path) -> None:
        with closing(sqlite3.connect(old_save(folder))) as save:
            save.executescript(TO_FORMAT_3 if kind == "migrated" else "")
        (folder / f"{SAVE}.backups").mkdir()
        for age in range(1, count):
            (folder / f"{SAVE}.backups/{int(time.time()) - age * WEEK}-{kind}.db").touch()

    return Case(lines=["save"], prepare=write)


def backups_left(kind: str, outcome: Outcome) -> int:
    left = sorted((outcome.folder / f"{SAVE}.backups").glob(f"*-{kind}.db"))
    if not left or not left[-1].stat().st_size:
        raise ChildProcessError(f"no new backup was kept: {outcome.logged}")
    return len(left)


def crash_among_mods(size: int) -> Case:
    """The lines of the mods in the report would take about so many bytes."""

    def write(folder: Path) -> None:
        for number in range((size >> 6) - 1):
            name = f"m{number}".ljust(64 - len("   0.0.0\n"), "x")
            (folder / "mods" / name).mkdir()
            (folder / "mods" / name / "mod.json").write_text(f'{{"id": "{name}"}}')

    script = f'game.on("tick", function() print("{STOP_WORD}") end)'
    return Case({"init.lua": script}, ["wait 1000000"], prepare=write, stop=signal.SIGSEGV)


def listed_bytes(outcome: Outcome) -> int:
    (report,) = (outcome.folder / "crashes").iterdir()
    mods, _, calls = report.read_text().partition("Mods:\n")[2].partition("\nBacktrace:\n")
    if not calls:
        raise ChildProcessError("the report has no backtrace")
    return -(-len(mods) // 64) * 64


TRIALS = {
    "a save's title": slow(probe("files", "title"), 100 << 20),
    "a save's picture": refused(picture, 64 << 30, "not shown"),
    "a column in a save, unpacked": refused(
        lambda n: verified([zstd_zeros(n)]), 64 << 30, "found 1 fault"
    ),
    "faults that `--verify-save` names": cut(lambda n: verified([b"x"] * n), 200_000, named_faults),
    "`world.backup_interval`": slow(lambda n: line(f"setting world.backup_interval {n}"), 10**15),
    "regular backups of a save": cut(
        lambda n: backups("regular", n), 2000, lambda done: backups_left("regular", done)
    ),
    "its `migrated` backups; `replaced` ones likewise": cut(
        lambda n: backups("migrated", n), 2000, lambda done: backups_left("migrated", done)
    ),
    "room that a regular backup leaves, at least": Trial(
        probe("files", "room"), 0, False, 1 << 20, "no backup", least=True
    ),
    "damaged copies of `settings.json`; of a profile likewise": cut(
        probe("files", "damaged"), 1000
    ),
    "crash reports": cut(probe("crash", "reports"), 10_000),
    "calls in a crash report": cut(probe("crash", "calls"), 10**9),
    "its list of mods": cut(crash_among_mods, 120_000, listed_bytes, slack=64),
    "the time to write it": refused(probe("crash", "stall"), 10**6, "cut short", slack=2),
}
