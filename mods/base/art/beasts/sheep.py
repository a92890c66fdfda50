"""A dark-faced sheep, in its fleece or shorn."""

from beasts.coats import below, fur, motif, over, smooth
from beasts.colours import EYE_WHITE, FLEECE, FLESH, INK, SOOT
from beasts.figure import Figure
from beasts.motion import grazer

CLIPS = grazer(blocks=1.3, half_width=6, stoop=62, drop=5)

_CURLS = motif(FLEECE, 3, "++.-.. +..-.. .--... -..++. -..+.. ....--")
_DARK = fur(SOOT, 4, 0.08)


def figure(woolly: bool) -> Figure:
    sheep = Figure(w=EYE_WHITE, k=INK, p=FLESH[1], n=SOOT[0])
    body = sheep.bone("body", "root", (0, 11, 0))
    if woolly:
        body.box((0, 6, -7), (12, 10, 15), _CURLS).box((0, 16, -6), (10, 1, 13), _CURLS)
        body.box((0, 7, -8), (10, 8, 1), _CURLS)
    else:
        body.box((0, 7, -7), (8, 7, 14), over(fur(FLEECE, 3, 0.3), fur(FLESH, 4), below(8.5, 2)))
    sheep.bone("neck", "body", (0, 13, -6)).box((0, 11, -9), (4, 5, 4), _CURLS, 0.2)
    head = sheep.bone("head", "neck", (0, 15, -8))
    head.box((0, 13, -13), (6, 6, 5), _DARK, front="...... ...... wk..kw ..++..",
             side="..... ..... w....")
    head.box((0, 13, -15), (4, 3, 2), smooth(SOOT, 5), front=".pp. .... -nn-", side=".. .. n-")
    head.box((0, 18, -13), (6, 2, 5), _CURLS, 0.4 if woolly else 0.05)
    sheep.bone("left_ear", "head", (3, 17, -10), (0, 0, 22)).box(
        (4.5, 15.5, -10.5), (3, 2, 1), _DARK, front="... pp.")
    sheep.bone("tail", "body", (0, 13.5, 7), (22, 0, 0)).box((0, 9.5, 6.5), (3, 4, 2), _CURLS)
    shank = over(_DARK, smooth(SOOT, 1), below(1))
    for name, z in (("left_foreleg", -4.5), ("left_hind_leg", 5)):
        leg = sheep.bone(name, "root", (2.8, 8, z)).box((2.8, 0, z - 1), (2, 8, 2), shank)
        leg.box((2.8, 4.5, z - 1.5), (3, 3, 3), _CURLS, 0.3 if woolly else -0.1)
    return sheep.mirror()
