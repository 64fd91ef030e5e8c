"""Random numbers that are the same on every machine and with every version of NumPy."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bayes_core.maths import checks
from bayes_core.maths.checks import Array

_GOLDEN_RATIO = 0x9E3779B97F4A7C15
_WORD = 2**64 - 1


@dataclass(frozen=True)
class Draws:
    """A fixed, endless list of random numbers, chosen by a seed and a stream.

    Nothing is used up: the same call always gives the same numbers, and asking for more rows leaves the
    first ones as they were. For a second, independent set, use another `stream`. The three methods are
    independent of one another. The generator is SplitMix64, which is not fit for cryptography.
    """

    seed: int
    stream: int = 0

    def __post_init__(self) -> None:
        checks.store(self, seed=checks.count("seed", self.seed), stream=checks.count("stream", self.stream))

    def uniform(self, shape: int | tuple[int, ...]) -> Array:
        """Uniform draws, strictly between 0 and 1."""
        return self._uniform(shape, lane=0)

    def normal(self, shape: int | tuple[int, ...]) -> Array:
        """Draws from N(0, 1), by the Box–Muller transform √(−2 log u) cos(2πv)."""
        radius = np.sqrt(-2 * np.log(self._uniform(shape, lane=1)))
        return np.asarray(radius * np.cos(2 * np.pi * self._uniform(shape, lane=2)))

    def permutation(self, n: int) -> NDArray[np.intp]:
        """0, …, n − 1 in random order. A larger n keeps the smaller numbers in the same relative order."""
        return np.argsort(self._uniform(checks.count("n", n), lane=3), kind="stable")

    def _uniform(self, shape: int | tuple[int, ...], lane: int) -> Array:
        sizes = [checks.count("shape", size) for size in (shape if isinstance(shape, tuple) else (shape,))]
        key = 0
        for part in (self.seed, self.stream, lane):
            key = _scramble((key + _GOLDEN_RATIO + part) & _WORD)
        bits = _scramble(key + _GOLDEN_RATIO * np.arange(1, math.prod(sizes) + 1, dtype=np.uint64))
        return np.reshape(((bits >> 12).astype(np.float64) + 0.5) / 2.0**52, sizes)


def _scramble(bits: Any) -> Any:
    """Of one Python integer, or of an array of 64-bit words."""
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9 & _WORD
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB & _WORD
    return bits ^ (bits >> 31)
