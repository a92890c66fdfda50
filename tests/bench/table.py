"""The table that the benchmark prints, and how a figure is judged."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, nextafter
from statistics import fmean


@dataclass(frozen=True)
class Target:
    """The range that Ninefold's figure over the peer's should lie in."""

    text: str
    low: float = 0
    high: float = inf


def at_least(ratio: float) -> Target:
    return Target(f">= {ratio:g}", low=ratio)


def at_most(ratio: float) -> Target:
    return Target(f"<= {ratio:.3g}", high=ratio)


def under(ratio: float) -> Target:
    return Target(f"< {ratio:g}", high=nextafter(ratio, 0))


def digits(value: float) -> str:
    return f"{value:.{0 if value >= 100 else 1 if value >= 10 else 2}f}"


@dataclass(frozen=True)
class Figure:
    value: float
    runs: Sequence[float] = ()

    def __str__(self) -> str:
        if len(self.runs) < 2:
            return digits(self.value)
        return f"{digits(self.value)} ({digits(min(self.runs))}-{digits(max(self.runs))})"


def mean_of(runs: Sequence[float]) -> Figure:
    return Figure(fmean(runs), runs)


@dataclass(frozen=True)
class Row:
    name: str
    ours: Figure
    peer: Figure | None = None
    target: Target | None = None  # None for a row that only explains the one above.

    def spread(self) -> str:
        """Of the ratio: from our least over the peer's most, to our most over its least."""
        if not self.peer or len(self.ours.runs) < 2 or len(self.peer.runs) < 2:
            return ""
        ours, theirs = self.ours.runs, self.peer.runs
        return f" ({min(ours) / max(theirs):.2f}-{max(ours) / min(theirs):.2f})"

    def cells(self) -> list[str]:
        ratio = self.ours.value / self.peer.value if self.peer else None
        cells = [self.name, str(self.ours), str(self.peer or ""),
                 f"{ratio:.2f}{self.spread()}" if ratio else ""]
        if not self.target:
            return [*cells, "", ""]
        if ratio is None:
            return [*cells, self.target.text, "no peer"]
        met = self.target.low <= ratio <= self.target.high
        return [*cells, self.target.text, "met" if met else "MISSED"]


@dataclass(frozen=True)
class Section:
    rows: list[Row]
    note: str  # Who the peer is, and what the spreads are over.


def format_rows(rows: list[Row]) -> str:
    lines = [["figure", "Ninefold", "peer", "ratio", "target", "result"]]
    lines += [row.cells() for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
