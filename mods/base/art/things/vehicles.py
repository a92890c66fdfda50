"""The boat and the lift, as items."""

from canvas import Tile, drawn
from palette import COPPER, FLAME, OAK_BARK, WOOD


def items__boat() -> Tile:
    return drawn("""
        ................
        ................
        .............EF.
        ............EFE.
        ...........DEE..
        .f........D.....
        .ee......D......
        .deffffeDeeeee..
        .d10011C1001ed..
        ..effffeeeeedc..
        ..566555455443..
        ..233322322221..
        ...45544434431..
        ....122111110...
        ................
        ................
    """, WOOD, OAK_BARK, WOOD[:1] + WOOD[2:])


def items__lift() -> Tile:
    return drawn("""
        ................
        ................
        ....FE....FE....
        ....DC....DC....
        .FE.db....db.FE.
        .DC.db....db.DC.
        .ec.db....db.ec.
        .db.ca....ca.db.
        .db.55455455.db.
        .db5653563565db.
        .ca6635663566ca.
        .feeeeeeeeeeeed.
        .dfcdcfccfcdcfb.
        .bbbaaaaaaaabba.
        ......DEDC......
        .......CB.......
    """, WOOD, COPPER, FLAME)
