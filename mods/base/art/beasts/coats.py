"""What covers a box. A coat gives each texel a ramp and a step on it, from where the texel lies on
the whole creature, so that a patch runs on round a corner."""

import math
import zlib
from collections.abc import Callable
from dataclasses import dataclass

from palette import Ramp

Triple = tuple[float, float, float]


@dataclass(frozen=True)
class Texel:
    face: str
    u: int
    v: int
    width: int
    height: int
    at: Triple

    @property
    def upright(self) -> bool:
        return self.face not in ("top", "bottom")

    def chance(self, grain: Triple = (1, 1, 1)) -> float:
        """From 0 up to 1, and the same throughout each cell of that size."""
        x, y, z = (math.floor(along / size) for along, size in zip(self.at, grain))
        staggered = y if grain[1] == 1 else math.floor(self.at[1] / grain[1] + (x + z) % 2 / 2)
        return zlib.crc32(f"{x} {staggered} {z}".encode()) ** 2 % 997 / 997


Coat = Callable[[Texel], tuple[Ramp, int]]
Where = Callable[[Texel], bool]


def _form(texel: Texel) -> int:
    """Lighter above and darker beneath, with a ragged edge between."""
    if not texel.upright:
        return 1 if texel.face == "top" else -1
    if texel.height < 3:
        return 0
    down = (texel.v + texel.chance((2, 99, 2)) * min(texel.height / 6, 1.5)) / texel.height
    return 1 if down < 0.17 else -1 if down > 0.78 else 0


def fur(ramp: Ramp, tone: int, flecks: float = 0.16) -> Coat:
    """Short strokes, down the flanks and along the back."""
    def coat(texel: Texel) -> tuple[Ramp, int]:
        roll = texel.chance((1, 2, 1) if texel.upright else (1, 1, 2))
        return ramp, tone + _form(texel) + (roll > 1 - flecks / 3) - (roll < flecks * 2 / 3)
    return coat


def smooth(ramp: Ramp, tone: int) -> Coat:
    return fur(ramp, tone, 0)


def motif(ramp: Ramp, tone: int, grid: str) -> Coat:
    """A repeat of + for lighter and - for darker: curls, feathers, mail."""
    rows = grid.split()

    def coat(texel: Texel) -> tuple[Ramp, int]:
        mark = rows[texel.v % len(rows)][texel.u % len(rows[0])]
        worn = texel.chance((2, 2, 2)) < 0.15
        return ramp, tone + _form(texel) + (0 if worn else "-.+".index(mark) - 1)
    return coat


def plated(ramp: Ramp, tone: int) -> Coat:
    """Each face has a lit upper rim and a shaded lower one."""
    def coat(texel: Texel) -> tuple[Ramp, int]:
        lit = texel.v == 0 or texel.u == 0
        shaded = texel.v == texel.height - 1 or texel.u == texel.width - 1
        return ramp, tone + lit - shaded - (texel.chance() < 0.1)
    return coat


def over(under: Coat, patch: Coat, where: Where) -> Coat:
    return lambda texel: (patch if where(texel) else under)(texel)


def blots(*spots: tuple[Triple, float]) -> Where:
    """Each is a middle and a radius."""
    return lambda texel: any(
        math.dist(texel.at, middle) - radius
        < (texel.chance((2, 2, 2)) - 0.5) * min(radius / 2, 1.6)
        for middle, radius in spots)


def below(height: float, ragged: float = 0) -> Where:
    return lambda texel: texel.at[1] < height + ragged * texel.chance((1, 99, 1))


def torn(under: Coat, depth: int) -> Coat:
    """With a ragged hem, and open beneath."""
    def coat(texel: Texel) -> tuple[Ramp, int]:
        left = texel.height - texel.v - depth * texel.chance((1, 99, 1)) ** 1.5
        gone = texel.face == "bottom" or (texel.upright and left < 0.7)
        return ((), 0) if gone else under(texel)
    return coat
