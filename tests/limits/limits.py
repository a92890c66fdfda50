"""Holds the game to docs/limits.md. Run it from the top of the checkout.

Each row is tried at its limit, just above it and far above it, under caps on memory and time. A row
with a dagger has no trial, and is compared with the source instead.
"""

import argparse
import json
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import loading
import playing
from stated import STATED
from trial import Case, Trial

TRIALS = loading.TRIALS | playing.TRIALS
MEMORY_MB = 2048
SECONDS_TO_ACCEPT, SECONDS_TO_REFUSE = 120, 20
_UNITS = {"KB": 1 << 10, "MB": 1 << 20, "GB": 1 << 30}


def read_table() -> dict[str, int]:
    table = {}
    row = re.compile(r"\| (.*?) \| (2\^)?([\d,]+) ?(\w*)[^|]*\|")
    for text in Path("docs/limits.md").read_text(encoding="utf-8").splitlines():
        if match := row.match(text):
            number = int(match[3].replace(",", ""))
            table[match[1]] = (1 << number if match[2] else number) * _UNITS.get(match[4], 1)
    return table


def constant(name: str, source: str) -> int:
    """Its value in that source, or else in whichever header has it."""
    pattern = re.compile(rf"\b{name}(?: =| (?=\())([^,;}}\n/]*(?:/ \d+)?)")
    found: list[str] = pattern.findall(source) or pattern.findall(
        "".join(header.read_text() for header in Path("src").rglob("*.h"))
    )
    formula = re.sub(r"\((size|uint64)_t\)", "", found[0]).replace("/", "//")
    for other in re.findall("[A-Z_]{2,}", formula):
        formula = formula.replace(other, str(constant(other, source)))
    return int(eval(formula))


def check_stated(table: dict[str, int]) -> list[str]:
    known = TRIALS.keys() | {f"{row} †" for row in STATED}
    faults = [
        f"{row}: it is in only one of the table and the trials" for row in known ^ table.keys()
    ]
    for row, place in STATED.items():
        path, name = place.split()
        value = constant(name, Path("src", path).read_text())
        if value != table.get(f"{row} †"):
            faults.append(f"{row}: {place} is {value}")
    return faults


def write_mod(folder: Path, name: str, case: Case) -> None:
    def encoded(content: object) -> bytes:
        if isinstance(content, bytes):
            return content
        text = content if isinstance(content, str) else json.dumps(content, separators=(",", ":"))
        return text.replace("@", name).encode()

    files = {"mod.json": {"id": name, "depends": {"base": "*"}}} | case.files
    if case.archive:
        with zipfile.ZipFile(
            folder / f"{name}.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1
        ) as archive:
            for path, content in files.items():
                archive.writestr(path, encoded(content))
        return
    for path, content in files.items():
        (folder / name / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / name / path).write_bytes(encoded(content))
    for other in range(case.others):
        write_mod(folder, f"{name}_{other}", Case())


class Game:
    def __init__(self, program: Path) -> None:
        self.program = program.resolve()
        self.sanitized = b"__asan_init" in program.read_bytes()
        self.seconds = 0.0  # Of processor time, in the last run.

    def run(
        self, folder: Path, options: list[str], seconds: int
    ) -> subprocess.CompletedProcess[str]:
        def cap() -> None:
            resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
            if not self.sanitized:  # Its shadow memory would count.
                resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_MB << 20, MEMORY_MB << 20))

        before = os.times()
        done = subprocess.run(
            [self.program, "--data", ".", *options],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            env=os.environ | {"ASAN_OPTIONS": f"hard_rss_limit_mb={MEMORY_MB}:exitcode=99"},
            capture_output=True,
            text=True,
            errors="replace",
            preexec_fn=cap,
            timeout=10 * seconds,
            check=False,
        )
        self.seconds = sum(os.times()[2:4]) - sum(before[2:4])
        return done

    def refusals(self, cases: list[Case], seconds: int) -> list[str]:
        """What it says against each, in one run. They must all be of one sort."""
        with tempfile.TemporaryDirectory(prefix="ninefold-limits-") as temporary:
            folder = Path(temporary)
            (folder / "mods").mkdir()
            ids = [f"trial{number}" for number in range(len(cases))]
            for name, case in zip(ids, cases):
                write_mod(folder / "mods", name, case)
            lines = [
                text.replace("@", name) for name, case in zip(ids, cases) for text in case.lines
            ]
            (folder / "script").write_text("\n".join(lines) + "\n")
            plays = ["--headless", "--preset", "flat", "--exec", "script", *cases[0].options]
            done = self.run(folder, plays if lines or cases[0].options else ["--check"], seconds)
        replies = done.stdout.splitlines()
        if (
            done.returncode not in (0, 1, 2)
            or "runtime error" in done.stderr
            or len(replies) < len(lines)
        ):
            raise ChildProcessError(
                f"status {done.returncode} after {self.seconds:.0f} s: {done.stderr[-2000:]}"
            )
        if not lines and len(cases) == 1:
            return [done.stderr if done.returncode else ""]
        if not lines:
            return ["\n".join(re.findall(rf".*mods/{name}\b.*", done.stderr)) for name in ids]
        said = iter(replies)
        return [[json.loads(next(said)).get("error", "") for _ in case.lines][-1] for case in cases]


def judge(row: str, trial: Trial, size: int, limit: int, refusal: str) -> list[str]:
    if size <= limit and refusal:
        return [f"{row}: {size} is refused: {refusal[:300]}"]
    if size > limit and not re.search(trial.says, refusal):
        return [f"{row}: {size} is not refused for its size: {refusal[:300]}"]
    return []


def try_alone(game: Game, row: str, limit: int) -> list[str]:
    trial, faults, took = TRIALS[row], [], []
    near = [] if trial.quick else [limit - trial.slack, limit + max(trial.slack, 1)]
    for size in (*near, trial.far):
        try:
            (refusal,) = game.refusals(
                [trial.make(size)], SECONDS_TO_ACCEPT if size <= limit else SECONDS_TO_REFUSE
            )
            faults += judge(row, trial, size, limit, refusal)
        except (ChildProcessError, subprocess.TimeoutExpired) as error:
            faults.append(f"{row}: {size}: {error}")
        took.append(f"{size:,} in {game.seconds:.1f} s")
    outcome = "FAILED" if faults else "ok"
    print(f"{outcome}: {row}: {', '.join(took)}", *faults, sep="\n    ", flush=True)
    return faults


def try_quick(game: Game, table: dict[str, int]) -> list[str]:
    faults = []
    for above in (0, 1):
        cases = {
            row: trial.make(table[row] + above) for row, trial in TRIALS.items() if trial.quick
        }
        for plays in (False, True):
            rows = [row for row, case in cases.items() if bool(case.lines) == plays]
            for row, refusal in zip(
                rows, game.refusals([cases[row] for row in rows], SECONDS_TO_ACCEPT)
            ):
                faults += judge(row, TRIALS[row], table[row] + above, table[row], refusal)
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument(
        "--quick", action="store_true", help="only the small ones, and not far above"
    )
    parser.add_argument("--only", default="", metavar="PATTERN", help="the rows to try")
    arguments = parser.parse_args()
    game, table, start = Game(arguments.program), read_table(), time.monotonic()
    faults = check_stated(table)
    if not arguments.only:
        faults += try_quick(game, table)
    if not arguments.quick:
        for row in filter(re.compile(arguments.only).search, TRIALS):
            faults += try_alone(game, row, table[row])
    print(*faults, f"{len(faults)} faults in {time.monotonic() - start:.0f} s", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
