"""The workbench: a marked-out top, and tools hung between its legs."""

from canvas import Tile, drawn
from palette import OAK_BARK, STEEL, WOOD

_FRAME = """
    6666666666666665
    5554555555455543
    3333333333333331
    edbaaaaaaaaaaedb
    edbbbbbbbbbbaedb
    edbcccccccccbedb
    ecbcbbccccccbecb
    edbbbbbbbbbbaedb
    edbcccccccccbedb
    edbcccccbbccbedb
    ecbbbbbbbbbbaecb
    edbcccccccccbedb
    edb5555555554edb
    edb3333333332edb
    ecb0000000000ecb
    dcb1111111111dcb
"""


def workbench_top() -> Tile:
    return drawn("""
        EDeeeeeeeeeeeeDC
        DB666666666665CB
        e65545554555544b
        e65111111111154b
        e65166166166144b
        e64165165165154b
        e65111111111154b
        e65166166166154b
        e65165165165144b
        e64111111111154b
        e65166166166154b
        e65165165165154b
        e65111111111144b
        e54443444434443b
        DC333333333333CB
        CBbbbbbbbbbbbbBA
    """, WOOD, OAK_BARK, STEEL)


def workbench() -> Tile:
    return drawn(_FRAME, WOOD, OAK_BARK).stamp("""
        .D...C.C.
        .D...D.D.
        .E....E..
        .D...D.D.
        .6...D.C.
        .5...C.C.
        .4...B.B.
    """, WOOD, (), STEEL, at=(4, 4))


def workbench_front() -> Tile:
    return drawn(_FRAME, WOOD, OAK_BARK).stamp("""
        EEED.666
        CCCB.6.4
        .6...EDC
        .6...EDC
        .5...ED.
        .5...ED.
        .4...E..
    """, WOOD, (), STEEL, at=(4, 4))
