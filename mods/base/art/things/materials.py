"""What is dug, smelted and spun, and plain vessels."""

from canvas import Tile
from outline import outlined
from palette import (BRICK, CAST_BRONZE, CLAY, COAL, COPPER, DIAMOND, EMERALD, GLASS, GOLD, LINEN,
                     MOSS, OAK_BARK, PALE, RED, SAPPHIRE, SILVER, SLATE, STEEL, STRAW, TIN, WOOD)

_INGOT = """
    .........554..
    ......5554444.
    ...55544444445
    .5544444445532
    45444445553222
    43544553322221
    4335533222211.
    33342222111...
    .2232111......
    ..121.........
"""


def copper_ingot() -> Tile:
    return outlined(_INGOT, COPPER)


def tin_ingot() -> Tile:
    return outlined(_INGOT, TIN)


def bronze_ingot() -> Tile:
    return outlined(_INGOT, CAST_BRONZE)


def iron_ingot() -> Tile:
    return outlined(_INGOT, STEEL)


def silver_ingot() -> Tile:
    return outlined(_INGOT, SILVER)


def gold_ingot() -> Tile:
    return outlined(_INGOT, GOLD)


def brick() -> Tile:
    return outlined("""
        .......555....
        ....55544455..
        .5554434444455
        54444444345532
        43544445532222
        33355553222212
        32334222212221
        3333322222111.
        .2333212111...
        ...22111......
    """, BRICK)


def coal() -> Tile:
    return outlined("""
        ....4554....
        ..4554443...
        .455443332..
        .5443354322.
        454332443221
        443222332221
        333454222111
        .32443221321
        .2233211221.
        ...2111111..
    """, COAL)


def charcoal() -> Tile:
    return outlined("""
        ........453.
        ......454322
        ....45432321
        ..4543232211
        .4432342121.
        4eed232111..
        edccd2211...
        dcbdb11.....
        .cbb1.......
    """, COAL, OAK_BARK)


def flint() -> Tile:
    return outlined("""
        ......66..
        .....6642.
        ....66532.
        ...665432.
        ..6544321.
        .65553221.
        .544632211
        6544362211
        5433323211
        .43222211.
        ..32111...
    """, SLATE)


def clay_lump() -> Tile:
    return outlined("""
        ...56654....
        .55666544...
        5566554443..
        55554444333.
        454443355432
        344333544322
        .33322333221
        ..22222211..
    """, CLAY)


def diamond() -> Tile:
    return outlined("""
        ...555544...
        ..55445433..
        .5544554332.
        554455543322
        344433332211
        .3443432211.
        ..34343211..
        ...334211...
        ....3321....
        .....21.....
    """, DIAMOND)


def emerald() -> Tile:
    return outlined("""
        ..55544..
        .5444432.
        545533321
        545333321
        443333321
        443333221
        443332221
        433322321
        433223321
        .3222211.
        ..21111..
    """, EMERALD)


def sapphire() -> Tile:
    return outlined("""
        ....54....
        ...5543...
        ..554432..
        ..545332..
        .54553321.
        .44533321.
        4443333211
        4433332211
        3432222321
        .32222331.
        ..221111..
    """, SAPPHIRE)


def fibre() -> Tile:
    return outlined("""
        .......5..4...
        ......54.43..4
        ......4.53..43
        .....54432.43.
        .....4343343..
        .....533332.33
        ....ff232222..
        ...4dfe21.....
        .5443cec......
        43.432c.......
        ..43.32.......
        .43.32........
        ....2.........
    """, MOSS[1:], STRAW)


def string() -> Tile:
    return outlined("""
        ...66626.....
        .666266265...
        .626626624...
        62662662524..
        66266252143..
        26625554413..
        .5221111442..
        .4554443314..
        ...44433...5.
        ...........5.
        ......45554..
        .....5.......
        ......54.....
    """, PALE)


def cloth() -> Tile:
    return outlined("""
        ..5555555544..
        .5d54545454d43
        .4c45454544c33
        .5d54544444c32
        .4c44444434c32
        5d54444343c32.
        4c33333333b21.
        2b22222221b1..
        4d44443333c33.
        .c22222222b221
    """, LINEN, RED)


def paper() -> Tile:
    return outlined("""
        66666665...
        666666654..
        6655556444.
        66666663333
        65555556554
        66666666654
        65555555654
        66666666554
        65555665554
        66666655554
        55555554443
    """, PALE)


def bowl() -> Tile:
    return outlined("""
        ...66666655...
        .661000001154.
        61001111222214
        56512222223543
        44566665554432
        .454444443321.
        ..4433333221..
        ....322221....
        ....211110....
    """, WOOD)


def bottle() -> Tile:
    return outlined("""
        ....fe....
        ....dc....
        ...3321...
        ....21....
        ....21....
        ..332211..
        .32222221.
        3233222221
        3232222211
        2222222211
        1222222110
        .11221110.
        ..111000..
    """, GLASS, WOOD)
