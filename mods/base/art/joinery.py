"""Things made of wood."""

from canvas import Tile, drawn
from palette import BRICK, CLEAR, IRON, OAK_BARK, PINE_LEAF, PLASTER, SLATE, STRAW, WOOD
from patterns import frame, repeated


def parquet() -> Tile:
    """Pairs of boards, woven."""
    across = "65556552 54433441 43444331 11111111 55655542 44443341 33344431 11111110"
    down = " ".join("".join(column) for column in zip(*across.split()))
    tile = Tile()
    for at in ((0, 0), (8, 8)):
        tile.stamp(across, WOOD, at=at)
    for at in ((8, 0), (0, 8)):
        tile.stamp(down, WOOD[:1] + WOOD[1:2] * 2 + WOOD[2:], at=at)
    return tile


def bookshelf() -> Tile:
    tile = Tile(OAK_BARK[0])
    tall, short, thin = "21 dc 21 21 21 10", "21 dc 21 21 10", "2 2 2 2 1"
    red, blue, green, tan = BRICK, SLATE[2:], PINE_LEAF[2:], WOOD[1:]
    books = ((tall, red, 1, 1), (short, green, 3, 2), (tall, blue, 5, 1), (thin, PLASTER, 7, 2),
             ("21.. 21.. .21. .21. ..10", red, 8, 2), (tall, tan, 13, 1), (short, blue, 1, 10),
             (tall, tan, 3, 9), (tall, green, 5, 9), (short, red, 7, 10), (thin, PLASTER, 14, 10),
             ("2d22 1111", blue, 10, 11), ("22d2 1111", red, 10, 13))
    for grid, cover, x, y in books:
        tile.stamp(grid, cover, STRAW[1:], at=(x, y))
    tile.stamp("5555655555556555 2222222222222222", WOOD, at=(0, 7))
    return frame(tile, WOOD, 4, 2)


def crate() -> Tile:
    return drawn("""
        6666666666666664
        6e44554444455e41
        6400000000005431
        6401321321254231
        6501321322542031
        6501321325420631
        6401321254201631
        6401322542021631
        6401325420321631
        6401254201321631
        6402542021321631
        6505420321321631
        6454201321321631
        6442066666666531
        6e33333223333e21
        4111111111111110
    """, WOOD, IRON[:1] * 4 + IRON[1:2])


def barrel() -> Tile:
    tile = repeated("""
        3321 4431 5431 5431 5431 5431 5441 6541 6541 5441 5431 5431 5431 4431 4321 3220
    """, WOOD)
    for y in (2, 11):
        tile.stamp("3343333433334333 1121111211112111 bbbabbbabbbabbba", IRON, WOOD, at=(0, y))
    return tile


def barrel_top() -> Tile:
    tile = repeated("5 4 3 1", WOOD)
    frame(frame(frame(tile, IRON, 3, 1), WOOD, 6, 3, inset=1), WOOD, 0, 2, inset=2)
    return tile.stamp(".00. 0650 0431 .11.", WOOD, at=(6, 6))


def door_top() -> Tile:
    return drawn("""
        6666666666666663
        6544554444455441
        6441111441111441
        cb31AAA53AAA5441
        ba31AAA53AAA5431
        6431AAA53AAA5431
        6444555445555441
        6431111331111441
        6531AAA53AAA5441
        6531AAA53AAA5431
        6431AAA53AAA5431
        6444666446666441
        6443344444334441
        6441111111111441
        6431543254326de1
        6431543254326bc1
    """, WOOD, IRON[1:], (CLEAR,))


def door_bottom() -> Tile:
    return drawn("""
        6431543254326ba1
        6531543254326431
        6531443254326441
        6444666666666441
        6443344445544431
        6441111111111431
        6431543254326441
        6431543244326441
        6531543254326441
        6531533254326431
        6431543254226431
        cb31543254326441
        ba31443254326441
        6444666666666441
        5333223333322331
        3111111111111110
    """, WOOD, IRON[1:])


def trapdoor() -> Tile:
    return drawn("""
        666cb666666cb663
        654ba455444ba441
        6411111441111541
        641AAAA53AAAA531
        651AAAA53AAAA531
        651AAAA53AAAA541
        641AAAA53AAAA541
        6445555445555441
        6431111331111431
        641AAAA53AAAA531
        641AAAA53AAAA541
        651AAAA53AAAA541
        641AAAA53AAAA531
        6446666dc6666431
        533322b33a333321
        3111111aa1111110
    """, WOOD, IRON[1:], (CLEAR,))


def ladder() -> Tile:
    return repeated("""
        ..42........42..
        .56555665555654.
        .23222332222321.
        ..10........10..
    """, WOOD)
