"""The calls of animals, monsters and people: a buzzing throat, heard through a moving mouth."""

from collections.abc import Sequence

import numpy as np

from dsp import (RATE, TAU, Maker, Rng, Signal, as_signal, convolve, curve, grains, knock, mix,
                 noise, puff, shaped, string, sweep, swell, thud, times, unit, wander)
from surfaces import PLANK, PLATE, ROD

Mouth = tuple[float, float, float]  # Its three lowest resonances, in a person.

_MM: Mouth = (250, 900, 2200)
_OO: Mouth = (320, 800, 2300)
_OH: Mouth = (500, 880, 2450)
_UH: Mouth = (620, 1200, 2500)
_AH: Mouth = (780, 1250, 2600)
_EH: Mouth = (620, 1850, 2600)
_EE: Mouth = (340, 2250, 3000)

_CALL = (0, 0.8, 1, 0.9, 0.75, 0)
_CRY = (0, 1, 0.9, 0.6, 0.3, 0)


def _voice(rng: Rng, seconds: float, notes: Sequence[float], mouths: Sequence[Mouth], *,
           size: float = 1, rough: float = 0.1, breath: float = 0.05,
           shape: Sequence[float] = _CALL, quaver: tuple[float, float] = (0, 0)) -> Signal:
    """`size` is the throat's length against a person's. A `rough` voice is uneven from pulse to
    pulse, and has a growl an octave below. `quaver` is a bleat's rate and depth."""
    seconds = round(seconds * rng.uniform(0.9, 1.1) * RATE) / RATE
    shake = quaver[1] * np.sin(TAU * quaver[0] * rng.uniform(0.9, 1.1) * times(seconds))
    pitch = curve(seconds, notes) * rng.uniform(0.92, 1.08) * (
        1 + 0.1 * shake + 0.012 * wander(rng, seconds, 9) + 0.06 * rough * wander(rng, seconds, 90))
    phase = TAU * np.cumsum(pitch) / RATE
    resonances = [curve(seconds, [mouth[i] / size for mouth in mouths]) for i in range(3)]
    voiced = np.zeros(len(pitch))
    for n in range(1, min(int(6000 / min(notes)), 70)):
        gain = sum(share / (1 + ((n * pitch - at) / (70 + at * 0.09)) ** 2)
                   for at, share in zip(resonances, (1, 0.8, 0.45)))
        voiced += (gain + 0.02) * n ** -0.6 * np.sin(n * phase + rng.uniform(0, 0.8))
    voiced *= 1 + rough * (0.7 * np.sin(phase / 2) + 0.5 * wander(rng, seconds, 70))
    air = shaped(noise(rng, seconds, (200, 6000)), lambda f: as_signal(
        sum(1 / (1 + ((f - at.mean()) / 250) ** 2) for at in resonances)))
    return unit(as_signal((unit(as_signal(voiced)) + breath * unit(air) * (1.5 + np.sin(phase)))
                          * curve(seconds, shape) * (1 + shake)))


def _in_a_tomb(rng: Rng, sound: Signal) -> Signal:
    return mix((0, 1, sound), (0.04, 0.45, unit(convolve(sound, puff(rng, (90, 1800), 0.01, 0.1)))))


def _rattle(rng: Rng, seconds: float, count: int) -> Signal:
    return unit(mix(*[(seconds * (i + rng.random()) / count, rng.uniform(0.3, 1),
                       knock(rng, rng.uniform(650, 1500), ROD, 0.008, 0.0006))
                      for i in range(count)]))


def _hiss(rng: Rng, seconds: float, centres: Sequence[float], flutter: float) -> Signal:
    beat = 1 + 0.6 * np.sin(TAU * flutter * times(seconds))
    return unit(as_signal(sweep(rng, seconds, centres) * curve(seconds, _CRY) * beat))


def _grind(rng: Rng, seconds: float) -> Signal:
    return grains(rng, curve(seconds, (0.1, 1, 0.7, 0.9, 0)), round(seconds * 700), (140, 1300), 2)


def sheep_idle(rng: Rng) -> Signal:
    return _voice(rng, 0.8, (230, 300, 295, 280, 245), (_MM, _EH, _EH, _AH, _EH), size=0.85,
                  rough=0.25, quaver=(9, 0.45))


def sheep_hurt(rng: Rng) -> Signal:
    return _voice(rng, 0.38, (340, 420, 330), (_EH, _AH, _EH), size=0.8, rough=0.35, shape=_CRY,
                  quaver=(13, 0.4))


def cow_idle(rng: Rng) -> Signal:
    return _voice(rng, 1.25, (85, 105, 138, 136, 125, 88), (_MM, _MM, _OH, _UH, _OH, _OO),
                  size=1.15, rough=0.15, shape=(0, 0.4, 0.9, 1, 0.8, 0))


def cow_hurt(rng: Rng) -> Signal:
    return _voice(rng, 0.5, (130, 195, 170, 115), (_OO, _AH, _OH), size=1.15, rough=0.4, shape=_CRY)


def pig_idle(rng: Rng) -> Signal:
    return mix(*[(0.24 * i, 1 - 0.2 * i, _voice(rng, 0.17, (70, 125, 80), (_OO, _UH, _EH),
                                                rough=0.9, breath=0.25))
                 for i in range(rng.integers(2, 4))])


def pig_hurt(rng: Rng) -> Signal:
    return _voice(rng, 0.4, (420, 950, 1020, 600), (_OO, _EE, _EH), size=0.85, rough=0.5,
                  breath=0.15)


def hen_idle(rng: Rng) -> Signal:
    clucks = [(0.15 * i + rng.uniform(0, 0.03), rng.uniform(0.5, 0.8),
               _voice(rng, 0.075, (430, 370, 260), (_OO, _OH, _OO), size=0.6, rough=0.3,
                      shape=_CRY))
              for i in range(3)]
    return mix(*clucks, (0.5, 1, _voice(rng, 0.22, (390, 560, 520), (_OH, _AH, _OH), size=0.6,
                                        rough=0.4)))


def hen_hurt(rng: Rng) -> Signal:
    wings = [(0.07 * i, 0.3, puff(rng, (300, 2000), 0.01, 0.012)) for i in range(5)]
    return mix((0, 1, _voice(rng, 0.26, (600, 860, 700), (_AH, _EH), size=0.55, rough=0.6,
                             shape=_CRY)), *wings)


def deer_idle(rng: Rng) -> Signal:
    return mix((0, 0.35, puff(rng, (500, 3000), 0.02, 0.04)),
               (0.15, 1, _voice(rng, 0.4, (330, 400, 290), (_MM, _EH, _OO), size=0.9, breath=0.15)))


def deer_hurt(rng: Rng) -> Signal:
    return _voice(rng, 0.24, (380, 520, 300), (_AH, _UH), rough=0.6, breath=0.3, shape=_CRY)


def ghoul_idle(rng: Rng) -> Signal:
    return _voice(rng, 1.2, (62, 84, 76, 90, 55), (_OO, _UH, _AH, _OH), size=1.15, rough=0.8,
                  breath=0.3, quaver=(17, 0.25))


def ghoul_attack(rng: Rng) -> Signal:
    return _voice(rng, 0.42, (110, 175, 120), (_UH, _AH, _EH), rough=1, breath=0.5, shape=_CRY)


def ghoul_hurt(rng: Rng) -> Signal:
    return mix((0, 0.7, thud(rng, 105, 0.03)),
               (0.01, 1, _voice(rng, 0.32, (190, 150, 85), (_EH, _UH), rough=0.9, breath=0.35,
                                shape=_CRY)))


def ghoul_die(rng: Rng) -> Signal:
    return mix((0, 1, _voice(rng, 0.95, (170, 130, 75, 42), (_AH, _UH, _OO), size=1.1, rough=1,
                             breath=0.4, shape=_CRY, quaver=(14, 0.4))),
               (0.68, 0.8, thud(rng, 75, 0.05)))


def bone_archer_idle(rng: Rng) -> Signal:
    return mix((0, 1, _rattle(rng, 0.22, 5)), (0.36, 0.7, _rattle(rng, 0.2, 4)))


def bone_archer_hurt(rng: Rng) -> Signal:
    return mix((0, 1, knock(rng, 520, PLANK, 0.014, 0.001)), (0.02, 0.8, _rattle(rng, 0.2, 9)))


def bone_archer_die(rng: Rng) -> Signal:
    return mix((0, 0.6, _rattle(rng, 0.3, 8)), (0.35, 1, _rattle(rng, 0.25, 18)),
               (0.6, 0.4, _rattle(rng, 0.35, 5)), (0.4, 0.3, string(rng, 120, 0.06, 1500)))


def spider_idle(rng: Rng) -> Signal:
    return mix((0, 0.7, _hiss(rng, 0.55, (2400, 3800, 2800), 34)),
               (0, 1, grains(rng, curve(0.6, (1, 0.3, 1, 0.2)), 32, (1500, 4000), 4)))


def spider_attack(rng: Rng) -> Signal:
    return mix((0, 1, _hiss(rng, 0.35, (2000, 5200, 3600), 48)),
               (0.22, 0.8, knock(rng, 1500, ROD, 0.006, 0.0005)))


def spider_hurt(rng: Rng) -> Signal:
    return mix((0, 0.7, _voice(rng, 0.26, (1300, 1700, 900), (_EE, _EH), size=0.7, rough=1,
                               breath=0.6, shape=_CRY, quaver=(40, 0.6))),
               (0, 1, grains(rng, swell(0.15, 0.004, 0.03), 80, (700, 3000), 2)))


def spider_step(rng: Rng) -> Signal:
    return grains(rng, curve(0.16, (1, 0.8, 0.5)), 16, (900, 2600), 3)


def lurker_idle(rng: Rng) -> Signal:
    return mix((0, 0.6, _grind(rng, 0.7)),
               (0.05, 1, _voice(rng, 0.8, (40, 52, 38), (_OO, _OH, _OO), size=1.3, rough=0.8)))


def lurker_attack(rng: Rng) -> Signal:
    return mix((0, 0.6, _voice(rng, 0.45, (60, 110, 90), (_OH, _AH), size=1.3, rough=1,
                               breath=0.4)),
               (0.44, 1, knock(rng, 310, PLANK, 0.02, 0.002)), (0.44, 0.9, thud(rng, 90, 0.04)))


def lurker_hurt(rng: Rng) -> Signal:
    return mix((0, 1, knock(rng, 700, PLATE, 0.01, 0.002)), (0.02, 0.5, _grind(rng, 0.25)),
               (0.03, 0.7, _voice(rng, 0.3, (105, 80, 55), (_UH, _OO), size=1.3, rough=0.9,
                                  shape=_CRY)))


def barrow_king_idle(rng: Rng) -> Signal:
    return _in_a_tomb(rng, _voice(rng, 1.2, (52, 62, 58, 46), (_OO, _OH, _AH, _MM), size=1.35,
                                  rough=0.5, breath=0.45))


def barrow_king_attack(rng: Rng) -> Signal:
    blade = as_signal(sweep(rng, 0.3, (300, 1100, 350)) * curve(0.3, (0, 1, 0.4, 0)))
    return mix((0, 0.8, _voice(rng, 0.35, (80, 98, 66), (_UH, _AH), size=1.3, rough=0.7, breath=0.4,
                               shape=_CRY)), (0.42, 1, blade))


def barrow_king_hurt(rng: Rng) -> Signal:
    return mix((0, 0.8, knock(rng, 430, PLATE, 0.06, 0.001)),
               (0.03, 1, _voice(rng, 0.35, (100, 82, 60), (_UH, _OH), size=1.3, rough=0.6,
                                shape=_CRY)))


def barrow_king_roar(rng: Rng) -> Signal:
    return _in_a_tomb(rng, mix(*[(0, 1, _voice(
        rng, 1.3, [note * ratio for note in (60, 104, 110, 98, 52)], (_OH, _AH, _AH, _OH), size=1.3,
        rough=0.9, breath=0.4)) for ratio in (1, 1.5)]))


def barrow_king_quake(rng: Rng) -> Signal:
    return mix((0, 1, thud(rng, 58, 0.12)), (0, 0.5, knock(rng, 380, PLATE, 0.08, 0.002)),
               (0.04, 0.5, _grind(rng, 0.7)))


def person_idle(rng: Rng) -> Signal:
    tune = (135, 150, 128, 165) if rng.random() < 0.5 else (160, 168, 140, 120)
    return _voice(rng, 0.4, tune, (_UH, _MM, _MM, _MM), rough=0.05, breath=0.03)


def person_hurt(rng: Rng) -> Signal:
    return mix((0, 0.6, thud(rng, 115, 0.03)),
               (0.01, 1, _voice(rng, 0.24, (205, 190, 135), (_UH, _OH), breath=0.2, shape=_CRY)))


def person_die(rng: Rng) -> Signal:
    return mix((0, 1, _voice(rng, 0.7, (215, 185, 135, 95), (_AH, _AH, _UH, _OH), rough=0.25,
                             breath=0.25, shape=_CRY)), (0.55, 0.7, thud(rng, 75, 0.05)))


def snip(rng: Rng) -> Signal:
    return mix(*[part for start in (0, 0.17) for part in (
        (start, 0.5, puff(rng, (3000, 9000), 0.04, 0.008)),
        (start + 0.05, 1, knock(rng, 2300, PLATE, 0.008, 0.0005)))])


def sounds() -> dict[str, tuple[Maker, int]]:
    """Each name, with what makes it and the number of its variations."""
    variations: dict[int, tuple[Maker, ...]] = {
        1: (sheep_hurt, cow_hurt, pig_hurt, hen_hurt, deer_idle, deer_hurt, ghoul_attack, ghoul_die,
            bone_archer_hurt, bone_archer_die, spider_attack, spider_hurt, lurker_idle,
            lurker_attack, lurker_hurt, barrow_king_idle, barrow_king_attack, barrow_king_hurt,
            barrow_king_roar, barrow_king_quake, person_die, snip),
        2: (sheep_idle, cow_idle, pig_idle, hen_idle, ghoul_idle, ghoul_hurt, bone_archer_idle,
            spider_idle, spider_step, person_hurt),
        3: (person_idle,)}
    return {make.__name__: (make, count) for count, makers in variations.items() for make in makers}
