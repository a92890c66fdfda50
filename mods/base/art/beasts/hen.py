"""A hen, russet or white, whose head bobs as she walks."""

from beasts.coats import motif, smooth
from beasts.colours import FLEECE, INK, RUSSET, SHROUD
from beasts.figure import Figure
from beasts.motion import (REST, Clips, childlike, keel_over, keys, looped, moved, once, stride,
                           turned, twitch, wave)
from palette import GOLD, RED, Ramp

PLUMAGES = ((RUSSET, SHROUD, 3), (FLEECE, FLEECE, 4))

CLIPS: Clips = {
    "living": childlike("comb"),
    "idle": looped(turned(neck=(wave(3, 2.3), 0, twitch(22, 3.1)), tail=(twitch(14, 2.6), 0, 0),
                          left_wing=(0, 0, twitch(-35, 7)), right_wing=(0, 0, twitch(35, 7)))),
    "walk": looped(turned(left_leg=(stride(40, 0.7), 0, 0), right_leg=(stride(-40, 0.7), 0, 0),
                          body=(4, 0, stride(5, 0.7)), tail=(0, stride(10, 0.7), 0)),
                   moved(neck=(0, 0, stride(0.7, 0.35)))),
    "eat": looped(turned(body=(32, 0, 0), neck=(wave(22, 0.4, about=52), 0, 0))),
    "swim": looped(turned(left_wing=(0, 0, wave(35, 0.25, about=-45)),
                          right_wing=(0, 0, wave(-35, 0.25, about=45)))),
    "hurt": once(0.5, turned(neck=keys((0, REST), (0.1, (-25, 0, 0)), (0.5, REST)), **{
        wing: keys(*((beat / 12, (0, 0, side * 80 * (beat % 2))) for beat in range(7)))
        for wing, side in (("left_wing", -1), ("right_wing", 1))})),
    "die": keel_over(3, right_wing=(0, 0, 50), neck=(-30, 0, 0), left_leg=(-30, 0, 0)),
}


def figure(ramp: Ramp, tail: Ramp, tone: int) -> Figure:
    hen = Figure(k=INK)
    feathers = motif(ramp, tone, ".+.. -.-. ...+ .-.-")
    hackles, red, yellow = smooth(ramp, tone + 1), smooth(RED, 2), smooth(GOLD, 2)
    body = hen.bone("body", "root", (0, 5, 0)).box((0, 3, -3), (5, 5, 7), feathers)
    body.box((0, 4, -4), (4, 3, 1), feathers)
    hen.bone("neck", "body", (0, 7, -2.5)).box((0, 6.5, -4), (3, 3, 3), hackles, -0.1)
    head = hen.bone("head", "neck", (0, 9, -2.5))
    head.box((0, 9, -4.3), (3, 3, 3), hackles, side="... .k. ...")
    head.box((0, 9.7, -6), (1, 1, 2), yellow, 0.1)
    comb = hen.bone("comb", "head", (0, 10, -3)).box((0, 8, -5.1), (1, 2, 1), red, -0.05)
    comb.box((0, 11.6, -4.8), (1, 2, 3), red, side="._. ...", top=". _ .")
    hen.bone("tail", "body", (0, 7, 3), (42, 0, 0)).box(
        (0, 5.5, 3), (3, 3, 3), feathers).box(
        (0, 5, 4.5), (1, 4, 4), motif(tail, 3, "++.. .... --.. ...."))
    hen.bone("left_wing", "body", (2.5, 7.5, 0)).box(
        (3, 4.5, -2), (1, 3, 5), smooth(ramp, tone), side="..... .-.-. -----")
    leg = hen.bone("left_leg", "root", (1.2, 3.5, 0.5)).box((1.2, 0, 0), (1, 4, 1), yellow, -0.1)
    leg.box((1.2, 0.1, -1.5), (3, 0, 3), yellow, top="_._ ... ._.", bottom="_._ ... ._.")
    return hen.mirror()
