"""Sawn wood, drawn pale for recipes to tint as each kind."""

from canvas import SIZE, Tile, drawn, painted
from palette import CLEAR, PALE
from patterns import frame


def parts__rings() -> Tile:
    """Growth rings, round at the heart and squarer toward a clear rim where the bark shows."""
    rings = (1, 5, 4, 2, 5, 3, 5, 3, 3)
    centre = (SIZE - 1) / 2

    def step(x: int, y: int) -> int:
        ring = int((abs(x - centre) ** 2.8 + abs(y - centre) ** 2.8) ** (1 / 2.8))
        return rings[min(ring, len(rings) - 1)]

    tile = frame(painted(PALE, step), (CLEAR,), 0, 0)
    for x in (1, SIZE - 2):
        for y in (1, SIZE - 2):
            tile.put(x, y, CLEAR)
    return tile.stamp("..2 .25 25.", PALE, at=(9, 3))


def parts__planks() -> Tile:
    return drawn("""
        5556665555515655
        4433344444415444
        3444444333413433
        1111111111101111
        5555555566655555
        4333344444443344
        4444433334444444
        1112211111111111
        6551565555555566
        4441544333344444
        3341344444433333
        1110111111122111
        5555566655555555
        4444443223444333
        3333444334444444
        1111111111111111
    """, PALE)
