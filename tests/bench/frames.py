"""The scene that both games draw, and what is worked out from the times of their frames."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from stage import BenchError

HEADINGS = (0, 90, 180, 270)
VIEW_BLOCKS = 128
FOV = 72


class Span(NamedTuple):
    start: float
    end: float


@dataclass(frozen=True)
class View:
    rates: list[float]  # Frames a second, by heading.
    peak_mb: float
    first_frame_s: float  # From the launch, as is the next.
    complete_s: float


def frame_times(swaps: list[float], span: Span) -> list[float]:
    """In seconds, of the frames that began in the span: a long one is not lost at its end."""
    times = [shown - began for began, shown in pairwise(swaps) if span.start <= began < span.end]
    if not times:
        raise BenchError(f"no frame was drawn in {span.end - span.start:.1f} s")
    return times


def frame_rate(swaps: list[float], span: Span) -> float:
    times = frame_times(swaps, span)
    return len(times) / sum(times)


def first_swap_after(swaps: list[float], moment: float) -> float:
    return min(swap for swap in swaps if swap > moment)
