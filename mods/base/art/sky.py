"""The sun and the moon."""

import math

from PIL import Image

from canvas import cells
from palette import FLAME, MOON, Colour, Ramp, with_alpha

_SIZE = 32
_DISC_RADIUS = 8

_SUN = """
    .....333333.....
    ...3344444433...
    ..344555555443..
    .34555555555443.
    .34555555555543.
    3455555555555443
    3455555555555543
    3455555555555543
    3455555555555543
    3455555555555443
    3445555555555443
    .34555555555443.
    .34455555554443.
    ..344445544443..
    ...3344444433...
    .....333333.....
"""

_MOON = """
    .....444443.....
    ...4444444433...
    ..444443323333..
    .44444321223332.
    .44443212223332.
    4444443222333232
    4424444323332122
    4444444433332222
    4443344333333321
    4432234333333321
    3432234332233221
    .33344333233221.
    .33333333332221.
    ..233323322211..
    ...2222222111...
    .....111111.....
"""


def _body(grid: str, ramp: Ramp, glow: Colour, strength: int) -> Image.Image:
    image = Image.new("RGBA", (_SIZE, _SIZE))
    centre = (_SIZE - 1) / 2
    for y in range(_SIZE):
        for x in range(_SIZE):
            fade = (centre - math.hypot(x - centre, y - centre)) / (centre - _DISC_RADIUS)
            image.putpixel((x, y), with_alpha(glow, round(strength * max(0, min(1, fade)) ** 2)))
    margin = _SIZE // 2 - _DISC_RADIUS
    for x, y, mark in cells(grid):
        image.putpixel((x + margin, y + margin), ramp[int(mark)])
    return image


def sun() -> Image.Image:
    return _body(_SUN, FLAME, FLAME[4], 170)


def moon() -> Image.Image:
    return _body(_MOON, MOON, MOON[1], 90)
