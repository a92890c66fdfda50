"""Natural rock and masonry."""

from canvas import SIZE, Tile, cells, drawn, shade
from palette import CLAY, MORTAR, PEBBLE, SAND, STONE


def stone() -> Tile:
    """Shallow interlocking slabs, each lit along its top and shaded beneath."""
    return drawn("""
        4455554433444444
        4554444443255544
        3444444434555444
        3334443344444443
        5532223554444332
        5445555444333455
        4444544444455544
        4444444433454444
        3344444332444443
        4532233455543334
        5544555455444555
        4444444344444544
        4433444324444444
        3245533355334443
        4554444554452234
        4444444444445554
    """, STONE)


# One letter to a stone. The joints and the lighting follow from where the letters meet.
_COBBLES = """
    iaaaaabbbbbbiiii
    aaaaaaabbbbbiiii
    aaaaaaabbbbcccci
    aaaaaaabbbcccccc
    aaaaaaddddcccccc
    eaaaadddddcccccc
    eeeedddddddcccce
    eeeedddddddffeee
    eeeeddddddfffeee
    eeegggddffffffee
    eeggggggffffffee
    ejggggggffffffjj
    jjjgggggfffffjjj
    jjjgggggbbbbjjjj
    jjjjgggbbbbbjjjj
    jjjaaabbbbbbiiij
"""
_COBBLE_TONES = dict(zip("abcdefgij", (5, 4, 5, 4, 4, 5, 4, 3, 5)))


def cobblestone() -> Tile:
    owner = {(x, y): mark for x, y, mark in cells(_COBBLES)}

    def joint(x: int, y: int) -> bool:
        here, right, below = (owner[(x + dx) % SIZE, (y + dy) % SIZE]
                              for dx, dy in ((0, 0), (1, 0), (0, 1)))
        return here != right or here != below

    tile = Tile()
    for (x, y), mark in owner.items():
        if joint(x, y):
            step = 0 if joint(x - 1, y) and joint(x, y - 1) else 1
        else:
            lit = joint(x, y - 1) + joint(x - 1, y)
            shaded = joint(x, y + 1) + joint(x + 1, y)
            step = _COBBLE_TONES[mark] + lit - shaded
        tile.put(x, y, shade(STONE, step))
    return tile


def stone_bricks() -> Tile:
    return drawn("""
        6666666666516776
        5555445555316555
        5544444444316554
        4444444554316444
        4455444444315444
        4444444334215443
        3333223333214333
        1111111111101111
        6516776666666666
        5316555554455555
        4316554444444544
        4316444444334444
        3215444554444444
        4215434444444443
        3214333333322333
        1101111111111111
    """, STONE)


def bricks() -> Tile:
    faces = ("5444443 4333332 2222221", "4454443 3333232 2222121", "5544433 4332332 2222221")
    courses = (((0, 0), (1, 0)), ((2, 0), (0, -1)), ((1, 0), (2, 1)), ((0, 0), (2, 0)))
    tile = Tile(MORTAR[1])
    for row, course in enumerate(courses):
        for column, (face, lift) in enumerate(course):
            x, y = 2 + column * 8 + row % 2 * 4, row * 4
            tile.stamp(faces[face], CLAY, at=(x, y), lift=lift)
            tile.stamp(".......1 .......0 .......0 21111111", MORTAR, at=(x, y))
    return tile


def sandstone() -> Tile:
    """Wavering strata, so that a cliff reads as one bed and not as stacked blocks."""
    return drawn("""
        5566655555665555
        4455444444554444
        4444443344444444
        3344332233334433
        2233225522223322
        5522554455552255
        4455444444445544
        3444433444344443
        3333333333333333
        2221122333222122
        6655566222566566
        5444455665445445
        4444444554444444
        4334444444433344
        3223333443322233
        2552222332255522
    """, SAND)


def gravel() -> Tile:
    large, medium, small = ".65. 6543 5443 .22.", "65. 543 .32", "64 42"
    warm_large, warm_medium = ".fe. fedc eddc .bb.", ".ed edc cb."
    tile = Tile(STONE[2])
    pebbles = (
        (small, 4, 3), (small, 11, 4), (small, 0, 8), (small, 7, 11), (small, 14, 15),
        (small, 7, 0), (small, 3, 15), (small, 11, 11), (small, 15, 4),
        (large, 0, 0), (warm_medium, 4, 0), (warm_large, 9, 0), (medium, 13, 1),
        (warm_medium, 1, 4), (large, 6, 3), (warm_large, 12, 5), (medium, 3, 6),
        (warm_medium, 6, 7), (medium, 9, 7), (warm_large, 2, 9), (large, 13, 9),
        (medium, 0, 13), (large, 5, 12), (warm_medium, 9, 10), (medium, 9, 13),
        (warm_medium, 12, 13),
    )
    for grid, x, y in pebbles:
        tile.stamp(grid, STONE, PEBBLE, at=(x, y))
    return tile
