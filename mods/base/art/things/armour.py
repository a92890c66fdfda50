"""Armour. Digits are plate or padding, small letters its trim, and capitals a buckle."""

from canvas import Tile
from outline import outlined
from palette import CAST_BRONZE, GOLD, LINEN, OAK_BARK, RED, SAPPHIRE, SLATE, STEEL, WOOD

_HELMET = """
    ....4554....
    ..44555433..
    .4554543332.
    .4544543322.
    444445433221
    eeddddccccbb
    43..a43a..21
    43...32...21
    432......321
    332......221
    .21......21.
"""

_CHESTPLATE = """
    .455e....d433.
    45554e..d44332
    54433edddc3322
    dcc45544332cbb
    ...55544332...
    ..4554543322..
    ..4544543321..
    ..4444533221..
    ...44343322...
    ...43343221...
    ...eddEDccb...
    ..4443332221..
    ..3322..2211..
"""

_LEGGINGS = """
    edddEDcccb
    4554433332
    5544333322
    5443223432
    5432..4432
    4432..4332
    4542..4532
    edcb..edcb
    4432..4321
    4332..4321
    4322..3321
    3221..3211
"""

_BOOTS = """
    ..edcb..edcb..
    ..5432..5432..
    ..5432..5432..
    ..4432..4432..
    ..4332..4332..
    .54332..44332.
    554322..433442
    433221..332221
    cbbbbb..bbbbbb
"""


def quilted_helmet() -> Tile:
    return outlined("""
        ....4554....
        ..45534443..
        .4553534342.
        .5435443432.
        435453434321
        eeddddccccbb
        543......332
        434......321
        343......231
        .32......21.
        ..c......b..
    """, LINEN, WOOD)


def quilted_chestplate() -> Tile:
    return outlined("""
        .455e....d433.
        45354e..d43432
        53545edcc43322
        3545354d343232
        dcc3545c432cbb
        ...5354d342...
        ...4535c432...
        ...5354d342...
        ...4534c332...
        ...ddcEDccb...
        ..4534324321..
        ..3432..3221..
    """, LINEN, WOOD, CAST_BRONZE)


def quilted_leggings() -> Tile:
    return outlined("""
        edddEDcccb
        4535434342
        5354343432
        3543224342
        5342..3432
        4532..4342
        5342..3432
        3432..4332
        4342..3421
        3432..4321
        3322..3221
        dccb..dccb
    """, LINEN, WOOD, CAST_BRONZE)


def quilted_boots() -> Tile:
    return outlined(_BOOTS, LINEN, WOOD)


def bronze_helmet() -> Tile:
    return outlined(_HELMET, CAST_BRONZE, OAK_BARK)


def bronze_chestplate() -> Tile:
    return outlined(_CHESTPLATE, CAST_BRONZE, OAK_BARK, GOLD)


def bronze_leggings() -> Tile:
    return outlined(_LEGGINGS, CAST_BRONZE, OAK_BARK, GOLD)


def bronze_boots() -> Tile:
    return outlined(_BOOTS, CAST_BRONZE, OAK_BARK)


def iron_helmet() -> Tile:
    return outlined(_HELMET, STEEL, SLATE[1:])


def iron_chestplate() -> Tile:
    return outlined(_CHESTPLATE, STEEL, SLATE[1:], GOLD)


def iron_leggings() -> Tile:
    return outlined(_LEGGINGS, STEEL, SLATE[1:], GOLD)


def iron_boots() -> Tile:
    return outlined(_BOOTS, STEEL, SLATE[1:])


def crown() -> Tile:
    return outlined("""
        ......55......
        5.....43.....4
        4..5..43..4..3
        43.4.4433.3.32
        44343443333322
        44433443332221
        4ED33fe332DC21
        4DC33dc332CB21
        55544443333322
        .322222221111.
    """, GOLD, SAPPHIRE, RED)
