"""A stout pig with lop ears and muddy trotters, plain or spotted."""

from beasts.coats import below, blots, fur, over, smooth
from beasts.colours import EYE_WHITE, FLESH, INK, SOOT
from beasts.figure import Figure
from beasts.motion import grazer
from palette import DIRT

CLIPS = grazer(blocks=0.9, half_width=5.5, stoop=36, drop=1.5)

_SPOTS = blots(((5, 10, 3), 2.6), ((-5, 11, -2), 2.8), ((1, 14, 5), 2), ((-5, 7, 5), 1.8),
               ((4, 13, -4), 1.8), ((-3, 11, 8), 2), ((4, 12, -12), 2.2))


def figure(spotted: bool) -> Figure:
    pig = Figure(w=EYE_WHITE, k=INK, n=FLESH[0])
    skin = fur(FLESH, 3, 0.07)
    if spotted:
        skin = over(skin, fur(SOOT, 4), _SPOTS)
    body = pig.bone("body", "root", (0, 8, 0)).box((0, 4, -7), (11, 9, 15), skin)
    body.box((0, 13, -6), (9, 1, 12), skin)
    pig.bone("neck", "body", (0, 9, -6))
    head = pig.bone("head", "neck", (0, 9, -7))
    head.box((0, 5, -12), (8, 7, 6), skin, side="...... ...... w..... ...... ...... --....",
             front="........ ........ wk....kw ........ +......+")
    head.box((0, 5.8, -14), (4, 3, 2), smooth(FLESH, 2), 0.1, front="+++. n++n ++++")
    pig.bone("left_ear", "head", (3, 12, -9.5), (-24, -18, 24)).box(
        (3.3, 11.6, -13), (3, 1, 4), smooth(FLESH, 2), top="... ... ... _..")
    pig.bone("tail", "body", (0, 11, 8)).box(
        (0, 9.5, 8), (0, 4, 4), smooth(FLESH, 2), side="_.._ _._. .... _.__")
    trotter = over(over(skin, fur(DIRT, 4), below(1, 2)), smooth(DIRT, 1), below(1))
    for name, z in (("left_foreleg", -4.5), ("left_hind_leg", 5.5)):
        pig.bone(name, "root", (3.4, 5, z)).box((3.4, 0, z - 1.5), (3, 5, 3), trotter)
    return pig.mirror()
