"""What the engine draws the HUD's gauges with, and the cracks in a block that is being dug."""

from canvas import Tile, cells, drawn
from palette import Ramp


def _ramp(*colours: int) -> Ramp:
    return tuple((colour >> 16, colour >> 8 & 255, colour & 255, 255) for colour in colours)


_EDGE = 0x2A1418
_CRACK = _ramp(0x484444, 0xFFFFFF)

# Each mark is the stage at which that pixel gives way.
_FRACTURE = """
    ....4......5..4.
    5...3.....4..4..
    .44..3....3.3...
    ...3.2...5.2...5
    5...22.....2..4.
    ..4...1...1.33..
    .4.33..0.01.....
    5....2.00....5..
    .....110.0..4...
    .5.22...0.1123..
    ..3..5..1.....34
    43...4..1.4.....
    ..4...32.2.45...
    ..5..3...2...5..
    ....4.....3.....
    ....5.....34....
"""


def _cracked(stage: int) -> Tile:
    broken = {(x, y) for x, y, mark in cells(_FRACTURE) if int(mark) <= stage}
    tile = Tile()
    for x, y in broken:
        if y < 15 and (x + y) % 3:
            tile.put(x, y + 1, _CRACK[1])  # The lower lip catches the light.
    for x, y in broken:
        tile.put(x, y, _CRACK[0])
    return tile


def trimmings__white() -> Tile:
    return Tile(_CRACK[1])


def trimmings__heart() -> Tile:
    return drawn("""
        .000.000.
        033202220
        034222210
        022222210
        022222110
        .0222110.
        ..02110..
        ...010...
        ....0....
    """, _ramp(_EDGE, 0xB0202E, 0xEC3C44, 0xFF8C84, 0xFFE8DC))


def trimmings__food() -> Tile:
    return drawn("""
        .........
        ..00000..
        .0333330.
        034343420
        024242420
        022222220
        012222110
        .0111110.
        ..00000..
    """, _ramp(_EDGE, 0xA05C24, 0xD48C38, 0xEEB456, 0xFFECBC))


def trimmings__armour() -> Tile:
    return drawn("""
        .0000000.
        044332220
        043332210
        033332210
        033332210
        .0332210.
        .0232110.
        ..02110..
        ...000...
    """, _ramp(0x1C1C2A, 0x707C94, 0x9CA8BC, 0xD0D8E4, 0xFFFFFF))


def trimmings__breath() -> Tile:
    return drawn("""
        ..00000..
        .0222220.
        024422220
        024222210
        022222210
        022222310
        012223310
        .0111110.
        ..00000..
    """, _ramp(0x16305C, 0x3C84D4, 0x6CB8F4, 0xB0E0FF, 0xFFFFFF))


def trimmings__crack_0() -> Tile:
    return _cracked(0)


def trimmings__crack_1() -> Tile:
    return _cracked(1)


def trimmings__crack_2() -> Tile:
    return _cracked(2)


def trimmings__crack_3() -> Tile:
    return _cracked(3)


def trimmings__crack_4() -> Tile:
    return _cracked(4)


def trimmings__crack_5() -> Tile:
    return _cracked(5)
