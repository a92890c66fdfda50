"""A horned cow, red or black, with white patches."""

from beasts.coats import below, blots, fur, over, smooth
from beasts.colours import CHESTNUT, EYE_WHITE, FLEECE, FLESH, HORN, INK, SOOT
from beasts.figure import Figure
from beasts.motion import grazer
from palette import Ramp

CLIPS = grazer(blocks=1.6, half_width=6, stoop=60, drop=7, adult=("horns", "udder"))
HIDES = ((CHESTNUT, 1), (SOOT, -1))

_WHITE = fur(FLEECE, 4, 0.08)


def figure(ramp: Ramp, side: int) -> Figure:
    """`side` says which way round the patches lie."""
    cow = Figure(w=EYE_WHITE, k=INK, n=FLESH[0], p=FLESH[2], b=FLEECE[4], c=FLEECE[3])
    plain = fur(ramp, 3)
    hide = over(plain, _WHITE, blots(
        ((6 * side, 17, -3), 4.2), ((3 * side, 20, -2), 3.5), ((-6 * side, 13, 3), 4.5),
        ((6 * side, 11, 6), 3), ((-4 * side, 20, 7), 3.4), ((-6 * side, 17, -6), 2.2),
        ((0, 9, -8), 4)))
    body = cow.bone("body", "root", (0, 14, 0)).box((0, 9, -9), (12, 11, 19), hide)
    body.box((0, 20, -8), (8, 1, 6), hide)
    udder = cow.bone("udder", "body", (0, 9, 4)).box((0, 7, 2), (5, 2, 5), smooth(FLESH, 4))
    for z in (2.5, 5.5):
        udder.box((1.5, 6, z), (1, 1, 1), smooth(FLESH, 3)).twin()
    cow.bone("neck", "body", (0, 17, -8)).box((0, 13, -11), (6, 7, 4), plain)
    head = cow.bone("head", "neck", (0, 18, -10))
    head.box((0, 15, -16), (8, 8, 6), plain, side="...... ...... ...... w..... w.....",
             front="..bbbb.. ...bb... --.bb.-- wk.bb.kw wk.cb.kw ..bbbb..",
             top="........ ........ ........ ...bb... ...bbc.. ..bbbb..")
    head.box((0, 14.5, -18), (6, 4, 3), smooth(FLESH, 3), front="...... .n..n. ...... .----.")
    horns = cow.bone("horns", "head", (0, 21, -13))
    horns.box((5, 21.5, -13.5), (2, 1, 1), smooth(HORN, 3), 0.25).twin()
    horns.box((6, 22, -13.5), (1, 3, 1), smooth(HORN, 4), 0.05).twin()
    cow.bone("left_ear", "head", (4, 20, -12), (0, 0, 18)).box(
        (5.5, 18.5, -12.5), (3, 2, 1), plain, front="... pp.")
    tail = cow.bone("tail", "body", (0, 19, 10), (8, 0, 0)).box((0, 11, 10), (1, 8, 1), plain)
    tail.box((0, 8, 9.5), (2, 3, 2), _WHITE)
    shank = over(over(plain, _WHITE, below(3, 2)), smooth(HORN, 1), below(1))
    for name, z in (("left_foreleg", -6), ("left_hind_leg", 7.5)):
        leg = cow.bone(name, "root", (3.7, 10, z)).box((3.7, 0, z - 1.5), (3, 6, 3), shank)
        leg.box((3.7, 6, z - 2), (4, 5, 4), plain)
    return cow.mirror()
