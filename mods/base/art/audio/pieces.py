"""The music, and how it is performed.

A bar is a chord and then the tune over it. A note is NAME or NAME:BEATS, and - is a rest.
"""

from dataclasses import dataclass

import numpy as np

from dsp import RATE, Rng, Signal, as_signal
from instruments import Instrument, bell, hall, harp, note_hertz, piano, strings

Figure = tuple[tuple[float, int], ...]  # Each is a beat, and which note of the chord falls on it.

CHORDS = {
    "C": "C3 G3 D4 E4", "Cmaj7": "C3 G3 B3 E4", "C7sus": "C3 G3 Bb3 F4", "Cm7": "C3 G3 Bb3 Eb4",
    "D": "D3 A3 E4 F#4", "D/F#": "F#2 D3 A3 D4", "Dm7": "D3 A3 C4 F4", "Dsus": "D3 A3 D4 G4",
    "Eb": "Eb3 Bb3 Eb4 G4", "Eb/G": "G2 Eb3 Bb3 Eb4", "Em7": "E2 B2 G3 D4", "Esus": "E2 B2 A3 E4",
    "F": "F2 C3 A3 F4", "Fmaj7": "F2 C3 A3 E4", "Fm7": "F2 C3 Ab3 Eb4", "F#m7": "F#2 C#3 A3 E4",
    "G": "G2 D3 B3 D4", "Gmaj7": "G2 D3 B3 F#4", "Gm7": "G2 D3 Bb3 F4", "Ab": "Ab2 Eb3 C4 G4",
    "Abm6": "Ab2 Eb3 B3 F4", "A": "A2 E3 A3 C#4", "Asus": "A2 E3 A3 D4", "Am7": "A2 E3 G3 C4",
    "Am": "A2 E3 C4 E4", "Bb": "Bb2 F3 C4 D4", "Bbsus": "Bb2 F3 Bb3 Eb4", "Bm7": "B2 F#3 A3 D4",
}


@dataclass(frozen=True)
class Piece:
    tempo: float  # Beats in a minute.
    beats: int    # In a bar.
    lead: Instrument
    backing: Instrument
    figure: Figure
    bars: str
    bowed: range = range(0)  # The bars in which strings hold the chord.


PIECES = {
    "first_light": Piece(68, 4, piano, piano, ((0, 0), (0.5, 1), (1, 2), (2, 3), (3, 1)), """
        D -:4 | Gmaj7 -:4 | D -:4 | Asus -:3 A4 |
        D F#5:1.5 E5:.5 A4:2 | F#m7 - C#5 E5 A5 | Gmaj7 B5:1.5 A5:.5 F#5 D5 | D E5 F#5:3 |
        Em7 G5:1.5 F#5:.5 B4:2 | Bm7 - D5 F#5 A5 | Gmaj7 F#5:1.5 E5:.5 D5 B4 | Asus E5:4 |
        Bm7 - F#5 B5 C#6 | Gmaj7 D6:2 B5 A5 | D/F# A5:1.5 F#5:.5 D5 F#5 | A E5:3 - |
        D F#5:1.5 E5:.5 A4:2 | F#m7 - C#5 E5 A5 | Gmaj7 B5:1.5 A5:.5 F#5 D5 | Em7 G5:2 F#5 B4 |
        Asus E5:3 D5 | D D5:4""", range(12, 20)),
    "hearth": Piece(84, 3, piano, harp, ((0, 0), (1, 2), (1.04, 3), (2, 1), (2.04, 2)), """
        F -:3 | Bb -:3 | F -:3 | C7sus -:2 C5 |
        F A5:2 G5 | Am7 E5:2 C5 | Bb D5 F5 Bb5 | F A5:3 |
        Gm7 Bb5:1.5 A5:.5 G5 | Dm7 F5:2 A4 | Bb D5:1.5 E5:.5 F5 | C G5:3 |
        Dm7 - A5 D6 | Am7 C6:2 E5 | Bb F5 G5 Bb5 | F A5:2 F5 |
        Gm7 D5 G5 Bb5 | Dm7 A5:1.5 G5:.5 F5 | Bb D5:3 | C7sus -:2 C5 |
        F A5:2 G5 | Am7 E5:2 C5 | Bb D5 F5 D6 | F C6:2 A5 |
        Gm7 Bb5:1.5 A5:.5 G5 | Bb F5:2 D5 | C7sus G5:3 | C E5:2 G5 | F F5:3"""),
    "lanterns": Piece(56, 4, bell, piano, ((0, 0), (1, 1), (2.5, 2)), """
        Am -:4 | Fmaj7 -:4 | Am -:4 | Esus -:2 E5 B5 |
        Am C6:2 B5 E5 | Fmaj7 A5:3 - | C - G5 E6 D6 | G B5:4 |
        Dm7 C6:1.5 A5:.5 F5 A5 | Am E5:3 - | Fmaj7 - A5 C6 E6 | Esus B5:4 |
        Am C6:2 B5 E5 | Fmaj7 A5:2 G5 E5 | Dm7 F5:1.5 E5:.5 D5 A5 | Em7 G5:2 B5:2 |
        Am A5:4""", range(2, 17)),
    "far_hills": Piece(76, 3, harp, harp,
                       ((0, 0), (0.5, 1), (1, 2), (1.5, 3), (2, 2), (2.5, 1)), """
        G -:3 | Cmaj7 -:3 | G -:3 | Dsus -:2 D5 |
        G G5:1.5 A5:.5 B5 | D/F# A5:2 D5 | Em7 E5 G5:.5 A5:.5 B5 | Cmaj7 G5:3 |
        Am7 E5:1.5 G5:.5 A5 | Em7 B5:2 G5 | Fmaj7 A5:1.5 G5:.5 E5 | Dsus D5:3 |
        Cmaj7 E5 B5 E6 | G D6:2 B5 | Am7 C6:1.5 B5:.5 A5 | Em7 B5:3 |
        Cmaj7 - G5 B5 | Bm7 A5:2 F#5 | Am7 E5:3 | Dsus -:2 D5 |
        G G5:1.5 A5:.5 B5 | D/F# A5:2 D6 | Cmaj7 B5:1.5 G5:.5 E5 | Dsus A5:3 | G G5:3""",
                       range(12, 25)),
    "rain_on_the_roof": Piece(60, 4, piano, piano, ((0, 0), (1, 1), (1.06, 2), (2.5, 3)), """
        Ab -:4 | Eb/G -:4 | Fm7 -:4 | Bbsus -:2 Bb4 Eb5 |
        Ab G5:3 Eb5 | Eb/G Bb4:2 - G5 | Fm7 Ab5:1.5 G5:.5 Eb5 C5 | Bbsus F5:4 |
        Cm7 - G5 Bb5 G5 | Gm7 F5:2 D5:2 | Ab Eb5:1.5 C5:.5 Eb5 C6 | Bbsus Bb5:3 Eb5 |
        Ab G5:3 Eb5 | Eb/G Bb5:2 G5:2 | Fm7 Ab5:1.5 G5:.5 Eb5 C5 | Abm6 B4:2 F5:2 |
        Eb Eb5:4"""),
}


@dataclass(frozen=True)
class Note:
    instrument: Instrument
    name: str
    beat: float
    beats: float
    force: float


def _notes_of_bar(piece: Piece, index: int, bar: str, last: bool) -> list[Note]:
    name, *tune = bar.split()
    chord, first = CHORDS[name].split(), float(index * piece.beats)
    end = first + piece.beats * (2 if last else 1)
    arch = 0.85 + 0.2 * float(np.sin(np.pi * (index % 4 + 0.5) / 4))  # A phrase swells and ebbs.
    figure = tuple((0.22 * i, i) for i in range(4)) if last else piece.figure
    notes = [Note(piece.backing, chord[which], first + beat, end - first - beat,
                  arch * (0.33 if which == 0 else 0.25)) for beat, which in figure]
    if index in piece.bowed:
        notes += [Note(strings, held, first, piece.beats, 0.2) for held in chord[1:]]
    beat = first
    for word in tune:
        pitch, _, length = word.partition(":")
        beats = float(length or 1)
        if pitch != "-":
            force = arch * (0.42 + 0.05 * min(beats, 2) + 0.04 * (beat == first))
            notes.append(Note(piece.lead, pitch, beat, end - beat if last else beats + 0.2, force))
        beat += beats
    if beat != first + piece.beats:
        raise ValueError(f"this bar does not have {piece.beats} beats: {bar}")
    return notes


def _clock(piece: Piece, bars: int) -> Signal:
    """When each beat falls. The player lingers at the end of each phrase, and slows to a close."""
    beat = np.arange((bars + 2) * piece.beats)
    phrase = beat / piece.beats % 4 / 4
    closing = np.clip(beat / piece.beats - (bars - 3), 0, 2) / 2
    lengths = 60 / piece.tempo * (0.97 + 0.16 * phrase ** 6 + 0.22 * closing)
    return as_signal(np.cumsum(lengths) - lengths[0] + 0.1)


def perform(rng: Rng, piece: Piece) -> Signal:
    bars = piece.bars.split("|")
    clock = _clock(piece, len(bars))
    out = np.zeros((2, round((clock[-1] + 8) * RATE)))
    for index, bar in enumerate(bars):
        for note in _notes_of_bar(piece, index, bar, index == len(bars) - 1):
            start, end = np.interp([note.beat, note.beat + note.beats], range(len(clock)), clock)
            hertz = note_hertz(note.name)
            played = note.instrument(rng, hertz, note.force * rng.uniform(0.92, 1.08), end - start)
            angle = np.pi / 4 + np.clip(0.14 * np.log2(hertz / 330), -0.3, 0.3)  # Low to the left.
            at = round((start + rng.uniform(-0.012, 0.012)) * RATE)
            out[:, at:at + len(played)] += np.outer([np.cos(angle), np.sin(angle)], played)
    return as_signal(np.stack([hall(rng, as_signal(side)) for side in out], axis=1))
