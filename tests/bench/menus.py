"""How soon the title shows, and what a game costs while nobody plays it."""

import ctypes
import os
import subprocess
import time
from pathlib import Path
from statistics import median

from stage import HEIGHT, ROOT, TIMEOUT_S, WIDTH, Home, Stage
from table import Figure, Row, Section, under

LAUNCHES = 5
TITLE_LIMIT_S = 0.5
IDLE_LIMIT_PERCENT = 2
SETTLING_S, IDLE_S = 8, 5
COMMAND = [str(ROOT / "build/ninefold"), "--name", "bench", "--set", f"video.size={WIDTH}x{HEIGHT}"]


def frames(home: Home) -> list[float]:
    return home.swaps() if (home.folder / "frames.log").exists() else []


def await_frame(home: Home, process: subprocess.Popen[bytes], since: float) -> float:
    while not (shown := [swap for swap in frames(home) if swap > since]):
        if process.poll() is not None or time.monotonic() - since > TIMEOUT_S:
            raise home.failure("Ninefold drew nothing")
        time.sleep(0.05)
    return shown[0]


def seconds_to_title(home: Home) -> float:
    launched = time.monotonic()
    with home.run(COMMAND) as process:
        return await_frame(home, process, launched) - launched


def processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def percent_of_a_core(pid: int) -> float:
    time.sleep(2)
    before = processor_seconds(pid)
    time.sleep(IDLE_S)
    return (processor_seconds(pid) - before) / IDLE_S * 100


def xdotool(stage: Stage, *arguments: str) -> str:
    return subprocess.run(["xdotool", *arguments], env={**os.environ, "DISPLAY": stage.display},
                          check=True, capture_output=True, text=True).stdout


def minimise(stage: Stage, window: int) -> None:
    """The display has no window manager, so this marks the window as one would."""
    iconic, replace = 3, 0
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(stage.display.encode()))
    state = ctypes.c_ulong(xlib.XInternAtom(display, b"WM_STATE", False))
    xlib.XChangeProperty(display, ctypes.c_ulong(window), state, state, 32, replace,
                         (ctypes.c_long * 2)(iconic, 0), 2)
    xlib.XCloseDisplay(display)


def idle_rows(stage: Stage) -> list[Row]:
    home = stage.new_home()
    launched = time.monotonic()
    with home.run([*COMMAND, "--save", "bench", "--seed", "1"]) as process:
        await_frame(home, process, launched)
        window = xdotool(stage, "search", "--name", "^Ninefold$").split()[0]
        xdotool(stage, "windowfocus", "--sync", window)
        time.sleep(SETTLING_S)
        playing = percent_of_a_core(process.pid)
        xdotool(stage, "key", "Escape")
        paused = percent_of_a_core(process.pid)
        xdotool(stage, "key", "Escape")
        minimise(stage, int(window))
        minimised = percent_of_a_core(process.pid)
    limit = Figure(IDLE_LIMIT_PERCENT)
    return [Row("processor while paused (% of a core)", Figure(paused), limit, under(1)),
            Row("processor while minimised (% of a core)", Figure(minimised), limit, under(1)),
            Row("  while playing", Figure(playing))]


def measure(stage: Stage) -> Section:
    home = stage.new_home()
    cold, *warm = (seconds_to_title(home) for _ in range(1 + LAUNCHES))
    limit = Figure(TITLE_LIMIT_S)
    rows = [Row("launch to title (s)", Figure(median(warm), warm), limit, under(1)),
            Row("  the first time, with no cached shaders", Figure(cold), limit, under(1))]
    return Section(rows + idle_rows(stage), (
        f"The peers are the limits. The title's first frame, as the median of {LAUNCHES} launches."
        f" Processor time is the whole process's, over {IDLE_S} s, with no script."))
