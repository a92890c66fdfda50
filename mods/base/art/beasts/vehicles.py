"""A rowing boat and a lift, which are built of boxes as the creatures are."""

from beasts.coats import Coat, Texel, plated
from beasts.colours import GLOWING
from beasts.figure import Figure
from beasts.motion import REST, Clips, held, keys, looped, once, stride, turned, wave
from palette import COPPER, FLAME, OAK_BARK, RED, WOOD, Ramp, with_alpha

_STROKE = 6  # Blocks for each pull on the oars.
_STRUCK: Clips = {
    "hurt": once(0.4, turned(root=keys((0, REST), (0.1, (0, 0, 5)), (0.25, (0, 0, -3)),
                                       (0.4, REST)))),
    "die": held(0.2, {"root": {"scale": keys((0, (1, 1, 1)), (0.2, REST))}}),
}
BOAT_CLIPS: Clips = _STRUCK | {
    "idle": looped(turned(hull=(wave(0.6, 4.7), 0, wave(1, 3.4)))),
    "walk": looped(turned(
        hull=(stride(0.7, _STROKE, about=-1), 0, 0),
        left_oar=(0, stride(32, _STROKE), stride(11, _STROKE, 270, about=8)),
        right_oar=(0, stride(-32, _STROKE), stride(-11, _STROKE, 270, about=-8)))),
}
LIFT_CLIPS: Clips = _STRUCK | {
    "idle": looped(turned(rotor=(0, "query.life_time * 60", 0))),
}


def _boards(ramp: Ramp, tone: int) -> Coat:
    """Strakes along the sides, and planks from end to end on top."""
    def coat(texel: Texel) -> tuple[Ramp, int]:
        across = texel.at[1] if texel.upright else texel.at[0]
        grain = texel.chance((4, 1, 4) if texel.upright else (1, 1, 5))
        seam, lit = int(across // 1) % 3 == 0, int(across // 1) % 3 == 2
        return ramp, tone - 2 * seam + (lit and grain > 0.4) - (grain < 0.2)
    return coat


def _grained(ramp: Ramp, tone: int) -> Coat:
    return lambda texel: (ramp, tone + (texel.face == "top") - (texel.chance((3, 1, 3)) < 0.3))


def boat() -> Figure:
    figure = Figure()
    strakes, trim, bench = _boards(WOOD, 3), _grained(OAK_BARK, 3), _grained(WOOD, 5)
    hull = figure.bone("hull", "root", (0, 2, 0)).box((0, 0, -8), (16, 3, 22), _boards(WOOD, 2))
    for step, width in enumerate((15, 11, 7, 3)):
        hull.box((0, 0, -11 - 3 * step), (width, 3, 3), _boards(WOOD, 2))
    hull.box((9, 1, -8), (2, 7, 22), strakes).twin().box((9.5, 8, -8), (3, 1, 22), trim).twin()
    hull.box((0, 1, 14), (20, 7, 2), strakes).box((0, 8, 14), (22, 1, 3), trim)
    hull.box((0, 0, -21.5), (2, 12, 3), trim, 0.1).box((0, 11, -23), (2, 2, 3), trim, 0.2)
    hull.box((0, 5, 7), (16, 1, 5), bench).box((0, 5, -5.5), (16, 1, 5), bench)
    hull.box((10, 9, -8), (1, 2, 2), plated(COPPER, 3)).twin()
    bow = figure.bone("left_bow", "hull", (9, 0, -7.5), (0, 35, 0))
    bow.box((9, 1, -22.5), (2, 7, 15), strakes, -0.02).box((9.5, 8, -22.5), (3, 1, 15), trim, -0.02)
    oar = figure.bone("left_oar", "hull", (10, 10.5, -7), (0, 12, 22))
    oar.box((12, 10, -7.5), (18, 1, 1), bench).box((24, 8.5, -7.5), (6, 4, 1), bench, -0.1)
    oar.box((27.4, 8.5, -7.5), (1, 4, 1), _grained(RED, 2), -0.08)
    return figure.mirror()


def lift() -> Figure:
    figure = Figure()
    glow = tuple(with_alpha(colour, GLOWING) for colour in FLAME)
    metal, post = plated(COPPER, 2), _grained(OAK_BARK, 3)
    deck = figure.bone("deck", "root", (0, 0, 0)).box((0, 1, -13), (26, 3, 26), _boards(WOOD, 4))
    for z in (-15, 13):
        deck.box((0, 0, z), (26, 4, 2), metal)
        deck.box((14, 4, z), (2, 10, 2), post, -0.2).twin()
        deck.box((14, 13, z), (2, 1, 2), metal, 0.3).twin()
        deck.box((14, 14.3, z), (2, 3, 2), plated(glow, 3)).twin()
        deck.box((14, 17.3, z), (2, 1, 2), metal, 0.3).twin()
    deck.box((14, 0, -15), (2, 4, 30), metal).twin()
    rotor = figure.bone("rotor", "deck", (0, 0, 0)).box((0, -1, -5), (10, 2, 10), metal)
    rotor.box((0, -3, -2), (4, 2, 4), plated(glow, 3))
    return figure
