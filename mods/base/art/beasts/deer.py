"""A slender deer. The stag has antlers, and the hind is dappled."""

from beasts.coats import Coat, Texel, below, fur, over, smooth
from beasts.colours import FLEECE, FLESH, HORN, INK, SOOT, TAN
from beasts.figure import Figure
from beasts.motion import grazer
from palette import Ramp

CLIPS = grazer(blocks=2.2, half_width=4, stoop=105, drop=3, adult=("antlers",))

_PALE = fur(FLEECE, 3, 0.05)
_TINES = (((1.5, 0, 0), (1, 4, 1)), ((1.5, 1, -2), (1, 1, 2)), ((2.5, 3, 0), (1, 1, 1)),
          ((3.5, 3, 0), (1, 5, 1)), ((3.5, 5, -2), (1, 1, 2)), ((3.5, 6, -2), (1, 1, 1)),
          ((5, 5, 0), (2, 1, 1)), ((5.5, 6, 0), (1, 3, 1)))


def _is_dapple(texel: Texel) -> bool:
    return texel.at[1] > 14 and texel.v % 2 == 1 and (texel.u + texel.v) % 4 == 0


def _nothing(_: Texel) -> tuple[Ramp, int]:
    return (), 0


def figure(stag: bool) -> Figure:
    deer = Figure(k=INK, p=FLESH[3], b=FLEECE[4], c=FLEECE[3])
    plain = fur(TAN, 2 if stag else 3, 0.1)
    hide = over(plain, _PALE, lambda texel: below(12)(texel) or (
        not stag and texel.face in ("side", "top") and _is_dapple(texel)))
    body = deer.bone("body", "root", (0, 15, 0))
    body.box((0, 11, -7), (7, 7, 15), hide, back="....... ..bbb.. .bbbbb. .bbbbb. .cbbbc. ..ccc..")
    deer.bone("neck", "body", (0, 15.5, -5.5), (24, 0, 0)).box(
        (0, 14, -7.5), (4, 10, 4), plain, -0.1, front=".... .... .bb. bbbb .bb. .cc.")
    head = deer.bone("head", "neck", (0, 23, -5.5), (-20, 0, 0))
    head.box((0, 22, -9), (5, 4, 5), plain, side=".c... ckk.. ..... ccc..")
    head.box((0, 22, -12), (3, 2, 3), plain, 0.1, front="-k- ccc", side="... bcc",
             top="... ... .k.")
    antler: Coat = smooth(HORN, 3) if stag else _nothing
    antlers = deer.bone("antlers", "head", (0, 25, -6))
    for (x, y, z), size in _TINES:
        antlers.box((x, 26 + y, z - 6.5), size, antler).twin()
    deer.bone("left_ear", "head", (2.2, 25, -5), (0, -15, -32)).box(
        (3.9, 24, -5.3), (3, 2, 1), plain, front="..- pb-")
    deer.bone("tail", "body", (0, 17.5, 8), (40, 0, 0)).box(
        (0, 14.5, 7.5), (2, 3, 1), _PALE, back="-- -- ..")
    shank = over(plain, smooth(SOOT, 2), below(1))
    deer.bone("left_foreleg", "root", (2.3, 13, -5)).box((2.3, 0, -6), (2, 8, 2), shank, -0.2).box(
        (2.3, 7.5, -6.5), (2, 6, 3), plain, 0.05)
    deer.bone("left_hind_leg", "root", (2.4, 14, 5.5)).box(
        (2.4, 0, 5.7), (2, 9, 2), shank, -0.2).box((2.4, 8, 3.6), (3, 7, 4), plain)
    return deer.mirror()
