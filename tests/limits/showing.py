"""Trials of the limits on what is seen and heard."""

from playing import line, under_way
from trial import Case, Trial, cut, probe, refused, slow


def video(setting: str) -> Case:
    """A value that is taken must also draw."""
    script = "wait loaded\nscreenshot shot.png\n"
    return Case(
        options=["--set", setting],
        window=True,
        prepare=lambda folder: (folder / "script").write_text(script),
    )


def timedemo(seconds: int, speed: int) -> Case:
    case = under_way(f"timedemo {seconds} {speed}", 'game.entity("player").position.x > 20')
    case.window = True
    return case


TRIALS: dict[str, Trial] = {
    "sounds at once": cut(probe("play", "voices"), 100_000),
    "decoded sounds": cut(probe("play", "decoded"), 3 << 30, slack=1 << 20, margin=1 << 20),
    "particles at once": cut(probe("play", "particles"), 10_000_000),
    "`video.size`, each way": refused(lambda n: video(f"video.size={n}x64"), 10**15, "takes"),
    "`video.scale`": slow(lambda n: video(f"video.scale={n}"), 10**15),
    "`video.fov`": slow(lambda n: line(f"setting video.fov {n}"), 10**15),
    "`video.max_fps`": slow(lambda n: line(f"setting video.max_fps {n}"), 10**15),
    "`video.memory`": slow(lambda n: line(f"setting video.memory {n}"), 10**15),
    "`video.horizon`": slow(lambda n: video(f"video.horizon={n}"), 10**15),
    "built columns in a tile of the horizon": cut(probe("play", "tile_columns"), 16_384),
    "boxes in such a tile": cut(probe("play", "tile_boxes"), 16_384),
    "the length of a `timedemo`": slow(lambda n: timedemo(n, 30), 10**15),
    "its speed": slow(lambda n: timedemo(10, n), 10**15),
}
