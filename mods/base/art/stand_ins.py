"""What the engine shows for a texture that failed to load, and for a removed mod's blocks."""

from canvas import SIZE, Tile, drawn, painted
from palette import STONE, WARNING, WHITE


def missing() -> Tile:
    return painted(WARNING, lambda x, y: (x < SIZE // 2) == (y < SIZE // 2))


def placeholder() -> Tile:
    return drawn("""
        7777777777777774
        7155555555555152
        7500000000000652
        7502212212212652
        750221aaaa212652
        75022aa00aa12652
        750220022aa02652
        75022122aa002652
        7502212aa0012652
        7502212002212652
        7502212aa2212652
        7502212aa0212652
        7502212200212652
        7566666666666652
        7155555555555152
        4222222222222221
    """, STONE, (WHITE,))
