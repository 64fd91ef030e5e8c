"""Axes, their ticks, and limits that hold still while a control moves."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bayes_core.kit.formatting import power_of_ten

# Rounding multiplies by a power of ten, which must not overflow.
_FAR = 1e150


@dataclass(frozen=True)
class Axis:
    """`ticks` maps a position to its label, where round numbers will not do."""

    label: str
    low: float
    high: float
    log: bool = False
    ticks: Mapping[float, str] | None = None

    def __post_init__(self) -> None:
        if not (math.isfinite(self.high - self.low) and self.low < self.high) or (self.log and self.low <= 0):
            raise ValueError(f"axis {self.label!r} cannot run from {self.low} to {self.high}")

    def numbers(self, values: ArrayLike) -> Any:
        """`values` as lists, rounded far below a pixel to keep frames small."""
        array = np.asarray(values, dtype=np.float64)
        largest = np.maximum.reduce(abs(array), axis=None, initial=0.0)
        if not math.isfinite(largest) or (self.log and (array <= 0).any()):
            raise ValueError(f"a mark has a value that axis {self.label!r} cannot show")
        if self.log:
            return np.reshape([float(f"{value:.5g}") for value in array.flat], array.shape).tolist()
        decimals = 4 - math.floor(math.log10(self.high - self.low))
        return (array if largest < _FAR else array.clip(-_FAR, _FAR)).round(decimals).tolist()

    def to_data(self, most_ticks: int) -> dict[str, Any]:
        ticks = self.ticks
        if ticks is None:
            ticks = (_log_ticks if self.log else _round_ticks)(self.low, self.high, most_ticks)
        return {
            "label": self.label,
            "low": float(self.low),
            "high": float(self.high),
            "log": self.log,
            "ticks": [[float(at), text] for at, text in ticks.items() if self.low <= at <= self.high],
        }


def round_up(value: float, steps: Sequence[float] = (1, 2, 5)) -> float:
    """The least of 1, 2, 5, 10, 20, … (and of their tenths, and so on) that is at least `value`."""
    decade = 10.0 ** math.floor(math.log10(value))
    return next(step * decade for step in (*steps, 10, 20) if step * decade >= value * (1 - 1e-9))


def ceiling(peak: float, home: float) -> float:
    """An upper limit: `home` while `peak` fits under it, and after that a few round steps a decade."""
    return home if peak <= home else round_up(peak, (1.5, 3, 6))


def window(low: float, high: float, home: tuple[float, float], thinnest: float = 0.04) -> tuple[float, float]:
    """Limits that show [low, high]: `home`, until that part is too thin to read, then a round range inside it."""
    if high - low >= thinnest * (home[1] - home[0]):
        return home
    step = round_up(max(high - low, 1e-12 * (home[1] - home[0])))
    first, last = math.floor(low / step - 0.5) * step, math.ceil(high / step + 0.5) * step
    return max(home[0], first), min(home[1], last)


def reach(low: float, high: float, home: tuple[float, float]) -> tuple[float, float]:
    """Limits that hold [low, high]: `home`, doubled about its centre as often as needed."""
    centre, half = (home[0] + home[1]) / 2, (home[1] - home[0]) / 2
    needed = max(high - centre, centre - low, half)
    half *= 2 ** math.ceil(math.log2(needed / half))
    return centre - half, centre + half


def _round_ticks(low: float, high: float, most: int) -> dict[float, str]:
    step = round_up((high - low) / most)
    largest = max(abs(low), abs(high))
    first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
    place = math.floor(math.log10(step) + 1e-9)

    def label(at: float) -> str:
        if at == 0:
            return "0"
        if 1e-4 <= largest < 1e5:
            return f"{at:.{max(0, -place)}f}"
        mantissa, exponent = f"{at:.{max(0, math.floor(math.log10(largest)) - place)}e}".split("e")
        return f"{float(mantissa):.15g}e{int(exponent)}"

    positions = (index * step for index in range(first, last + 1))
    return {min(max(at, low), high): label(at).replace("-", "−") for at in positions}


def _log_ticks(low: float, high: float, most: int) -> dict[float, str]:
    first, last = math.floor(math.log10(low)), math.ceil(math.log10(high))
    if high / low <= 100:
        return {m * 10.0**e: f"{m * 10.0**e:g}" for e in range(first, last + 1) for m in (1, 2, 5)}
    stride = int(round_up(max(1, (last - first) / most)))
    plain = first >= -3 and last <= 4
    return {
        10.0**e: f"{10.0**e:g}" if plain or e == 0 else power_of_ten(e)
        for e in range(first, last + 1)
        if e % stride == 0
    }
