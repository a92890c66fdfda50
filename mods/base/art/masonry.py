"""Stone and clay that have been cut, fired and laid."""

from canvas import Tile, drawn
from palette import (BASALT, BRICK, DRY_DIRT, LIMESTONE, MARBLE, MORTAR, MOSS, SAND, SLATE, STONE,
                     STRAW)
from patterns import frame, lettered, paving, repeated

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


def cobblestone() -> Tile:
    return paving(lettered(_COBBLES), STONE, (5, 4, 5, 4, 4, 5, 4, 4, 3, 5))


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


def parts__cracks() -> Tile:
    return drawn("""
        ....1...........
        ....16..........
        .....16.......1.
        .....016.....16.
        ....16.11....0..
        ...16...6...16..
        ..101...........
        ................
        ...........01...
        ...........16...
        1.........16....
        61......1106....
        .0.....16..16...
        ......16....1...
        ......0.....01..
        ................
    """, STONE)


def parts__moss() -> Tile:
    """Cushions that creep along the joints of whatever lies beneath."""
    return drawn("""
        4332.....2.34454
        32.2.........332
        2.............2.
        ..............2.
        ......45........
        .....4554.......
        ..44543443......
        .3433432332234..
        ..22.332..2.....
        ..2...32........
        ......2.........
        ................
        ............45..
        5..........45445
        44...34...443344
        33344332.4332333
    """, MOSS)


def carved_stone() -> Tile:
    """A key that winds in to the centre."""
    return drawn("""
        7666666666666651
        6544444444444431
        6411111111111431
        6416666666662531
        6416444444431531
        6416411111431531
        6416416662531531
        6416416431531531
        6416416411531531
        6416416466431531
        6416415333321531
        6416411111111531
        6416466666666431
        6425444444444431
        5333333333333321
        1111111111111110
    """, STONE)


def smooth_stone() -> Tile:
    tile = Tile(STONE[5])
    for at in ((3, 3), (9, 5), (4, 9), (10, 10)):
        tile.stamp("..6 .64 64.", STONE, at=at)
    return frame(frame(tile, STONE, 7, 2), STONE, 6, 4, inset=1)


def flagstones() -> Tile:
    return paving(lettered("""
        aaaaaaaaabbbbbba
        aaaaaaaaabbbbbba
        aaaaaaaaabbbbbba
        aaaaaaaaabbbbbba
        aaaaaaaaacccccca
        aaaaaaaaacccccca
        dddeeeeeeccccccd
        dddeeeeeeccccccd
        dddeeeeeeccccccd
        dddeeeeeeccccccd
        dddeeeeeefffdddd
        dddeeeeeefffdddd
        ggggggffffffgggg
        ggggggffffffgggg
        ggggggffffffgggg
        ggggggfffbbbbbbg
    """), LIMESTONE, (4, 3, 4, 3, 3, 4, 3), joint=0)


def bricks() -> Tile:
    faces = ("5444443 4333332 2222221", "4454443 3333232 2222121", "5544433 4332332 2222221")
    courses = (((0, 0), (1, 0)), ((2, 0), (0, -1)), ((1, 0), (2, 1)), ((0, 0), (2, 0)))
    tile = Tile(MORTAR[1])
    for row, course in enumerate(courses):
        for column, (face, lift) in enumerate(course):
            x, y = 2 + column * 8 + row % 2 * 4, row * 4
            tile.stamp(faces[face], BRICK, at=(x, y), lift=lift)
            tile.stamp(".......1 .......0 .......0 21111111", MORTAR, at=(x, y))
    return tile


def sandstone_bricks() -> Tile:
    return drawn("""
        6666665166556651
        5444443154444431
        5433443154443331
        5444553154444551
        4332222143322221
        1111111011111110
        6516665556666555
        4315444444334444
        2214332223333223
        1101111111111111
        6665166666551666
        4443154444431544
        3443153344431544
        4553154554431533
        2222143223321433
        1111011111110111
    """, SAND)


def carved_sandstone() -> Tile:
    """A sun between two friezes."""
    return drawn("""
        6666666666666665
        5151515151515152
        4333333333333332
        1111111111111111
        6555555115555553
        5441444664441443
        5446141111416443
        5444616665164443
        5111415444141113
        5666415443146663
        5444141111414443
        5441646666461443
        4336333113336332
        1111111111111111
        6252525252525253
        2222222222222221
    """, SAND)


def mud_bricks() -> Tile:
    """Rounded by hand, and bound with straw."""
    return drawn("""
        2566553035566520
        5444443154444431
        54ed443154433431
        2333321023322210
        1101111111110111
        5530256555303566
        4431544e44315444
        4431544443315334
        3210233322102333
        1111110111111110
        6655203556553025
        4444315444443154
        e44431544ed43154
        4433315444433153
        3222102332221023
        1110111111011111
    """, DRY_DIRT, STRAW)


def basalt_bricks() -> Tile:
    return repeated("""
        6655554155444430
        5444443143333320
        4333322032222210
        0000000000000000
        5541655565416555
        3431544334315443
        2220433232204332
        0000000000000000
    """, BASALT)


def marble_pillar() -> Tile:
    """Fluted drums."""
    return repeated("5246", MARBLE).stamp("6566656665666566 3233323332333233", MARBLE, at=(0, 14))


def marble_pillar_top() -> Tile:
    tile = Tile(MARBLE[5])
    frame(frame(tile, MARBLE, 6, 2), MARBLE, 2, 6, inset=2)
    return tile.stamp("""
        ..6665..
        .644443.
        64422442
        64255642
        64255642
        54466442
        .344442.
        ..2222..
    """, MARBLE, at=(4, 4))


def marble_tiles() -> Tile:
    """Veined squares, with a lozenge of slate where their corners meet."""
    tile = drawn("""
        6666666266666662
        6555354265555542
        6553554265555342
        6535554265533542
        6343554265355542
        6555354263555542
        6444444264444442
        2222222222222222
        6666666266666662
        6555554265355542
        6335554265535542
        6553354265534342
        6555534265355542
        6555554265555542
        6444444264444442
        2222222222222222
    """, MARBLE)
    for at in ((6, 6), (14, 14)):
        tile.stamp(".6. 654 .3.", SLATE, at=at)
    return tile


def slate_tiles() -> Tile:
    """Small slates, each course shading the next."""
    tile = Tile()
    for row, lifts in enumerate(((0, 1, 0, 0), (0, 0, 0, 1), (1, 0, 0, 0), (0, 0, 1, 0))):
        for column, lift in enumerate(lifts):
            at = (column * 4 + row % 2 * 2, row * 4)
            tile.stamp("1110 ...1 ...1 ...1", SLATE, at=at)
            tile.stamp("... 333 443 554", SLATE, at=at, lift=lift)
    return tile


def roof_tiles() -> Tile:
    """Half-round tiles that lap downhill."""
    tile = Tile()
    for column, lifts in enumerate(((0, 0), (0, -1), (0, 0), (-1, 0))):
        for row, lift in enumerate(lifts):
            at = (column * 4, row * 8)
            tile.stamp("1110 2321 3421 3431 4431 4531 4532 2542", BRICK, at=at)
            tile.stamp("... ... 342 343 443 453 453 .54", BRICK, at=at, lift=lift)
    return tile
