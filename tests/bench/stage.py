"""Where the games run: a private display, a fresh home each, and the shim that logs frames."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
WIDTH, HEIGHT = 1280, 720
TIMEOUT_S = 120.0
ISOLATED = "NINEFOLD_BENCH_ISOLATED"


class BenchError(Exception):
    """A figure could not be taken."""


def isolate() -> None:
    """Runs this script again in a network namespace that holds only loopback, where allowed."""
    if ISOLATED in os.environ:
        return
    wrapper = ["unshare", "-n" if os.geteuid() == 0 else "-rn",
               "sh", "-c", 'PATH=$PATH:/usr/sbin; ip link set lo up && exec "$@"', "sh"]
    probe = [*wrapper, "true"]
    if shutil.which("unshare") and subprocess.run(probe, capture_output=True).returncode == 0:
        os.execvpe("unshare", [*wrapper, *sys.orig_argv], {**os.environ, ISOLATED: "1"})
    print("No network namespace: only its settings keep Minetest offline.", file=sys.stderr)


@contextmanager
def running(command: list[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def peak_memory_mb(pid: int) -> float:
    """Of the whole process: client, server and the OpenGL driver."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


@dataclass(frozen=True)
class Home:
    """An empty HOME, so that a program finds no settings, no saves and no cached shaders."""

    folder: Path
    environment: dict[str, str]

    @contextmanager
    def run(self, command: list[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        (self.folder / "frames.log").unlink(missing_ok=True)
        with (self.folder / "output.log").open("wb") as log:
            options = {"cwd": self.folder, "stdout": log, "stderr": log, **options}
            with running(command, env=self.environment, **options) as process:
                yield process

    def swaps(self) -> list[float]:
        """When each frame was shown, on the clock of time.monotonic."""
        return [int(line) / 1e9 for line in (self.folder / "frames.log").read_text().split()]

    def failure(self, what: str) -> BenchError:
        said = (self.folder / "output.log").read_text(errors="replace")[-2000:]
        return BenchError(f"{what}\n{said}".strip())


@dataclass(frozen=True)
class Stage:
    folder: Path
    display: str
    pictures: Path | None

    def new_home(self) -> Home:
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        inherited = {key: value for key, value in os.environ.items()
                     if not key.startswith(("XDG_", "WAYLAND_", "MESA_SHADER_CACHE"))}
        return Home(folder, inherited | {
            "DISPLAY": self.display, "HOME": str(folder),
            # Without this Mesa ignores HOME, and keeps shaders in the account's real home.
            "XDG_CACHE_HOME": str(folder / ".cache"),
            "LD_PRELOAD": str(self.folder / "frametime.so"),
            "FRAMETIME_LOG": str(folder / "frames.log"),
        })

    def run_program(self, name: str) -> Any:
        """Runs one of this folder's C programs, and returns the JSON that it prints."""
        home = self.new_home()
        with home.run([str(ROOT / "build/tests/bench" / name)], cwd=ROOT,
                      stdout=subprocess.PIPE) as process:
            output, _ = process.communicate(timeout=TIMEOUT_S)
        if process.returncode:
            raise home.failure(f"{name} exited with status {process.returncode}")
        return json.loads(output)

    def photograph(self, name: str) -> None:
        """Reads the display from outside, so that it costs a game neither time nor memory."""
        if self.pictures:
            self.pictures.mkdir(parents=True, exist_ok=True)
            subprocess.run(["import", "-display", self.display, "-window", "root",
                            self.pictures / f"{name}.png"], check=True)


@contextmanager
def open_stage(pictures: Path | None) -> Iterator[Stage]:
    # With no socket file the display has only an abstract socket, private to the namespace.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-noreset",
               "-nolisten", "tcp", "-nolisten", "unix"]
    with (tempfile.TemporaryDirectory(prefix="ninefold-bench-") as folder,
          running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb):
        number = xvfb.stdout.readline().decode().strip() if xvfb.stdout else ""
        if not number:
            raise BenchError("Xvfb did not start")
        subprocess.run(["cc", "-O2", "-D_GNU_SOURCE", "-shared", "-fPIC", "-o",
                        f"{folder}/frametime.so", Path(__file__).with_name("frametime.c"), "-ldl"],
                       check=True)
        yield Stage(Path(folder), f":{number}", pictures)
