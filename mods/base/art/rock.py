"""Natural rock."""

from canvas import Tile, drawn
from palette import (BASALT, CHALK, DRIPSTONE, GRANITE, LAVA, LIMESTONE, MARBLE, OBSIDIAN, PALE,
                     RED_SAND, SAND, SLATE, STONE, TUFF, Ramp)
from patterns import around, facets, paving, scatter, spread


def stone() -> Tile:
    """Shallow interlocking slabs, each lit along its top and shaded beneath."""
    return drawn("""
        4455554433444444
        4554444443255654
        3444444442554444
        2334443335444443
        5522333254444332
        5465522554433255
        4444555444322654
        4444444443255444
        3344444432544443
        3233444335444333
        6552233255533222
        5445556544455565
        4444444434444444
        4433344324444443
        3322233255334432
        2556552554422334
    """, STONE)


def granite() -> Tile:
    """Coarse grains of pink feldspar, pale quartz and black mica."""
    tile = scatter(Tile(GRANITE[3]), ("554 542 .22", ".55 544 22."), spread(11, 3), GRANITE)
    return scatter(tile, ("10", "gf .2", "0 1", "66 52", "1"), spread(14, 5), GRANITE, STONE[1:])


def limestone() -> Tile:
    """Thick pitted beds, with short cracks between them."""
    return drawn("""
        5555425565555555
        4444435444444454
        4424443444334444
        4454443444554424
        3344332334444453
        2233211223333332
        5522555552212225
        4455544444425554
        4444444244435444
        4334444544434444
        4554444444434424
        4444334443324453
        3333223332213333
        2122552225552222
        5425445554445655
        3324333443333443
    """, LIMESTONE)


def marble() -> Tile:
    """Polished, with veins that fork and fade."""
    return drawn("""
        5555542455555565
        5565432555556655
        5665425555555555
        5554345555555544
        5542334455555432
        4324554334554324
        2345555543443455
        4555665555324555
        5556655554245555
        5555555543455565
        5555555545555665
        4455555555555555
        3344555555443455
        5543455554334543
        5555455432455555
        5555554235555555
    """, MARBLE)


def basalt() -> Tile:
    """Upright columns, each snapped across at its own height."""
    return drawn("""
        5443154332144432
        5443154332144331
        5433254432143321
        5443243321132112
        5443132112211554
        4332111554254432
        3211155443154432
        1155254332154331
        5543154332254431
        5443154332253431
        5343254432154432
        5443254332154422
        5442143332154431
        5443133221154431
        4443154443144331
        5433154332244432
    """, BASALT)


def basalt_top() -> Tile:
    return paving(around(((1, 1), (9, 2), (5, 7), (13, 8), (1, 12), (8, 12))), BASALT, (4, 3, 4))


def slate() -> Tile:
    """Thin leaves of rock, with stepped edges."""
    return drawn("""
        4443333344444444
        3322112333344333
        2155554211222221
        5544444555555115
        4444334444444554
        3333223333444444
        2112552122333332
        5555445555211125
        4444444444556555
        3444433344444444
        2333322233334433
        5211155521223322
        4555654455551155
        4444444444445544
        3332233444333333
        5555521233222555
    """, SLATE)


def chalk() -> Tile:
    """Soft and crumbling, with crumbs of flint."""
    tile = facets(around(spread(6, 11, 1.5), 1.5), CHALK, (4, 4, 3), depth=2)
    return scatter(tile, ("12 .6", "2 6", "22 56"), spread(4, 2), CHALK)


def tuff() -> Tile:
    """Sharp fragments and gas holes, set in ash."""
    shapes = ("655 543 .22", "11 25", "65 42", ".65 554 22.", "1 5", "233 335", "56. 445 .22")
    return scatter(Tile(TUFF[3]), shapes, spread(18, 8), TUFF)


def dripstone() -> Tile:
    """Curtains of stone that end in drips."""
    tile = Tile(DRIPSTONE[3])
    drips = (".43. 4432 5432 5432 5532 6542 5431 .531 .41. .1..",
             "43. 432 532 542 642 531 41. 1..")
    return scatter(tile, drips, ((0, 0), (4, 3), (7, 14), (12, 2), (10, 6), (2, 9), (14, 10),
                                 (6, 8), (11, 12)), DRIPSTONE)


def obsidian() -> Tile:
    """Curved, glassy chips, each with a glint on its edge."""
    tile = facets(around(spread(6, 4)), OBSIDIAN, (1, 2, 1, 2))
    chips = ("..454 .5322 6321. 431.. 3....", ".454 432. 32..", "..43 .52. 43.. 3...")
    return scatter(tile, chips, spread(5, 9), OBSIDIAN)


def bedrock() -> Tile:
    return paving(around(spread(8, 6, 1.6), 1.6), BASALT + STONE[4:5], (5, 3, 6, 4), joint=0)


def magma() -> Tile:
    """Plates of crust, with the melt showing between them."""
    return drawn("""
        443322c443333a34
        332221b432222123
        22221ac332211b22
        1211acdb2111ac11
        abbcdeedcbabcdba
        44acb44abcdc44a4
        333b433344c43333
        222a432333b43222
        221b322222a32222
        11ac321221b32121
        bacdb2111acb111a
        cdeccbaabcddcbbc
        4cb444344ba44444
        3b43333333b43333
        2a43222221a32222
        1132211111b21121
    """, BASALT, LAVA)


# Wavering strata, so that a cliff reads as one bed and not as stacked blocks.
_STRATA = """
    5566655555665555
    4455444444554444
    4444443344444444
    3344332233334433
    2233225522223322
    5522554455552255
    4455444444445544
    3444433444344443
    3333333333333333
    2221122333222122
    6655566222566566
    5444455665445445
    4444444554444444
    4334444444433344
    3223333443322233
    2552222332255522
"""


def _bed(ramp: Ramp) -> Tile:
    return facets(around(spread(5, 14, 1.3), 1.3), ramp, (4,))


def sandstone() -> Tile:
    return drawn(_STRATA, SAND)


def sandstone_top() -> Tile:
    return _bed(SAND)


def red_sandstone() -> Tile:
    return drawn(_STRATA, RED_SAND)


def red_sandstone_top() -> Tile:
    return _bed(RED_SAND)


def parts__terracotta() -> Tile:
    """Baked smooth, with thin seams of silt."""
    return drawn("""
        4444455554444444
        5555544445555445
        4444444444444554
        4433334444444444
        3322223333444433
        5566555522333225
        4444444455665554
        4444444444444444
        4344444433444444
        4544444455444334
        4444333444433223
        3333222333325565
        5555566555554444
        4444444444444444
        4443344444433444
        4445544444455444
    """, PALE)


def parts__ammonite() -> Tile:
    return Tile().stamp("""
        ...66565....
        ..6535353...
        .653111153..
        6531656115..
        53165351531.
        65153165151.
        53163151531.
        6531531153..
        .53111153166
        .16535351653
        ..1153531531
        ....1111.11.
    """, CHALK[:1] + LIMESTONE[:1] + LIMESTONE[2:4] + CHALK[4:], at=(2, 2))
