"""The bone archer: a skeleton in a rotten hood, with a longbow and a quiver."""

from beasts.coats import fur, smooth, torn
from beasts.colours import BONE, INK, RAGS, SHROUD, glowing
from beasts.figure import Figure
from beasts.motion import (REST, Clips, flinch, held, keys, looped, moved, once, reaching, stride,
                           turned, twitch, wave)
from palette import GLOW, LINEN, RED, WHITTLED

_PACE = 1.9

CLIPS: Clips = {
    "idle": looped(turned(body=(wave(1.5, 3.4), 0, 0), jaw=(twitch(18, 2.3), 0, 0),
                          cloak=(wave(3, 2.2), 0, 0), right_arm=(wave(3, 3.4), 0, 3))),
    "walk": looped(turned(left_leg=(stride(34, _PACE), 0, 0), right_leg=(stride(-34, _PACE), 0, 0),
                          left_arm=(stride(-8, _PACE), 0, 0), right_arm=(stride(16, _PACE), 0, 0),
                          cloak=(stride(6, _PACE / 2, about=16), 0, 0),
                          jaw=(stride(6, _PACE / 2, about=6), 0, 0))),
    "aim": looped(turned(body=(0, 38, 0), head=(0, -38, 0), left_arm=(-68, -34, 0),
                         bow=(22, 0, 0), right_arm=(wave(1, 0.2, about=-86), -62, 0))),
    "attack": once(0.6, turned(
        right_arm=keys((0, REST), (0.06, (0, 45, 0)), (0.3, (-70, 50, 0)), (0.6, REST)),
        left_arm=keys((0, REST), (0.06, (-9, 0, 0)), (0.3, REST)),
        jaw=keys((0, REST), (0.1, (22, 0, 0)), (0.4, REST)))),
    "hurt": flinch(body=(-14, -12, 0), head=(-12, 0, 14), jaw=(28, 0, 0)),
    # It falls to pieces.
    "die": held(0.7, turned(**reaching(
        0.45, body=(-88, 0, 12), left_leg=(-88, -35, 0), right_leg=(-88, 50, 0), head=(70, 40, 0),
        left_arm=(22, 0, -70), right_arm=(0, 0, 55), bow=(0, 90, 0), jaw=(30, 0, 0))),
        moved(**reaching(0.45, body=(0, -10.5, -3), left_leg=(1, -12, -2), right_leg=(-2, -12, -3),
                         left_arm=(2, 0, 0), right_arm=(-3, 0, 0)),
              head=keys((0.2, REST), (0.5, (3, 3, -3)), (0.7, (5, 5, 1))))),
}


def _bow(archer: Figure) -> None:
    """It is modelled as if the arm hung straight down, and so lies along z."""
    wood = fur(WHITTLED, 2, 0.3)
    bow = archer.bone("bow", "left_arm", (5, 12, 0), (-22, 0, 0))
    bow.box((5, 11, -3), (1, 1, 6), wood, 0.15, side="..gg..", bottom=". . g g . .")
    bow.box((5, 14.7, -10), (1, 1, 20), smooth(LINEN, 4), -0.38)
    for name, way in (("upper_limb", -1), ("lower_limb", 1)):
        archer.bone(name, "bow", (5, 11.5, 3 * way), (28 * way, 0, 0)).box(
            (5, 11, 7 * way - 4), (1, 1, 8), wood)


def figure() -> Figure:
    archer = Figure(k=INK, e=glowing(GLOW[5]), g=RAGS[1], s=RAGS[3], d=BONE[0], r=RED[1])
    bone, cloth = fur(BONE, 3, 0.1), fur(SHROUD, 3, 0.35)
    body = archer.bone("body", "root", (0, 13, 0))
    body.box((0, 12, -1.5), (6, 2, 3), bone, front="...... _-..-_")
    body.box((0, 14, 0), (1, 10, 1), bone)
    body.box((0, 16, -2), (7, 7, 4), bone, side=".... ____ .... ____ .... ____ _...",
             front="....... ___.___ ....... ___.___ ....... _______ ..___..",
             back="....... ___.___ ....... ___.___ ....... ___.___ .......",
             bottom="_______ " * 4)
    body.box((0, 21, -2.5), (11, 3, 5), torn(cloth, 2), 0.2,
             front="....-s-.... ....___.... ..._____...")
    archer.bone("cloak", "body", (0, 23, 2.6), (5, 0, 0)).box(
        (0, 8, 2.6), (9, 15, 0), torn(cloth, 6))
    archer.bone("quiver", "cloak", (0, 20, 3), (0, 0, -24)).box(
        (0, 15, 2.8), (3, 9, 2), fur(RAGS, 3), back="+++ ... ggg ... ... ... ggg").box(
        (0, 24, 3.8), (3, 4, 0), bone, front="r_r r_r .r. ._.", back="r_r r_r .r. ._.")
    head = archer.bone("head", "body", (0, 24, 0))
    head.box((0, 25, -3.2), (6, 5, 6), bone, side="...... ...... ...... .--... ..dd..",
             front="...... kk..kk ke..ek ..dd.. +-++-+")
    head.box((0, 24, -3.5), (7, 7, 7), cloth, 0.25, bottom="_______ " * 7,
             front="+++++++ +_____+ _______ _______ _______ _______ _______",
             side="....... ....... ....... ....... _...... _...... __.....")
    head.box((0, 27, 3.5), (3, 3, 2), cloth)
    archer.bone("jaw", "head", (0, 25, 1)).box((0, 23.8, -3), (4, 1, 4), bone, front="-++-")
    archer.bone("left_arm", "body", (5, 22, 0)).box(
        (5, 13, -1), (2, 10, 2), bone, -0.3).box((5, 17, -1), (2, 1, 2), bone, 0.05).box(
        (5, 11, -1), (2, 2, 2), bone)
    archer.bone("left_leg", "root", (2, 13, 0)).box((2, 0, -1), (2, 13, 2), bone, -0.25).box(
        (2, 6, -1.2), (2, 2, 2), bone, 0.1).box((2, 0, -3), (2, 1, 4), bone)
    archer.mirror()
    next(bone for bone in archer.bones if bone.name == "left_arm").turn = (-22, 0, 0)
    _bow(archer)
    return archer
