"""Bark, end grain and sawn timber."""

from canvas import SIZE, Tile, drawn, points
from palette import BIRCH_BARK, BIRCH_WOOD, OAK_BARK, PINE_BARK, PINE_WOOD, WOOD, Ramp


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


def _end_grain(wood: Ramp, bark: Ramp) -> Tile:
    """Growth rings, round at the heart and squarer as they near the bark."""
    rings = (2, 5, 4, 2, 5, 3, 5, 3)
    centre = (SIZE - 1) / 2
    tile = Tile()
    for x, y in points():
        dx, dy = abs(x - centre), abs(y - centre)
        lit = x + y < SIZE - 1
        ring = int((dx ** 3.2 + dy ** 3.2) ** (1 / 3.2))
        if max(dx, dy) == centre or ring >= len(rings):
            tile.put(x, y, bark[1 + lit - ((x * 2 + y * 3) % 5 == 0)])
        else:
            tile.put(x, y, wood[rings[ring] + (lit and rings[ring] == 2)])
    return tile


def log_top() -> Tile:
    return _end_grain(WOOD, OAK_BARK[2:])


def birch_log_top() -> Tile:
    return _end_grain(BIRCH_WOOD, BIRCH_BARK[3:])


def pine_log_top() -> Tile:
    return _end_grain(PINE_WOOD, PINE_BARK[2:])


def planks() -> Tile:
    return drawn("""
        5556665555535555
        4433344444425444
        3444444333424433
        1111111111111111
        5555555566655555
        4333344444443344
        4444433334444444
        1112211111111111
        6553555555555566
        4442544333344444
        3342444444433333
        1111111111122111
        5555566655555555
        4444443223444333
        3333444334444444
        1111111111111111
    """, WOOD)
