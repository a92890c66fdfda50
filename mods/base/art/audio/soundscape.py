"""Weather, water, fire and creatures: loops without a seam, and calls that come now and then."""

import numpy as np

from dsp import (RATE, Band, Maker, Rng, Signal, as_signal, banded, bubble, bubbles, curve, folded,
                 grains, mix, noise, puff, steady, swell, thud, times, tone, wander)
from surfaces import SURFACES, contact


def _gusts(rng: Rng, seconds: float, hertz: float, depth: float) -> Signal:
    return as_signal(np.exp(depth * wander(rng, seconds, hertz)))


def _patter(rng: Rng, density: Signal, count: int, band: Band, cycles: float) -> Signal:
    return steady(folded(grains(rng, density, count, band, cycles), len(density) / RATE))


def _babble(rng: Rng, seconds: float, count: int, band: Band, damping: float = 1) -> Signal:
    return steady(folded(bubbles(rng, seconds, count, band, damping), seconds))


def _stereo(left: Signal, right: Signal) -> Signal:
    return as_signal(np.stack([left, right], axis=1))


def rain(rng: Rng) -> Signal:
    seconds = 7
    density = _gusts(rng, seconds, 0.5, 0.08)
    return _stereo(*(as_signal(
        0.7 * noise(rng, seconds, (350, 5500), 1) * density + 0.25 * noise(rng, seconds, (90, 400))
        + 0.55 * _patter(rng, density, 5000, (1200, 7000), 1.5)
        + 0.22 * _patter(rng, density, 300, (500, 2200), 2.5)
        + 0.1 * _babble(rng, seconds, 80, (1400, 3600))) for _ in range(2)))


def wind(rng: Rng) -> Signal:
    """A stronger gust is also a higher one."""
    seconds = 11
    gust = wander(rng, seconds, 0.28)
    sides = []
    for _ in range(2):
        force = gust + 0.3 * wander(rng, seconds, 0.8)
        side = 0.5 * noise(rng, seconds, (60, 260))
        for octave in np.arange(-1, 2.6, 0.5):
            hertz = float(330 * 2 ** octave)
            side += (noise(rng, seconds, (hertz * 0.85, hertz * 1.18))
                     * np.exp(-((octave - 0.4 - 0.4 * force) / 0.9) ** 2))
        sides.append(as_signal(side * np.exp(0.3 * force)))
    return _stereo(*sides)


def rustle(rng: Rng) -> Signal:
    density = _gusts(rng, 8, 0.6, 0.25)
    return as_signal(noise(rng, 8, (1200, 5000)) * density
                     + 0.6 * _patter(rng, as_signal(density ** 2), 6000, (1800, 7000), 1))


def lapping(rng: Rng) -> Signal:
    seconds = 10
    waves = [(start + rng.uniform(-0.35, 0.35), rng.uniform(0.5, 1), mix(
        (0, 1, puff(rng, (220, 1300), rng.uniform(0.4, 0.7), 0.35)),
        (0.45, 0.22, puff(rng, (1200, 4500), 0.25, 0.4)),
        (0.35, 0.5, bubbles(rng, 0.8, 26, (300, 1400), 1.3))))
        for start in (0.4, 2.5, 4.3, 6.5, 8.4)]
    return as_signal(steady(folded(mix(*waves), seconds)) + 0.2 * noise(rng, seconds, (150, 900)))


def stream(rng: Rng) -> Signal:
    return as_signal(_babble(rng, 6, 1500, (420, 3000))
                     + 0.35 * _babble(rng, 6, 60, (220, 600), 1.5)
                     + 0.5 * noise(rng, 6, (350, 4500)) * _gusts(rng, 6, 5, 0.18))


def lava(rng: Rng) -> Signal:
    return as_signal(noise(rng, 8, (45, 220)) * _gusts(rng, 8, 1.5, 0.3)
                     + 0.8 * _babble(rng, 8, 40, (100, 340), 2.2)
                     + 0.12 * _patter(rng, _gusts(rng, 8, 2, 0.8), 300, (1200, 4500), 1.5))


def lava_pop(rng: Rng) -> Signal:
    return mix((0, 1, bubble(rng.uniform(150, 230), 0.35, 3)), (0.07, 0.5, thud(rng, 260, 0.008)),
               (0.07, 0.14, puff(rng, (2500, 7000), 0.01, 0.09)))


def fire(rng: Rng) -> Signal:
    return as_signal(noise(rng, 6, (70, 420)) * _gusts(rng, 6, 5, 0.3)
                     + 0.14 * noise(rng, 6, (1500, 6000)) * _gusts(rng, 6, 9, 0.5)
                     + 0.55 * _patter(rng, _gusts(rng, 6, 3, 0.5), 240, (900, 6000), 1.8))


def underwater(rng: Rng) -> Signal:
    return _stereo(*(as_signal(noise(rng, 6, (60, 300)) * _gusts(rng, 6, 0.5, 0.25)
                               + 0.25 * _babble(rng, 6, 28, (180, 700))) for _ in range(2)))


def cave(rng: Rng) -> Signal:
    """Air that moves through passages, each of which has a note."""
    return _stereo(*(as_signal(0.45 * noise(rng, 8, (45, 200)) + sum(
        gain * noise(rng, 8, (hertz * 0.99, hertz * 1.01), 24) * _gusts(rng, 8, 0.25, 0.5)
        for hertz, gain in ((98, 0.4), (147, 0.3), (233, 0.16), (349, 0.07)))) for _ in range(2)))


def drip(rng: Rng) -> Signal:
    return mix((0, 0.25, puff(rng, (2000, 7000), 0.0005, 0.002)),
               (0.012, 1, bubble(rng.uniform(850, 1500), 0.13, 0.6)))


def rockfall(rng: Rng) -> Signal:
    starts = np.cumsum(0.3 * 0.8 ** np.arange(8) * rng.uniform(0.6, 1.3, 8))
    pebbles = [(float(start), 0.6 * 0.8 ** i, contact(rng, SURFACES["stone"], 0.8, 0.7))
               for i, start in enumerate(starts)]
    return banded(mix(*pebbles, (0, 0.3, puff(rng, (50, 160), 0.4, 0.3))), (40, 3000))


def crickets(rng: Rng) -> Signal:
    """Each rubs its wings a few times for a chirp, at a pace of its own."""
    seconds = 8
    chirps = []
    for hertz, count, strokes, gain in ((4300, 13, 4, 1), (3850, 17, 3, 0.5), (4750, 9, 6, 0.3)):
        stroke = as_signal(tone(curve(0.02, (hertz * 1.02, hertz * 0.97))) * curve(0.02, (0, 1, 0)))
        first = rng.random()
        for chirp in range(count):
            start = (first + chirp + rng.uniform(0, 0.12)) * seconds / count
            level = gain * rng.uniform(0.6, 1)
            chirps += [(start + 0.031 * i, level * (0.6 if i == 0 else 1), stroke)
                       for i in range(strokes)]
    return as_signal(steady(folded(mix(*chirps), seconds))
                     + 0.12 * noise(rng, seconds, (3900, 4700), 8) * _gusts(rng, seconds, 25, 0.4))


def _whistle(seconds: float, notes: list[float], flutter: float = 0) -> Signal:
    pitch = curve(seconds, notes)
    pitch *= 1 + flutter * np.sin(2 * np.pi * 55 * times(seconds))
    return as_signal((tone(pitch) + 0.06 * tone(as_signal(2 * pitch)))
                     * curve(seconds, (0, 0.9, 1, 0.6, 0)))


def bird(rng: Rng) -> Signal:
    """A song is a few phrases, each one syllable repeated: long and pure, or quick and steep."""
    home, start = rng.uniform(2300, 3500), 0.0
    parts = []
    for _ in range(rng.integers(2, 4)):
        quick = rng.random() < 0.5
        seconds = rng.uniform(0.04, 0.07) if quick else rng.uniform(0.13, 0.26)
        octaves = rng.uniform(-0.25, 0.3) + rng.uniform(-1, 1, 3) * (0.4 if quick else 0.2)
        notes = home * 2 ** octaves
        flutter, drift = 0.025 * (not quick and rng.random() < 0.4), rng.uniform(0.97, 1.02)
        count = int(rng.integers(4, 9) if quick else rng.integers(1, 4))
        for i in range(count):
            level = 0.5 + 0.5 * float(np.sin(np.pi * (i + 0.6) / count))
            parts.append((start, level, _whistle(seconds, list(notes * drift ** i), flutter)))
            start += seconds * rng.uniform(1.45, 1.6)
        start += rng.uniform(0.05, 0.16)
    song = mix(*parts)
    return mix((0, 1, song), (0.09, 0.1, song), (0.2, 0.04, song))  # Off the trunks.


def owl(rng: Rng) -> Signal:
    home = rng.uniform(370, 430)
    parts = []
    for start, seconds in ((0, 0.34), (0.75, 0.13), (0.98, 0.62)):
        hoot = _whistle(seconds, [home * 0.92, home * 1.03, home, home * 0.9])
        breath = noise(rng, seconds, (300, 900)) * swell(seconds, 0.03, seconds / 6)
        parts.append((start, 1, as_signal(hoot + 0.04 * breath)))
    return mix(*parts)


def sounds() -> dict[str, tuple[Maker, int]]:
    """Each name, with what makes it and the number of its variations."""
    return {"bird": (bird, 7), "owl": (owl, 2), "drip": (drip, 3), "rockfall": (rockfall, 2),
            "lava_pop": (lava_pop, 2)}


LOOPS = (rain, wind, rustle, lapping, stream, lava, fire, underwater, cave, crickets)
