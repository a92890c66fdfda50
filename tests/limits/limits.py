"""Holds the game to docs/limits.md. Run it from the top of the checkout.

Each row is tried at its limit, just above it and far above it, under caps on memory and time.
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
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import living
import loading
import playing
import saving
import serving
import showing
from trial import STOP_WORD, Case, Outcome, Trial

TRIALS = (
    loading.TRIALS
    | playing.TRIALS
    | living.TRIALS
    | saving.TRIALS
    | showing.TRIALS
    | serving.TRIALS
)
MEMORY_MB = 2048
ENVIRONMENT = {
    "ASAN_OPTIONS": f"hard_rss_limit_mb={MEMORY_MB}:exitcode=99",
    "ALSOFT_DRIVERS": "null",
}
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
        write_mod(folder, f"{name}_{other}", Case(case.their_files))


def options_for(case: Case) -> list[str]:
    if case.bare:
        return case.options
    if not case.lines and not case.options:
        return ["--check"]
    shown = ["--set", "video.size=320x180"] if case.window else ["--headless"]
    return [*shown, "--preset", "flat", "--exec", "script", *case.options]


class Game:
    def __init__(self, program: Path) -> None:
        self.program = program.resolve()
        self.sanitized = b"__asan_init" in program.read_bytes()
        self.seconds = 0.0  # Of processor time, in the last run.

    def run(self, folder: Path, case: Case, seconds: int) -> Outcome:
        def cap() -> None:
            resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            if not self.sanitized:  # Its shadow memory would count.
                resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_MB << 20, MEMORY_MB << 20))

        before, deadline, stop = os.times(), time.monotonic() + 10 * seconds, case.stop
        printed, logged = folder / "printed", folder / "logged"
        with printed.open("wb") as output, logged.open("wb") as errors:
            process = subprocess.Popen(
                [self.program.parent / "tests/limits" / case.probe, *case.options]
                if case.probe
                else [self.program, "--data", ".", *options_for(case)],
                cwd=None if case.probe else folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=errors,
                env=os.environ | ENVIRONMENT | {"TMPDIR": str(folder)},
                preexec_fn=cap,
            )
        while process.poll() is None:
            if time.monotonic() > deadline:
                process.kill()
            elif stop and STOP_WORD.encode() in logged.read_bytes():
                process.send_signal(stop)
                stop = 0
            time.sleep(0.02)
        self.seconds = sum(os.times()[2:4]) - sum(before[2:4])
        texts = (path.read_text("utf-8", "replace") for path in (printed, logged))
        return Outcome(folder, process.returncode, *texts)

    @contextmanager
    def play(self, cases: list[Case], seconds: int) -> Iterator[Outcome]:
        """All in one run, so they must be of one sort. Its folder lasts as long as the block."""
        with tempfile.TemporaryDirectory(prefix="ninefold-limits-") as temporary:
            folder, first, lines = Path(temporary), cases[0], []
            (folder / "mods").mkdir()
            for number, case in enumerate(cases):
                write_mod(folder / "mods", f"trial{number}", case)
                lines += [text.replace("@", f"trial{number}") for text in case.lines]
            (folder / "script").write_text("\n".join(lines) + "\n")
            if first.prepare:
                first.prepare(folder)
            done = self.run(folder, first, seconds)
            stopped = first.stop and STOP_WORD in done.logged
            if (
                done.status not in ((0,) if first.probe else (0, 1, 2, -first.stop))
                or "runtime error" in done.logged
                or (len(done.printed.splitlines()) < len(lines) and not stopped)
            ):
                raise ChildProcessError(
                    f"status {done.status} after {self.seconds:.0f} s: {done.logged[-2000:]}"
                )
            yield done


def refusals(cases: list[Case], done: Outcome) -> list[str]:
    """What was said against each."""
    if cases[0].probe:
        return [json.loads(done.printed).get("error", "")]
    if cases[0].stop and STOP_WORD in done.logged:
        return [""]
    if not cases[0].lines and len(cases) == 1:
        return [done.logged if done.status else ""]
    if not cases[0].lines:
        return [
            "\n".join(re.findall(rf".*mods/trial{number}\b.*", done.logged))
            for number in range(len(cases))
        ]
    said = iter(done.printed.splitlines())
    return [[json.loads(next(said)).get("error", "") for _ in case.lines][-1] for case in cases]


def is_within(trial: Trial, size: int, limit: int) -> bool:
    return size >= limit if trial.least else size <= limit


def judge(row: str, trial: Trial, size: int, limit: int, refusal: str) -> list[str]:
    if is_within(trial, size, limit):
        return [f"{row}: {size} is refused: {refusal[:300]}"] if refusal else []
    if not re.search(trial.says, refusal):
        return [f"{row}: {size} is not refused for its size: {refusal[:300]}"]
    return []


def try_size(game: Game, row: str, size: int, limit: int) -> list[str]:
    trial = TRIALS[row]
    case, within = trial.make(size), is_within(trial, size, limit)
    with game.play([case], SECONDS_TO_ACCEPT if within else SECONDS_TO_REFUSE) as done:
        if not trial.kept:
            return judge(row, trial, size, limit, refusals([case], done)[0])
        kept = trial.kept(done)
    right = kept == size if within else abs(kept - limit) <= trial.margin
    return [] if right else [f"{row}: of {size}, {kept} are left"]


def try_alone(game: Game, row: str, limit: int) -> list[str]:
    trial, faults, took = TRIALS[row], [], []
    way = -1 if trial.least else 1
    near = [] if trial.quick else [limit - way * trial.slack, limit + way * max(trial.slack, 1)]
    for size in (*near, trial.far):
        try:
            faults += try_size(game, row, size, limit)
        except ChildProcessError as error:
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
            together = [cases[row] for row in rows]
            with game.play(together, SECONDS_TO_ACCEPT) as done:
                said = refusals(together, done)
            for row, refusal in zip(rows, said):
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
    faults = [
        f"{row}: it is in only one of the table and the trials"
        for row in TRIALS.keys() ^ table.keys()
    ]
    if not arguments.only:
        faults += try_quick(game, table)
    if not arguments.quick:
        for row in filter(re.compile(arguments.only).search, TRIALS):
            faults += try_alone(game, row, table[row])
    print(*faults, f"{len(faults)} faults in {time.monotonic() - start:.0f} s", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
