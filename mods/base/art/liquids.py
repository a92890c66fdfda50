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
    """Cooler rafts that circle slowly, with brighter melt between them."""
    rafts = [(x + 1.3 * _wave(time + index * 0.38), y + 1.3 * _wave(time + index * 0.61 + 0.25))
             for index, (x, y) in enumerate(((2, 2), (10, 4), (5, 10), (13, 12)))]

    def across(offset: float) -> float:
        return (offset + SIZE / 2) % SIZE - SIZE / 2

    def step(x: int, y: int) -> int:
        u, v = x + 0.9 * _wave(y / 8 + time), y + 0.9 * _wave(x / 8 - time)
        first, second = sorted(math.hypot(across(u - rx), across(v - ry)) for rx, ry in rafts)[:2]
        inland = second - first + 0.5 * (4.5 - first)
        return 5 - sum(inland > edge for edge in (0.3, 1.6, 4.2, 8))

    return painted(LAVA, step)


def lava() -> list[Tile]:
    return [_lava_frame(frame / _FRAMES) for frame in range(_FRAMES)]
