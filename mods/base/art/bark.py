"""The sides of logs."""

from canvas import Tile, drawn
from palette import (ACACIA_BARK, BIRCH_BARK, CHERRY_BARK, JUNGLE_BARK, MAPLE_BARK, MOSS, OAK_BARK,
                     PALM_BARK, PINE_BARK, RUST, WILLOW_BARK)
from patterns import around, paving, repeated, scatter, spread


def log() -> Tile:
    """Long ridges that part and join."""
    return drawn("""
        4321432154314321
        4321532143314331
        5320432143205431
        4331431143215321
        4331421543214320
        3431315433214321
        1432143332143321
        1532143321543321
        1432053321433213
        1432143320433214
        4332143321432154
        4321543231432143
        4321433143142143
        5320432153143142
        4321432143213142
        4321432043314231
    """, OAK_BARK)


def birch_log() -> Tile:
    return drawn("""
        5565555455655545
        5566554455565545
        5210125455565445
        5532355555555455
        4555565554322355
        4555665555555555
        5455655545556554
        1255555445566521
        3556555455565533
        5556552100125554
        5565555321355554
        5565455555555654
        5532245565555655
        5555545665453355
        4555555655455555
        4565555555555545
    """, BIRCH_BARK)


def pine_log() -> Tile:
    """Flaking plates of bark between deep furrows."""
    return drawn("""
        4332143320211143
        4332133221454132
        3322032211433132
        4321111104332132
        3221454314332021
        2110433214322111
        1441433213321454
        4532433203221433
        4332332211110433
        4332322145431332
        3322111143321432
        3221145143321322
        1110443133221221
        4541433043321101
        4332432132211441
        4332143212104532
    """, PINE_BARK)


def jungle_log() -> Tile:
    """Damp and ribbed, with a creeper winding up it."""
    return drawn("""
        4332143ec2143321
        4332143dc1543321
        543214ed21433221
        43321edb11432143
        4322edb1ef432143
        321edb32dc143214
        31edb43211543214
        4edb143321433214
        edb1543321433213
        db1143221443321e
        b2143321543321ed
        32143321433ffedb
        2154332143edcdb3
        2143322143edb143
        321433214edb1543
        43214321edb14332
    """, JUNGLE_BARK, MOSS)


def acacia_log() -> Tile:
    """Grey strips, split here and there to the orange wood."""
    return drawn("""
        5431543321443215
        4431543321543215
        4321443b21543214
        431543ab54433154
        4315431a54332154
        3214431543321443
        32154315432b1543
        3b15432143ab5443
        ab54432143a15433
        a154332154315432
        3154321544314432
        2144315443215431
        215431543b215431
        31543214ab144321
        43143214a1543321
        4321432131543214
    """, ACACIA_BARK, RUST[1:])


def willow_log() -> Tile:
    """Ropes of bark that cross in a net."""
    return drawn("""
        5431143254311432
        5432143244321432
        4432154324421542
        2443243115432431
        1543432115434431
        1254432101544321
        1154431111544311
        1154321121543321
        1543432111432431
        2431443215431442
        4431154324321543
        4321154344311443
        4311144343211154
        4321143443211544
        4432154344321543
        5431143254321432
    """, WILLOW_BARK)


def cherry_log() -> Tile:
    """Glossy, and ringed with pale pores."""
    tile = repeated("3443322334332223", CHERRY_BARK)
    pores = ("45554 .111.", "454 11.", "1111.. .44444", "4554 .110")
    return scatter(tile, pores, spread(11, 6, 1.8), CHERRY_BARK)


def maple_log() -> Tile:
    """Long, shaggy plates."""
    return paving(around(spread(9, 16, 0.3), 0.3), MAPLE_BARK, (3, 4, 3))


def palm_log() -> Tile:
    """The stubs of old fronds, lapped like scales."""
    return repeated("""
        44315544
        43215443
        32111432
        21554112
        15544431
        15443321
        11433211
        41122155
    """, PALM_BARK)
