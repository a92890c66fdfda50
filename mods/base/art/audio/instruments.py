"""What the music is played on. Each takes a note, its force, and how long it is held."""

from collections.abc import Callable

import numpy as np

from dsp import (RATE, TAU, Rng, Signal, as_signal, banded, convolve, mix, puff, silence, string,
                 times)

Instrument = Callable[[Rng, float, float, float], Signal]


def note_hertz(name: str) -> float:
    """Such as A4, F#5 or Bb2."""
    semitone = "C D EF G A B".index(name[0]) + name.count("#") - name[1:].count("b")
    return float(440 * 2 ** ((semitone - 9) / 12 + int(name[-1]) - 4))


def _damped(signal: Signal, held: float, release: float) -> Signal:
    signal = signal[:round((held + 7 * release) * RATE)]
    t = np.arange(len(signal)) / RATE
    return as_signal(signal * np.exp(-np.maximum(t - held, 0) / release))


def piano(rng: Rng, hertz: float, force: float, held: float) -> Signal:
    """With felt over the hammers. Stiff strings stretch the partials, and a note's two strings are
    not quite in tune, so it drops quickly and then sings on."""
    t = times(held + 1.4)
    out = silence(held + 1.4)
    life, felt = 3.4 * (262 / hertz) ** 0.55, 500 + 1500 * force + 0.5 * hertz
    for n in range(1, min(int(5500 / hertz), 18) + 1):
        partial = n * hertz * np.sqrt(1 + 0.00025 * (hertz / 262) * n * n)
        level = abs(np.sin(n * np.pi / 8.3)) / n ** 1.5 / (1 + (partial / felt) ** 2.5)
        fading = t / life * (1 + 0.22 * (n - 1))
        out += level * (0.65 * np.sin(TAU * partial * t) * np.exp(-3.5 * fading)
                        + 0.35 * np.sin(TAU * partial * rng.uniform(1.0002, 1.0007) * t)
                        * np.exp(-fading))
    out *= 2.7 * (1 - np.exp(-t / 0.004))
    return _damped(mix((0, force, out), (0, 0.035 * force, puff(rng, (90, 700), 0.003, 0.02))),
                   held, 0.2)


def bell(rng: Rng, hertz: float, force: float, held: float) -> Signal:
    """A small tuned bar over a resonator. Nothing damps it."""
    life = (0.25 + 0.45 * min(held, 2)) * (880 / hertz) ** 0.4
    t = times(6 * life)
    out = silence(6 * life)
    for ratio, level, share in ((1, 0.8, 1), (rng.uniform(1.001, 1.002), 0.15, 1), (2, 0.1, 0.5),
                                (4, 0.16 * force, 0.2), (6.27, 0.06 * force, 0.06)):
        out += level * np.sin(TAU * hertz * ratio * t) * np.exp(-t / (life * share))
    return as_signal(0.8 * force * out * (1 - np.exp(-t / 0.0015)))


def harp(rng: Rng, hertz: float, force: float, held: float) -> Signal:
    plucked = string(rng, hertz, 1.1 * (262 / hertz) ** 0.5, 700 + 1600 * force)
    return _damped(as_signal(force * plucked), held, 0.35)


def strings(rng: Rng, hertz: float, force: float, held: float) -> Signal:
    """Three soft bows, far off."""
    t = times(held + 1.6)
    out = silence(held + 1.6)
    for detune in (0.9975, 1, 1.0022):
        vibrato = 0.0015 * np.sin(TAU * rng.uniform(4, 5.5) * t)
        phase = TAU * (np.cumsum(hertz * (detune + vibrato)) / RATE + rng.random())
        for n in range(1, 6):
            out += np.sin(n * phase) / n / (1 + (n * hertz / 700) ** 2)
    shape = np.minimum(np.minimum(t / 1.4, (held + 1.6 - t) / 1.8), 1)
    return as_signal(0.16 * force * out * np.sin(shape * np.pi / 2) ** 2)


def hall(rng: Rng, dry: Signal) -> Signal:
    """One side of a warm room, in which the highs die first."""
    t = times(4.5)
    tail = sum(banded(as_signal(rng.standard_normal(len(t))), band) * np.exp(-6.9 * t / seconds)
               for band, seconds in (((120, 700), 3.8), ((700, 2200), 2.8), ((2200, 5000), 1.3)))
    response = as_signal(tail * np.clip((t - 0.02) / 0.04, 0, 1))
    response *= 0.22 / np.sqrt(np.sum(response ** 2))
    response[0] = 1
    return convolve(dry, response)
