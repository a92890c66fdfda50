"""What covers soil, from above and as a fringe down its sides."""

from canvas import Tile
from ground import dirt
from palette import DIRT, DRY_DIRT, GRASS, LITTER, MOSS, PEBBLE, SNOW
from patterns import scatter, spread


def grass_top() -> Tile:
    """Small tufts, evenly spread but never in rows, so that a meadow shows no grid."""
    tufts = ("6.6 5.5 333", ".6. 653 33.", "6.. 5.6 335", ".6 55 33", "6. 55 33")
    spots = (
        (0, 0, 0), (5, 1, 3), (8, 15, 1), (12, 1, 2), (2, 4, 1), (8, 3, 0), (15, 4, 4),
        (5, 6, 2), (12, 5, 3), (0, 8, 3), (9, 8, 4), (13, 9, 0), (3, 10, 0), (7, 11, 3),
        (10, 12, 2), (0, 12, 1), (4, 14, 4), (14, 14, 3),
    )
    tile = Tile(GRASS[4])
    for x, y, tuft in spots:
        tile.stamp(tufts[tuft], GRASS, at=(x, y))
    return tile


def grass_side() -> Tile:
    """The turf hangs nearly to the foot, and stays light, so that a stepped hill reads as green."""
    return Tile(DIRT[5]).stamp("""
        5545565455456554
        5645455465455645
        4564456455446554
        4554355453455645
        5435544654535534
        4346545553644435
        5445535434554654
        6534434654354553
        5446534553443434
        4345434433554365
        3444346543453354
        5433445433433443
        43d3434d3c34343d
        3de.d34e.d43d3de
        de.e.3d.e.3d.d..
        .e..ed..eed..e.e
    """, GRASS, DIRT)


def snow_side() -> Tile:
    return dirt().stamp("""
        5555455555545555
        4454444544444544
        4444444444444444
        4444554444455444
        4554444334444444
        4443344444444334
        4444444455444444
        4455444444433444
        3444444444444443
        3344433444443333
        3333333344333333
        2333322333222332
        1222211232111221
        d1111dd121ddd11d
        .dddd..d1d...dd.
    """, SNOW, DIRT)


def moss() -> Tile:
    cushions = (".55. 5654 4443 .32.", ".5. 543 .2.", ".554. 55443 .3322")
    return scatter(Tile(MOSS[3]), cushions, spread(17, 9), MOSS)


def forest_floor_top() -> Tile:
    """Fallen leaves and needles, with moss coming through."""
    cushions = (".cdc. cdddc .ccb.", ".dd. cdcc .bb.")
    tile = scatter(Tile(LITTER[2]), cushions, spread(5, 13), LITTER, MOSS)
    litter = (".45 443 11.", "4.. 14. .14", "54. 344 .11", "..4 44. 11.", "43 11")
    return scatter(tile, litter, spread(14, 2), LITTER)


def forest_floor_side() -> Tile:
    return dirt().stamp("""
        2452cddc2542cdc2
        c4312cc24431ccb4
        dc11221211122243
        cb25422cdc245211
        2223442ccb443122
        1452112221112242
        2431224522222431
        1112123441122110
        0120011110012100
        .00..000...000..
    """, LITTER, MOSS)


def path_top() -> Tile:
    """Trodden flat, with small stones pressed into it."""
    tile = scatter(Tile(DRY_DIRT[4]), (".333. 34445 .555.", "555. .333"), spread(9, 4), DRY_DIRT)
    return scatter(tile, ("fe 22", "65 .3", ".66 654 .22", "6 3"), spread(7, 10), DRY_DIRT, PEBBLE)


def path_side() -> Tile:
    return dirt().stamp("""
        5545555455554555
        4444344444434444
        3443233443323443
        b332bb3332bbb32b
        .bbb..bbbb...bb.
    """, DRY_DIRT, DIRT)
