"""The barrow king: a dead giant in green bronze, with his crown, his beard and a great sword."""

from beasts.coats import blots, fur, motif, over, plated, smooth, torn
from beasts.colours import BONE, FLEECE, INK, RAGS, ROYAL, glowing
from beasts.figure import Figure
from beasts.motion import (REST, Clips, flinch, held, keys, looped, moved, once, reaching, stride,
                           turned, wave)
from palette import BRONZE, GLOW, GOLD, IRON, RED, STEEL, VERDIGRIS

_PACE = 2.8

CLIPS: Clips = {
    "idle": looped(turned(chest=(wave(1.5, 4), 0, 0), cape=(wave(3, 3.1), 0, wave(1.5, 4.7)),
                          beard=(wave(3, 3.1, 50), 0, 0), left_arm=(wave(3, 4), 0, 0),
                          right_arm=(wave(2, 4, 60), 0, 0))),
    "walk": looped(turned(left_leg=(stride(27, _PACE), 0, 0), right_leg=(stride(-27, _PACE), 0, 0),
                          left_arm=(stride(-20, _PACE), 0, 0), right_arm=(stride(8, _PACE), 0, 0),
                          chest=(5, stride(6, _PACE), stride(2, _PACE, 90)),
                          cape=(stride(5, _PACE / 2, about=14), 0, 0)),
                   moved(body=(0, stride(0.6, _PACE / 2, 90, -0.6), 0))),
    # The blow lands as his brain's `wind_up` ends.
    "attack": once(1.2, turned(**{
        bone: keys((0, REST), (0.3, up), (0.47, up), (0.6, down), (0.8, down), (1.2, REST))
        for bone, up, down in (("right_arm", (-150, 0, 12), (-48, -25, 0)),
                               ("sword", (-10, 0, 0), (40, 0, 0)),
                               ("chest", (-10, 22, 0), (18, -24, 0)),
                               ("cape", (12, 0, 0), (20, 0, 0)))})),
    "summon": once(1.6, turned(**{
        bone: keys((0, REST), (0.4, turn), (1.2, turn), (1.6, REST)) for bone, turn in (
            ("left_arm", (-120, 0, -35)), ("right_arm", (-120, 0, 35)), ("chest", (-16, 0, 0)),
            ("head", (-22, 0, 0)), ("cape", (35, 0, 0)))})),
    # The sword meets the floor after a second.
    "quake": once(1.7, turned(**{
        bone: keys((0, REST), (0.4, up), (0.88, up), (1, down), (1.35, down), (1.7, REST))
        for bone, up, down in (("left_arm", (-150, 0, 18), (-50, 28, 0)),
                               ("right_arm", (-150, 0, -18), (-50, -28, 0)),
                               ("sword", (20, 0, 0), (50, 0, 0)),
                               ("chest", (-14, 0, 0), (34, 0, 0)))})),
    "hurt": flinch(chest=(-7, 6, 0), head=(-10, 0, 0)),
    # He sinks to his knees, and then falls on his face.
    "die": held(1, turned(**reaching(0.3, left_leg=(80, 0, 0), right_leg=(80, 0, 0),
                                     head=(20, 0, 0), sword=(70, 0, 0)),
                          body=keys((0.5, REST), (0.9, (84, 0, 0))),
                          right_arm=keys((0.5, REST), (0.9, (10, 0, 45)))),
                moved(**reaching(0.3, root=(0, -13, 0)))),
}


def _head(king: Figure) -> None:
    head = king.bone("head", "chest", (0, 34, -1))
    head.box((0, 34, -5), (8, 8, 8), fur(BONE, 2, 0.1),
             front="........ ........ --....-- kkk..kkk kek--kek .-.kk.-. -......- .+k++k+.")
    head.box((0, 32, -2), (8, 9, 5), torn(fur(FLEECE, 2, 0.6), 4), 0.3, front="________ " * 9)
    points = ".._..._.."
    head.box((0, 40, -5.5), (9, 4, 9), plated(GOLD, 2), top="_________ " * 9,
             bottom="_________ " * 9, front=f".___.___. {points} ......... .-.-r-.-.",
             back=f".___.___. {points}", side=f".___.___. {points} ......... .-.-e-.-.")
    plait = "...... ...... ...... ...... _...._ _.gg._ __..__ __.___"
    king.bone("beard", "head", (0, 34.5, -5), (-6, 0, 0)).box(
        (0, 26.5, -5.6), (6, 8, 1), fur(FLEECE, 2, 0.6), side=". . . . _ _ _ _",
        bottom="______", front=plait, back=plait)


def _sword(king: Figure) -> None:
    sword = king.bone("sword", "right_forearm", (-8.5, 17, 0), (20, 0, 0))
    sword.box((-8.5, 16.5, -3), (1, 1, 8), smooth(RAGS, 2), 0.2)
    sword.box((-8.5, 16, 4.5), (2, 2, 2), plated(GOLD, 2))
    sword.box((-8.5, 13, -4), (2, 8, 1), plated(GOLD, 2))
    sword.box((-8.5, 15.5, -25), (1, 3, 21), smooth(STEEL, 2),
              side="++++-++++++++++-+++++ ...--e-ee-e-ee-e-e--- +++++++++-+++++++++++")
    sword.box((-8.5, 16.5, -27), (1, 1, 2), smooth(STEEL, 3))


def figure() -> Figure:
    king = Figure(k=INK, e=glowing(GLOW[5]), r=RED[2], g=GOLD[2], h=GOLD[1], d=VERDIGRIS[0])
    bronze = over(plated(VERDIGRIS, 1), plated(BRONZE, 2),
                  blots(((5, 26, -3), 2.4), ((11, 34, 2), 2.5), ((4, 5, -2), 2), ((9, 21, 2), 2)))
    mail, cloth = motif(IRON, 1, "+- -."), fur(ROYAL, 3, 0.25)
    body = king.bone("body", "root", (0, 18, 0)).box((0, 18, -3), (10, 6, 6), mail)
    body.box((0, 12, -3.5), (11, 7, 7), torn(mail, 2))
    body.box((0, 18.5, -3.5), (11, 2, 7), smooth(RAGS, 2), 0.2, front="....ggg.... ....hrh....")
    body.box((0, 7.5, -3.9), (5, 11, 0), torn(cloth, 3), front="h...h " * 8)
    chest = king.bone("chest", "body", (0, 23, 0), (5, 0, 0))
    chest.box((0, 23, -4), (13, 11, 7), bronze, front="""
        hhhh.....hhhh ............. .+++.....+++. .+.d.....d.+. .+dd.....dd+. .............
        .ddd.....ddd. ....d...d.... .ddd.....ddd. ............. hhhhhhhhhhhhh""")
    chest.box((0, 32, -1), (14, 4, 6), fur(FLEECE, 1, 0.7))
    king.bone("cape", "chest", (0, 33, 4), (3, 0, 0)).box(
        (0, 3, 3.5), (15, 30, 1), torn(cloth, 6), back="............... " * 5 + """
        ....h..h..h.... ....hh.h.hh.... ....hhhhhhh.... ....hhhhhhh....""")
    _head(king)
    arm = king.bone("left_arm", "chest", (8, 31, 0), (0, 0, -5)).box((8.5, 24, -2), (4, 8, 4), mail)
    arm.box((9, 30, -3.5), (6, 5, 7), bronze, side="....... " * 4 + "hhhhhhh",
            front="...... " * 4 + "hhhhhh")
    arm.box((10.5, 35, -1), (2, 2, 2), smooth(BONE, 3))
    arm.box((11, 37, -0.5), (1, 2, 1), smooth(BONE, 4))
    king.bone("left_forearm", "left_arm", (8.5, 25, 0), (-28, 0, 0)).box(
        (8.5, 19, -2), (4, 6, 4), bronze, 0.3).box(
        (8.5, 15.5, -1.5), (3, 4, 3), fur(BONE, 2), side="... ... -.- -.-")
    leg = king.bone("left_leg", "root", (2.8, 18, 0)).box((2.8, 9, -2), (4, 9, 4), fur(RAGS, 1))
    leg.box((2.8, 2, -2.5), (5, 8, 5), bronze, front=".hhh. ..h..")
    leg.box((2.8, 0, -4.5), (5, 2, 7), plated(IRON, 1))
    _sword(king.mirror())
    return king
