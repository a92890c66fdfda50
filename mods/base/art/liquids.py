"""Water and lava, as frames that loop."""

import math

from canvas import SIZE, Tile, painted
from palette import LAVA, WATER
from patterns import spread

_FRAMES = 16


def _wave(turns: float) -> float:
    return math.sin(turns * math.tau)


def _water_frame(frame: int) -> Tile:
    """Each ripple swells, drifts and sinks in its own time, so the surface never pulses as one."""
    lives = ("", "..33.. ......", ".3333. ..11..", "334433 .1111.", "334433 .1111.",
             ".33433 ..111.", "..333. ...1..", "...3.. ......")
    tile = Tile(WATER[2])
    for index, (x, y) in enumerate(spread(13, 4, 2)):
        age = (frame + index * 5) % _FRAMES
        tile.stamp(lives[age // 2], WATER, at=(x + (age + 1) // 6, y))
    return tile


def water() -> list[Tile]:
    return [_water_frame(frame) for frame in range(_FRAMES)]


def _lava_frame(time: float) -> Tile:
    """Bright folds that churn slowly through the cooler melt."""
    def step(x: int, y: int) -> int:
        u, v = x / SIZE, y / SIZE
        u, v = u + 0.07 * _wave(2 * v + time), v + 0.07 * _wave(2 * u - time + 0.3)
        heat = _wave(u + v + 0.1) + _wave(2 * v - u + time) * 0.8 + _wave(2 * u - v + 0.4) * 0.6
        return 5 - sum(abs(heat) > edge for edge in (0.14, 0.5, 1.25, 2.1))

    return painted(LAVA, step)


def lava() -> list[Tile]:
    return [_lava_frame(frame / _FRAMES) for frame in range(_FRAMES)]
