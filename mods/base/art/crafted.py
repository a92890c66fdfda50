"""Glass, lights, cloth and plaster."""

from canvas import Tile, drawn
from palette import (BRONZE, FLAME, GLASS, GLOW, IRON, OAK_BARK, PALE, PLASTER, RED, STRAW,
                     WOOD, with_alpha)
from patterns import frame, repeated, scatter, spread


def glass() -> Tile:
    return drawn("""
        3332222222222221
        3..............1
        3....3.........1
        2...3..2.......1
        2..3..2........1
        2.2..2.........1
        2...2..........1
        2..............1
        2..............1
        2..............1
        2..............0
        2...........2..0
        2..........2...0
        2.........2....0
        1..............0
        1111111111000000
    """, GLASS)


def parts__stained_glass() -> Tile:
    """A leaded lozenge. The panes let through more than the lead does."""
    panes = tuple(with_alpha(colour, 170) for colour in PALE)
    lead = tuple(with_alpha(colour, 225) for colour in PALE)
    return drawn("""
        dccccccccccccccb
        c66544b66b44444a
        c6544b6555b4443a
        c544b655555b443a
        c44b65565555b43a
        c4b6556555555b3a
        cb655655555554ba
        c65555555555554a
        c55555555555544a
        cb555555556544ba
        c4b5555556544b3a
        c44b55555544b43a
        c444b555544b443a
        c4444b5444b4433a
        c43333b44b33333a
        baaaaaaaaaaaaaaa
    """, panes, lead)


def pane_edge() -> Tile:
    return repeated("21", GLASS)


def iron_bars() -> Tile:
    tile = repeated(".42.", IRON)
    for y in (2, 12):
        tile.stamp("4544454445444544 1211121112111211", IRON, at=(0, y))
    return tile


def lamp() -> Tile:
    """Nine panes, for the game's name."""
    return drawn("""
        ddddccccccccccdb
        d0112c2332c2110a
        d1223c3443c3221a
        c1233d4444d3321a
        c2334d4554d4332a
        cccdddddddddccca
        c2344d4554d4432a
        c3445d5555d5443a
        c3445d5555d5443a
        c2344d4554d4432a
        ccccddddddddccca
        c2334d4554d4332a
        c1233d4444d3321a
        c1223c3443c3221a
        d0112c2332c2110a
        baaaaaaaaaaaaaaa
    """, FLAME, BRONZE)


def paper_lantern() -> Tile:
    """Paper over hoops, brightest where the flame stands behind it."""
    return drawn("""
        CDDDDDDDDDDDDDCB
        bccccddddddccccb
        d01122222222110d
        0122333333332210
        d00112222221100d
        1223344444433221
        1233445555443321
        0112233443322110
        1233455555543321
        1233445555443321
        0011223333221100
        0122334444332210
        0112233333322110
        dd001111111100dd
        bccccddddddccccb
        BBBBBBBBBBBBBBBA
    """, FLAME, RED, OAK_BARK)


def paper_lantern_top() -> Tile:
    tile = Tile(FLAME[5])
    frame(frame(tile, OAK_BARK, 3, 1), RED, 3, 2, inset=1)
    for inset, step in ((2, 1), (3, 2), (4, 3), (6, 4)):
        frame(tile, FLAME, step, step, inset)
    return frame(tile, OAK_BARK, 4, 2, inset=5)


def tide_lamp() -> Tile:
    """A porthole on cold light."""
    return drawn("""
        eddddddddddddddc
        dfcccdeeeedcccfb
        dccde222222dccbb
        dcd2233333322cbb
        dce2345544332cbb
        dd235665544332cb
        de235666554432db
        de234566554432db
        de234555554432db
        de234455544332db
        dd233444443322cb
        dcd2333333322dbb
        dcc2223333222cbb
        dcccd222222dccbb
        dfbbbcddddcbbbfb
        cbbbbbbbbbbbbbba
    """, GLOW, IRON)


def torch() -> Tile:
    """The torch's model maps exactly this strip of the tile."""
    return Tile().stamp("fe dc 10 42 53 42 42 32 31 21", WOOD, FLAME, at=(7, 6))


def wool() -> Tile:
    """Knitted in columns of stitches."""
    return repeated("6325 5643 4543 2432", PALE)


def plaster() -> Tile:
    """The sweeps of a trowel."""
    sweeps = ("..555. .5...3 5...3.", "555.. ...55 .333.", "55. .33")
    return scatter(Tile(PLASTER[4]), sweeps, spread(9, 6), PLASTER)


def timber_frame() -> Tile:
    """Posts and beams, braced from corner to corner."""
    return plaster().stamp("""
        5444344445443442
        4bbbbbbbbbbbb431
        4c..........4321
        4c.........432b2
        3c........432c.2
        4c.......432c..1
        4c......532c...2
        4c.....432c....2
        5c....432c.....2
        4c...432c......1
        4c..532c.......2
        3c.432c........2
        4c432c.........2
        4432c..........1
        432c...........2
        2221222122212221
    """, OAK_BARK, PLASTER)


def thatch() -> Tile:
    """Courses of reed, each shading the one below."""
    return drawn("""
        1210121101211021
        2321232212322132
        3432343323433243
        4533453434534354
        4543454435544354
        5544554545645455
        5635564546535465
        3524253425323542
        0121102112101211
        1232213223212322
        2343324334323433
        3453435445334534
        3554435445434544
        4564545555445545
        4653546556355645
        2532354235242534
    """, STRAW)
