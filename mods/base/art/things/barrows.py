"""What is found in a barrow: its locks and keys, traps, furnishings and treasures."""

from canvas import Tile, drawn, painted
from outline import outlined
from palette import (BASALT, BLUE, BRICK, CHALK, FLAME, GLOW, GOLD, IRON, OBSIDIAN, PALE, RED,
                     SILVER, SLATE, STEEL, STONE, Ramp)
from patterns import frame, repeated


def wardstone() -> Tile:
    """Dark stone with a key pattern cut in it."""
    return drawn("""
        5555555555555554
        5333333333333331
        5311111111111331
        5314444444441431
        5314333333331431
        5314311111131431
        5314314444141431
        531431bcc3141431
        531431cdc3141431
        5314311111141431
        5314334444441431
        5314333333331431
        5311111111111431
        5334444444444431
        5333333333333331
        4111111111111110
    """, SLATE, GLOW)


_BARS = """
    .42..42..42..42.
    .42..42..42..42.
    4554455445544554
    2332233223322332
    .31..31..31..31.
    .42..42..42..42.
    .42..42..42..42.
    .42..42..42..42.
    .42..42..42..42.
    .42..42..42..42.
    4554455445544554
    2332233223322332
    .31..31..31..31.
    .42..42..42..42.
    .42..42..42..42.
    .42..42..42..42.
"""

_LOCK = """
    5555555554
    5433333341
    533aaaa331
    533aaaa331
    5333aa3331
    5333aa3331
    533aaaa331
    5333553331
    5433333341
    4111111110
"""


def grille() -> Tile:
    return drawn(_BARS, BASALT[1:])


def iron_lock() -> Tile:
    return grille().stamp(_LOCK, STEEL, OBSIDIAN, at=(3, 3))


def gold_lock() -> Tile:
    return grille().stamp(_LOCK, GOLD, OBSIDIAN, at=(3, 3))


def _key(metal: Ramp, jewel: Ramp) -> Tile:
    return outlined("""
        ........5554.
        .......543343
        .......53dc32
        .......53cb32
        .......543321
        ......542221.
        .....542.....
        ....542......
        ...542.......
        ..54233......
        .542.221.....
        .4233........
        ...221.......
    """, metal, jewel)


def iron_key() -> Tile:
    return _key(STEEL, BLUE)


def gold_key() -> Tile:
    return _key(GOLD, RED)


def spikes() -> Tile:
    return drawn("""
        ................
        ................
        ................
        .......5........
        .......5........
        ..5....5.....5..
        ..5....c2....5..
        ..b....b2....4..
        ..b2...42...53..
        .542..5432..c32.
        .432..5432..432.
        .432..4332..432.
        .4321.4321.5432.
        5432154321143321
        4332143321043211
        2211022110022110
    """, IRON, RED)


def dart_launcher() -> Tile:
    """A face whose mouth is the muzzle."""
    return drawn("""
        6666666666666665
        6444444444444442
        6455554444555542
        6422225445222242
        644aa224422aa442
        644aa244452aa442
        6445544552455442
        6444444552444442
        6444445552244442
        6444442222444442
        644442aaaa544442
        64442aaaaaa54442
        64442aaaaaa54442
        644445aaaa544442
        6444445555444442
        5222222222222221
    """, STONE, OBSIDIAN)


def trip_plate() -> Tile:
    return frame(repeated("4434 4444 3444 4443", STONE), STONE, 5, 2, inset=1)


def false_floor() -> Tile:
    return drawn("""
        5555551555555554
        5444441544444432
        5444414444444432
        5444415444411132
        5441144144155442
        1115544411544432
        5554444415444432
        5444444154444432
        5444441411444432
        5444415454114432
        5444154444551111
        5411544444415552
        5155144444154432
        1544414444154432
        5333313333313332
        4222212222212221
    """, STONE)


def brazier() -> Tile:
    return painted(BASALT, lambda x, y: (5, 2, 3, 3)[y % 4] - (x % 4 == 3))


def brazier_flame() -> list[Tile]:
    """Tongues that rise and sway, hottest at the root."""
    reach = (0, 0, 0, 4, 7, 9, 12, 14, 13, 10, 11, 7, 4, 0, 0, 0)
    frames = []
    for time in range(8):
        tile = Tile()
        for x, tallest in enumerate(reach):
            height = tallest - abs((time + x * 3) % 8 - 4)
            for y in range(height):
                step = (height - y) * (len(FLAME) - 1) // 10 + (abs(2 * x - 15) < 5)
                tile.put(x, 15 - y, FLAME[min(step, len(FLAME) - 1)])
        frames.append(tile)
    return frames


def urn() -> Tile:
    return drawn("""
        4444444444444444
        3333333333333333
        5555555555555555
        2222222222222222
        3333333333333333
        4444444444444444
        4454444544445444
        bbbbbbbbbbbbbbbb
        b55bb55bb55bb55b
        5bb55bb55bb55bb5
        bbbbbbbbbbbbbbbb
        4434444344443444
        3333333333333333
        3323333233332333
        2222222222222222
        1111111111111111
    """, BRICK, BASALT)


def remains() -> Tile:
    return drawn("""
        ................
        ..3443..........
        .345543......43.
        .455554.....4532
        .4a54a4....452..
        .345543...452...
        ..3a42..4452....
        ..2323..353.....
        .........2......
        ......3.3.3.....
        .43...4.4.4.3...
        .354.3545454543.
        ..254.4.4.4.3...
        ...2543.3.3.....
        ....353.........
        .....2..........
    """, CHALK, OBSIDIAN)


def dawnblade() -> Tile:
    return outlined("""
        ..........5555
        .........55e43
        ........55e432
        .......55e432.
        ......55e432..
        .ED..55e432...
        EDC.55e432....
        .DED5e432.....
        ..DEb432......
        ...DbaC.......
        ..21CCCB.B....
        .210.CBBCB....
        Eb0...BBB.....
        DB............
    """, PALE, FLAME, GOLD)


def whisper_bow() -> Tile:
    return outlined("""
        ........455542
        .....4553210f0
        ...45310...f..
        ..5DC1....f...
        ..DEC....f....
        .4CCB...f.....
        .451...f......
        4530..f.......
        441..f........
        431.f.........
        420f..........
        41f...........
        3f............
        10............
    """, SILVER, GLOW, GLOW)


def warden_helm() -> Tile:
    return outlined("""
        E............E
        ED...5544...DC
        .DD55444332DC.
        ..D544ee3321..
        ..5444dc3321..
        ..EDDDDDCCCB..
        ..4433333221..
        ..43..32..21..
        ..43..32..21..
        ..443.21.321..
        ..433....221..
        ...32....21...
    """, SLATE[1:], GLOW, GOLD)
