"""Glass, lights and the stand-in for a texture that failed to load."""

from canvas import SIZE, Tile, drawn, points
from palette import BRONZE, FLAME, GLASS, WARNING, WOOD


def glass() -> Tile:
    return drawn("""
        3332222222222221
        3..............1
        3....3.........1
        2...3..2.......1
        2..3..2........1
        2.2..2.........1
        2...2..........1
        2..............1
        2..............1
        2..............1
        2..............0
        2...........2..0
        2..........2...0
        2.........2....0
        1..............0
        1111111111000000
    """, GLASS)


def lamp() -> Tile:
    """Nine panes, for the game's name."""
    return drawn("""
        ddddccccccccccdb
        d0112c2332c2110a
        d1223c3443c3221a
        c1233d4444d3321a
        c2334d4554d4332a
        cccdddddddddccca
        c2344d4554d4432a
        c3445d5555d5443a
        c3445d5555d5443a
        c2344d4554d4432a
        ccccddddddddccca
        c2334d4554d4332a
        c1233d4444d3321a
        c1223c3443c3221a
        d0112c2332c2110a
        baaaaaaaaaaaaaaa
    """, FLAME, BRONZE)


def torch() -> Tile:
    """The torch's model maps exactly this strip of the tile."""
    return Tile().stamp("fe dc 10 42 53 42 42 32 31 21", WOOD, FLAME, at=(7, 6))


def missing() -> Tile:
    tile = Tile()
    for x, y in points():
        tile.put(x, y, WARNING[(x < SIZE // 2) == (y < SIZE // 2)])
    return tile
