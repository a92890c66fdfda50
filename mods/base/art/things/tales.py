"""Money, and what changes hands in quests."""

from canvas import Tile
from outline import outlined
from palette import GOLD, LINEN, OAK_BARK, RED, STRAW


def coin() -> Tile:
    return outlined("""
        ...4554...
        .45544443.
        .54222233.
        5425553232
        5425343231
        4425332231
        4323322321
        .33222321.
        .23333211.
        ...2111...
    """, GOLD)


def parcel() -> Tile:
    return outlined("""
        ....ee..ee...
        ...e..ed..d..
        .555eeddee554
        55555ed555443
        44444dc444332
        44344dc443322
        ddddDCCdddcc2
        ccccCBBcccbb1
        43443dc433221
        33333cb333211
        22222cb22211.
    """, STRAW, LINEN, RED)


def letter() -> Tile:
    return outlined("""
        44444444444443
        42444444444423
        44244444444233
        44422444422333
        444442dc233333
        44442dccb23332
        44423ccbb32332
        422333bb333222
        23333333322221
    """, LINEN, RED)


def ledger() -> Tile:
    return outlined("""
        1444444443.
        24333333332
        2433DDDD332
        2433CCCC332
        24333333332
        243333333ED
        243333333DC
        24333333322
        24333332222
        13222222221
        1eeeeeeedd.
        .111111111.
    """, OAK_BARK, LINEN, GOLD)
