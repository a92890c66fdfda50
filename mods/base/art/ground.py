"""Bare ground: soil, sand, loose stones and ice."""

from canvas import Tile, drawn
from palette import (ASH, CLAY, DIRT, DRY_DIRT, ICE, MUD, PEAT, PEBBLE, RED_SAND, SAND, SNOW,
                     STONE, with_alpha)
from patterns import around, facets, paving, scatter, spread


def dirt() -> Tile:
    """Soft clods, with no odd pebble to repeat across a cliff."""
    return drawn("""
        3355333323334533
        3544423333354432
        3443213453333221
        3322135442333333
        4333334321353332
        5423333223342335
        3213453333323332
        2335442333333333
        3334431234533333
        3333211355442345
        2353333344321354
        2342334532213322
        3323354423333333
        4533333212345333
        4423333333354423
        2213345233332213
    """, DIRT)


def dry_dirt() -> Tile:
    """Sun-baked plates with curling edges."""
    return paving(around(spread(7, 2)), DRY_DIRT[:6], (4,), joint=2)


def mud() -> Tile:
    """Wet folds round shallow puddles that catch the light."""
    shapes = (".2222. 211112 .56554", ".444. 43332 .222.", ".222 2115 .54.", "454 .22")
    return scatter(Tile(MUD[3]), shapes, spread(13, 3, 1.4), MUD)


def peat() -> Tile:
    """Matted layers of old stems."""
    fibres = ("455.. .1144", "..54 441.", "2222 .44.", "564 .11", "44... 11454 ...11")
    return scatter(Tile(PEAT[3]), fibres, spread(20, 6, 1.6), PEAT)


def clay() -> Tile:
    """Smooth, with the smears of a thumb."""
    smears = ("..555. 554443 .4332. ..22..", ".555.. 5444.3 .3333.", "565. 4443 .33.")
    return scatter(Tile(CLAY[4]), smears, spread(8, 12, 1.3), CLAY)


def farmland() -> Tile:
    """Furrows of turned clods."""
    tile = Tile(DIRT[0])
    clods = (".43. 3321 .11.", "343 221 .1.", ".34.. 23321 .121.", "43 21 1.")
    for row, start in enumerate((0, 6, 3, 9)):
        tile.stamp("1121111211121111 2212222122222122", DIRT, at=(0, row * 4))
        spots = [(start + x, row * 4 - (x + row) % 3 // 2) for x in (0, 4, 8, 13)]
        scatter(tile, clods, spots, DIRT)
    return tile


# Short wind ripples with a pale crest and a faint lee.
_RIPPLES = """
    4455444444434444
    4533554444444554
    4344335444455335
    4444443444533443
    5444444444344444
    3544455544444445
    4344533355444443
    4444344433444544
    4544444444444444
    4444444444555444
    4555444345333554
    5333544444444334
    3444344444444444
    4444444555444454
    4434455333544444
    4444433444344444
"""


def sand() -> Tile:
    return drawn(_RIPPLES, SAND)


def red_sand() -> Tile:
    ripples = ("..555.. 5533355 33...33", ".555.. 533355 3...33", "55.. 3355 ..33")
    return scatter(Tile(RED_SAND[4]), ripples, spread(9, 5, 1.5), RED_SAND)


def ash() -> Tile:
    """Soft drifts, with flakes and cinders lying on them."""
    tile = scatter(Tile(ASH[4]), (".555.. 544443 .3333.", ".55. 5443 .33."), spread(8, 1), ASH)
    return scatter(tile, ("6 3", "21 .3", "66 .2"), spread(7, 17), ASH)


def gravel() -> Tile:
    large, medium, small = ".65. 6543 5443 .22.", "65. 543 .32", "64 42"
    warm_large, warm_medium = ".fe. fedc eddc .bb.", ".ed edc cb."
    tile = Tile(STONE[1])
    pebbles = (
        (small, 4, 3), (small, 11, 4), (small, 0, 8), (small, 7, 11), (small, 14, 15),
        (small, 7, 0), (small, 3, 15), (small, 11, 11), (small, 15, 4),
        (large, 0, 0), (warm_medium, 4, 0), (warm_large, 9, 0), (medium, 13, 1),
        (warm_medium, 1, 4), (large, 6, 3), (warm_large, 12, 5), (medium, 3, 6),
        (warm_medium, 6, 7), (medium, 9, 7), (warm_large, 2, 9), (large, 13, 9),
        (medium, 0, 13), (large, 5, 12), (warm_medium, 9, 10), (medium, 9, 13),
        (warm_medium, 12, 13),
    )
    for grid, x, y in pebbles:
        tile.stamp(grid, STONE, PEBBLE, at=(x, y))
    return tile


def shingle() -> Tile:
    """Flat pebbles that the sea has rounded."""
    return drawn("""
        c776cbcffebbcEDc
        76665bfeeedcEDDB
        c554bbbddcbcbBBb
        cbbbc76bbbc776bc
        fecc7654cc766654
        edbcb44bfeb5544b
        bbcEEDbcedbbbbbf
        ccEDDDCbbbcffecb
        76bCCBbc76feeedc
        654bbbc7654ddcb7
        44bcffeb44bbbbcb
        bbcfeeedbbcEEDcc
        fecbddcbccEDDDCb
        eedbbbb776bCCBbf
        dcbc7676665bbbcb
        bbcc54b554bc76cc
    """, STONE, PEBBLE, CLAY)


def snow() -> Tile:
    return drawn("""
        4445544444444444
        4455444434445544
        4444433344455444
        3444444444444433
        4444444554444444
        4554445544444444
        5444444443344544
        4433444433444444
        4444444444444444
        4444455444455444
        4444554444554443
        3344444334444433
        4444443344444444
        4554444444445444
        4444444455444444
        4433444444443344
    """, SNOW)


def ice() -> Tile:
    """Clear, with slanting glints and a few trapped bubbles."""
    clear = tuple(with_alpha(colour, 190 + 12 * abs(step - 3)) for step, colour in enumerate(ICE))
    glints = ("....5 ...64 ..64. .54.. 54...", "5 2", "..5 .54 54.", "...4 ..4. .4.. 4...", "65 52")
    return scatter(Tile(clear[3]), glints, spread(8, 3), clear)


def packed_ice() -> Tile:
    tile = facets(around(spread(6, 19, 0.7), 0.7), ICE, (3, 4, 2, 3))
    return scatter(tile, ("..6 .5. 5..", ".6 5."), spread(4, 8), ICE)
