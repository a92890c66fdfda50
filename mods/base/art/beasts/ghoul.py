"""The ghoul: stooped and gaunt, with long claws and a jaw that hangs open."""

from beasts.coats import below, blots, fur, over, smooth, torn
from beasts.colours import BONE, INK, PALLOR, RAGS, SOOT, glowing
from beasts.figure import Figure
from beasts.motion import (REST, Clips, flinch, held, keys, looped, moved, once, reaching, stride,
                           turned, twitch, wave)
from palette import FLAME, RED

_PACE = 1.9

CLIPS: Clips = {
    "idle": looped(turned(chest=(wave(3, 2.6), 0, wave(2, 5.1)), jaw=(wave(7, 2.6, 60), 0, 0),
                          head=(0, 0, twitch(24, 4.7)), left_arm=(wave(5, 2.6, 40), 0, 0),
                          right_arm=(wave(5, 2.6, 100), 0, 0))),
    "walk": looped(turned(left_leg=(stride(34, _PACE), 0, 0), right_leg=(stride(-26, _PACE), 0, 0),
                          left_shin=(stride(16, _PACE, 270, 12), 0, 0),
                          right_shin=(stride(16, _PACE, 90, 12), 0, 0),
                          chest=(8, stride(9, _PACE), stride(6, _PACE, 90)), head=(-8, 0, 0),
                          jaw=(12, 0, 0), left_arm=(stride(-14, _PACE, about=-42), 0, 0),
                          right_arm=(stride(14, _PACE, about=-56), 0, 0)),
                   moved(body=(0, stride(0.5, _PACE / 2, 90, -0.4), 0))),
    "attack": once(0.55, turned(
        chest=keys((0, REST), (0.12, (-16, 14, 0)), (0.26, (22, -14, 0)), (0.55, REST)),
        jaw=keys((0, REST), (0.12, (35, 0, 0)), (0.3, (-12, 0, 0)), (0.55, REST)),
        right_arm=keys((0, REST), (0.12, (-115, 0, 20)), (0.24, (-20, 0, -18)), (0.55, REST)),
        left_arm=keys((0, REST), (0.18, (-105, 0, -20)), (0.32, (-15, 0, 18)), (0.55, REST)))),
    "hurt": flinch(chest=(-22, 10, 0), head=(-15, 0, 0), jaw=(25, 0, 0)),
    "die": held(0.8, turned(root=keys((0.25, REST), (0.7, (80, 0, 0)))),
                moved(root=keys((0.25, REST), (0.7, (0, 2, 8)))),
                turned(chest=keys((0, REST), (0.25, (-40, 0, 0)), (0.8, (-22, 0, 0))),
                       **reaching(0.7, left_arm=(-130, 0, -25), right_arm=(20, 0, 20),
                                  head=(20, 50, 0), jaw=(25, 0, 0), left_shin=(30, 0, 0)))),
}


def figure() -> Figure:
    ghoul = Figure(k=INK, e=glowing(FLAME[3]), f=glowing(FLAME[1]), t=BONE[4], u=BONE[2], r=RED[0],
                   d=PALLOR[0])
    skin = over(fur(PALLOR, 3, 0.14), fur(PALLOR, 2), blots(((4, 23, 2), 2.5), ((6, 17, 0), 2)))
    rags = fur(RAGS, 2, 0.4)
    body = ghoul.bone("body", "root", (0, 13, 0)).box((0, 13, -1.5), (5, 5, 3), skin)
    body.box((0, 8, -2), (7, 6, 4), torn(rags, 4), 0.35, front="+++u+++")
    chest = ghoul.bone("chest", "body", (0, 17, 0), (30, 0, 0))
    chest.box((0, 17, -2.5), (9, 9, 5), skin,
              side="..... ..... ..... ---.. ..... --... ..... -....",
              front="""......... .++...++. ....-.... ---.-.--- +++.-.+++ ---...-rr .++...+tt
                       .--...rrr ...---...""",
              back="""......... .++...++. .+-...-+. .--...--. ......... --.....-- .........
                      --.....--""")
    for y in (18, 20.5, 23):
        chest.box((0, y, 2.5), (1, 2, 1), smooth(BONE, 2))
    head = ghoul.bone("head", "chest", (0, 26, -1), (-30, 0, 0))
    head.box((0, 26, -6), (7, 6, 6), skin, side="...... ...... -..... -..... .--... t-....",
             front="....... ++...++ dd-.-dd ke...ek -..k..- t-tut-t", bottom="rrrrrrr " * 6)
    head.box((0, 26, -4), (7, 6, 4), torn(fur(SOOT, 2, 0.5), 6), 0.1,
             front="_______ " * 6, top="._.._.. ._.._._ ._._.__ __.____")
    ghoul.bone("left_ear", "head", (3.5, 29, -3), (0, -35, -25)).box(
        (5, 28, -3), (3, 2, 0), skin, front="... -._", back="... _.-")
    ghoul.bone("jaw", "head", (0, 26, -1), (16, 0, 0)).box(
        (0, 24, -6), (5, 2, 5), skin, front="trurt .....", top="rrrrr rrrrr urrru rrrrr trurt")
    ghoul.bone("left_arm", "chest", (5.5, 24.5, 0), (-34, 0, -7)).box(
        (5.5, 16.5, -1), (2, 9, 2), skin).box((5.4, 23, -1.5), (3, 3, 3), skin)
    forearm = ghoul.bone("left_forearm", "left_arm", (5.5, 17, 0), (-26, 0, 5))
    forearm.box((5.5, 9, -1.5), (3, 8, 3), over(skin, fur(PALLOR, 1), below(10.5, 2)), -0.2)
    for x, z in ((4.6, -1.4), (6.4, -1.4), (5.5, 0.4)):
        forearm.box((x, 5.6, z), (1, 4, 1), smooth(BONE, 3), -0.2)
    ghoul.bone("left_leg", "root", (2, 13, 0), (-20, 0, -3)).box((2, 6.5, -1.5), (3, 7, 3), skin)
    ghoul.bone("left_shin", "left_leg", (2, 7, 0), (36, 0, 0)).box((2, 0.5, -1), (2, 7, 2), skin)
    ghoul.bone("left_foot", "left_shin", (2, 1, 0), (-16, 0, 3)).box(
        (2, -0.5, -3.5), (3, 2, 5), fur(PALLOR, 2), front="... udu")
    return ghoul.mirror()
