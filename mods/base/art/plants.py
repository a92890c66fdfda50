"""Grasses, shrubs and crops."""

import math

from canvas import Tile, drawn, painted, rooted
from palette import (BIRCH_LEAF, GRASS, KELP, OAK_BARK, OAK_LEAF, ORANGE, PINK, RED, SAGE, STRAW,
                     WOOD)
from patterns import frame, repeated, scatter, spread


def tall_grass() -> Tile:
    return rooted("""
        ......7.........
        ......7....7....
        ..7...6...76....
        ..66..65..6.....
        ...6..55.65...7.
        7..55.54.54..66.
        .6.54.54.54.65..
        .55.5454554.54..
        ..54544354454.5.
        ..4343434343354.
        ...3232323232...
    """, GRASS)


def dry_grass() -> Tile:
    return rooted("""
        ....6...........
        ...65.....66....
        ....5....65.....
        .6..4....4....6.
        .55..4..4....65.
        ...4.4..4...4...
        ...4.4.54..4....
        5...434.4.43..5.
        .44.3343.43..4..
        ...43232332343..
        ....21212121....
    """, STRAW)


def fern() -> Tile:
    return rooted("""
        .........55.....
        ........54......
        ......5.4.4.....
        .......4343.....
        .....5..3...55..
        .55...44344.4...
        ...4.5..2..53.4.
        .4434.33233.343.
        ....34..2.43....
        ..43324.2.3233..
        .4....3.232...3.
        ....332221233...
        ...3...211...2..
    """, OAK_LEAF)


def reeds() -> Tile:
    """Jointed canes that run the tile's whole height, so that they stack."""
    tile = Tile()
    cane = "53 42 42 42 42 32 10 54"
    for x, y in ((2, 1), (7, 5), (12, 3)):
        scatter(tile, (cane,), ((x, y), (x, y + 8)), BIRCH_LEAF)
    blades = ("..5 .4. 43. 3..", "5. 4. 43 .3")
    return scatter(tile, blades, ((4, 3), (5, 8), (9, 0), (10, 6), (9, 11), (0, 11)), BIRCH_LEAF)


def cattail() -> Tile:
    return rooted("""
        .......6........
        ......fd........
        ......ec....6...
        ..6...ec...fd...
        ..fd..db...ec...
        ..ec..ca...db...
        ..db...4...ca...
        ..ca...4...4...6
        ...4...4.6.4..6.
        6..4...3.5.3..5.
        .5.3.6.3.5.3.5..
        .5..35.35.3..4..
        ..4.34.34.3.43..
        ..43.3423.3.3...
        ...3232232232...
        ....21121121....
    """, KELP + GRASS[7:], OAK_BARK[1:])


def dead_bush() -> Tile:
    return rooted("""
        ......4.........
        ..4...3....4....
        ...3..3.4..3..4.
        ...3...3..3..3..
        4...3..2..323...
        .33.2..2.3......
        ...322.2.2...4..
        .....2.32..33...
        ..43..321.2.....
        ....22.212......
        ......321.......
        .......20.......
    """, WOOD)


def berry_bush() -> Tile:
    return rooted("""
        ......454.......
        ...45.4433.54...
        ..4543332ed433..
        ..43ed232cb332..
        .453cb143211.54.
        45432214543ed432
        3433ed233321cb21
        .221cb12ed21221.
        .4432211cb1443..
        .3ed21432112ed2.
        ..cb10221021cb..
        ....1.0BA0.1....
        .......BA.......
    """, OAK_LEAF, RED, OAK_BARK[1:])


def hanging_moss() -> Tile:
    return drawn("""
        .2343.23432.342.
        .3432.34321.432.
        .43.2.4332..43..
        .42.3..42.3.32..
        ..3.3..43.3..3..
        .43..2.32.2..42.
        .4...3.4...3.4..
        .32..3.43..3.3..
        ..3..4..3..4..3.
        ..4....43.....3.
        ..3....42.....4.
        ..5....3......5.
        .......43.......
        ........3.......
        ........4.......
        ........5.......
    """, SAGE)


def _ribbed(x: int, y: int, ribs: int) -> float:
    """From 0 in the groove between two ribs of a round fruit seen from above, to 1 on a crest."""
    return abs(math.sin(math.atan2(y - 7.5, x - 7.5) * ribs / 2))


def cactus() -> Tile:
    """Ribs, with spines along each crest."""
    spines = ((1, 1), (1, 9), (5, 5), (5, 13), (9, 2), (9, 10), (13, 6), (13, 14))
    return scatter(repeated("3431", OAK_LEAF[1:]), ("g.f .f. .1.",),
                   tuple((x - 1, y - 1) for x, y in spines), OAK_LEAF[1:], STRAW)


def cactus_top() -> Tile:
    tile = painted(OAK_LEAF[1:], lambda x, y: 1 + round(_ribbed(x, y, 8) * 2.6))
    spines = ((4, 1), (11, 1), (1, 4), (14, 4), (1, 11), (14, 11), (4, 14), (11, 14))
    return scatter(tile, ("6",), spines, STRAW).stamp(".54. 5443 4332 .22.", PINK, at=(6, 6))


def pumpkin() -> Tile:
    return drawn("""
        1221123321123210
        2332134432134321
        3442145443144421
        3542255443154431
        4542354443254431
        4532354433254331
        4432354433244331
        4432344433244331
        4432344433244331
        4432344433244331
        3432344333243321
        3432343333243321
        3331243332133321
        2321233322133221
        1221122221122210
        0110011110011100
    """, ORANGE)


def pumpkin_top() -> Tile:
    tile = painted(ORANGE, lambda x, y: 2 + round(_ribbed(x, y, 10) * 1.7) + (x + y < 12))
    return frame(tile, ORANGE, 3, 1).stamp(".bbb. b443a b421a b211a .aaa.", KELP, ORANGE, at=(5, 5))


def melon() -> Tile:
    """Ragged dark stripes on a pale rind."""
    return repeated("""
        4431144543211454
        4321134443113444
        4311344544312344
        5431124444211344
        4432114543114444
        4311134443211454
        4321344544311344
        5421134443112344
    """, OAK_LEAF[1:4] + BIRCH_LEAF[2:5])


def melon_top() -> Tile:
    rind = OAK_LEAF[1:4] + BIRCH_LEAF[2:5]
    tile = painted(rind, lambda x, y: 1 + round(_ribbed(x, y, 8) ** 2 * 3.4))
    return tile.stamp("43 21", STRAW, at=(7, 7))


def hay() -> Tile:
    """Stalks, tied twice with cord."""
    stalks = ("6 5 5 5", "2 2 3", "5 5 5", "3 2 2 3")
    tile = scatter(repeated("4434", STRAW), stalks, spread(26, 3, 0.4), STRAW)
    for y in (3, 11):
        tile.stamp("dcedcedcedcedced 2122122122122122", STRAW, OAK_BARK[1:], at=(0, y))
    return tile


def hay_top() -> Tile:
    return scatter(Tile(STRAW[3]), ("65 52", "5 1", "54 .2", "6 2"), spread(38, 5), STRAW)
