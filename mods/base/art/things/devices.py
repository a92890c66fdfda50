"""Wire and what it joins; buckets, the firestarter, and the bow."""

from canvas import Tile, drawn, painted
from outline import outlined
from palette import BASALT, BLUE, COPPER, FLAME, IRON, LAVA, PALE, RED, SLATE, STONE, WOOD, Ramp
from patterns import frame, repeated


def wire_dead() -> Tile:
    return painted(COPPER, lambda x, y: (1, 2, 2, 1)[(x + y) % 4])


def wire_live() -> list[Tile]:
    glow = LAVA[4:] + FLAME[4:]
    pulse = (1, 1, 2, 3, 4, 3, 2, 1)
    row = "".join(map(str, pulse))
    return [repeated(" ".join((row * 3)[shift + y:shift + y + 8] for y in range(8)), glow)
            for shift in range(8)]


def wire() -> Tile:
    return outlined("""
        ....445443....
        ..4432112343..
        .431.4543.132.
        .42.431132.31.
        431.42..31.321
        42..41..21..31
        42..331221..21
        331..2110..221
        .32.......3210
        .2321...3321..
        ..122333210.45
        ....111002331.
    """, COPPER)


def lever() -> Tile:
    return outlined("""
        ........DC.
        .......DECB
        .......CCBA
        ......feBA.
        ......ec...
        .....fd....
        .....ec....
        ....fd.....
        ....ec.....
        ..66db54...
        6655115543.
        5444443332.
        2111111100.
    """, STONE, WOOD, RED)


def push_button() -> Tile:
    return outlined("""
        7777777776
        7555555553
        75feeeed33
        75eddddb23
        75eddddb23
        75eddddb23
        75eddddb23
        75dbbbba23
        7532222223
        6333333332
    """, STONE, COPPER)


def pressure_plate() -> Tile:
    tile = frame(repeated("5565 5555 6554 5555", STONE), STONE, 7, 2, inset=1)
    return frame(frame(tile, COPPER, 2, 4, inset=4), STONE, 6, 4, inset=5)


def _signal_lamp(light: Ramp) -> Tile:
    """A coil behind glass, in a copper cage."""
    return drawn("""
        feeeeeeeeeeeeeed
        edccccccccccccdb
        ec001111111100cb
        ec011222222110cb
        ec112344443211cb
        ec123533335321cb
        ec123355553321cb
        ec123533335321cb
        ec123355553321cb
        ec123533335321cb
        ec112355553211cb
        ec111235532111cb
        ec011125521110cb
        ec0011cddc1100cb
        edccccccccccccdb
        dbbbbbbbbbbbbbba
    """, light, COPPER)


def signal_lamp() -> Tile:
    return _signal_lamp(SLATE[:5] + COPPER[1:2])


def signal_lamp_on() -> Tile:
    return _signal_lamp(FLAME)


def _bucket(inside: Ramp) -> Tile:
    return drawn("""
        ................
        ......2332......
        ....22....21....
        ...2........1...
        ...2.333333.1...
        ..235abbbba431..
        ..25bcdedccb41..
        ..245bccccb430..
        ..144555544320..
        ...1454333220...
        ...1454333210...
        ...1344332210...
        ....13432210....
        ....12322110....
        .....000000.....
    """, IRON, inside)


def bucket() -> Tile:
    return _bucket(BASALT)


def water_bucket() -> Tile:
    return _bucket(BLUE)


def lava_bucket() -> Tile:
    return _bucket(LAVA[2:])


def firestarter() -> Tile:
    """A steel striker, a flint, and the sparks between them."""
    return outlined("""
        .........E...
        ..3443.....C.
        .452231..D...
        451..21.F...D
        441....DFD...
        431.....E....
        431......fe..
        331..31.fgdc.
        .32342.ffddcb
        ..1110.eddccb
        ......eddccba
        ......dccbba.
        .......baaa..
    """, IRON, BASALT, FLAME)


def bow() -> Tile:
    return outlined("""
        .........45542
        ......455321f0
        ....453210.f..
        ...DC10...f...
        ..DCB....f....
        ..4BA...f.....
        .451...f......
        .430..f.......
        .41..f........
        431.f.........
        420f..........
        41f...........
        3f............
        10............
    """, WOOD, PALE, RED)


def arrow() -> Tile:
    return outlined("""
        ...........eff
        .........defec
        ..........edc.
        .........52cb.
        ........52..b.
        .......52.....
        ......52......
        .....52.......
        ..EE52........
        .EC52.........
        EC52D.........
        C52BD.........
        42BD..........
        ..A...........
    """, WOOD, IRON, RED[1:4] + PALE[4:6])
