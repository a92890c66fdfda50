"""What the bursts in particles/ are made of. The grey ones take their colour from the burst."""

from canvas import Tile, cells, shade
from palette import Ramp

_GREY: Ramp = ((170, 170, 170, 255), (214, 214, 214, 255), (255, 255, 255, 255))
_FIRE: Ramp = ((236, 96, 32, 255), (255, 176, 56, 255), (255, 244, 176, 255))


def _doubled(grid: str, ramp: Ramp) -> Tile:
    tile = Tile()
    for x, y, mark in cells(grid):
        for corner in range(4):
            tile.put(2 * x + corner % 2, 2 * y + corner // 2, shade(ramp, int(mark)))
    return tile


def particles__puff() -> Tile:
    return _doubled("""
        ..222...
        .222221.
        2222221.
        22222211
        12222111
        .1111110
        .011100.
        ...00...
    """, _GREY)


def particles__flame() -> Tile:
    return _doubled("""
        ...0....
        ...00...
        ..010...
        ..0110..
        .011210.
        .012210.
        .012210.
        ..0110..
    """, _FIRE)


def particles__sparkle() -> Tile:
    return _doubled("""
        ...1....
        ...2....
        ..121...
        1222221.
        ..121...
        ...2....
        ...1....
        ........
    """, _GREY)


def particles__leaf() -> Tile:
    return _doubled("""
        ........
        ....222.
        ..22212.
        .222121.
        .221211.
        .21111..
        .011....
        0.......
    """, _GREY)
