"""The Gaussian distribution of one number, and how observations with known noise update it."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from bayes_core.maths import checks, special
from bayes_core.maths.checks import Array, FloatOrArray
from bayes_core.maths.distribution import Distribution
from bayes_core.maths.randomness import Draws


@dataclass(frozen=True)
class Normal(Distribution):
    """N(mean, variance). As a belief about θ, it is updated by observations x ~ N(θ, σ²).

    >>> Normal(0, 1).update([3], noise_variance=1)
    Normal(mean=1.5, variance=0.5)
    """

    mean: float
    variance: float

    def __post_init__(self) -> None:
        mean, variance = checks.number("mean", self.mean), checks.positive("variance", self.variance)
        checks.store(self, mean=mean, variance=variance)

    @property
    def sd(self) -> float:
        """The standard deviation."""
        return math.sqrt(self.variance)

    @property
    def precision(self) -> float:
        """1/variance."""
        return 1 / self.variance

    @property
    def mode(self) -> float:
        """The peak, which is at the mean."""
        return self.mean

    @property
    def entropy(self) -> float:
        """½ log(2πe × variance), in nats."""
        return 0.5 * (special.LOG_TWO_PI + 1 + math.log(self.variance))

    def update(self, observations: ArrayLike, *, noise_variance: float) -> Normal:
        """The posterior after one observation or n of them.

        Precisions add, 1/τₙ² = 1/τ² + n/σ², and the mean is their weighted average, τₙ²(μ/τ² + Σx/σ²).
        """
        x = checks.vector("observations", observations)
        noise_precision = 1 / checks.positive("noise_variance", noise_variance)
        if len(x) == 0:
            return self
        precision = self.precision + len(x) * noise_precision
        mean = self.precision / precision * self.mean + noise_precision / precision * x.sum()
        return Normal(mean, 1 / precision)

    def drift(self, variance: float) -> Normal:
        """The belief after θ takes a random step of this variance: the same mean, and variances add."""
        return Normal(self.mean, self.variance + checks.non_negative("variance", variance))

    def predictive(self, *, noise_variance: float) -> Normal:
        """The distribution of the next observation, N(μ, τ² + σ²)."""
        return self.drift(checks.positive("noise_variance", noise_variance))

    def filter(
        self, observations: ArrayLike, *, noise_variance: float, drift_variance: float = 0.0
    ) -> tuple[Normal, ...]:
        """The posterior after each of n observations in turn; n beliefs, without the prior.

        θ drifts between one observation and the next, which makes this a Kalman filter.
        With no drift the last belief equals `update` on all the observations at once.
        """
        checks.positive("noise_variance", noise_variance)
        checks.non_negative("drift_variance", drift_variance)
        beliefs: list[Normal] = []
        for x in checks.vector("observations", observations):
            prior = beliefs[-1].drift(drift_variance) if beliefs else self
            beliefs.append(prior.update(x, noise_variance=noise_variance))
        return tuple(beliefs)

    def log_evidence(self, observations: ArrayLike, *, noise_variance: float) -> float:
        """log ∫ Π N(xᵢ; θ, σ²) N(θ; μ, τ²) dθ, the log density of all the observations together."""
        x = checks.vector("observations", observations)
        noise_variance, n = checks.positive("noise_variance", noise_variance), len(x)
        if n == 0:
            return 0.0
        average = x.mean()
        scatter = special.normal_log_pdf(x, average, noise_variance).sum()
        location = special.normal_log_pdf(average, self.mean, self.variance + noise_variance / n)
        return float(scatter + location + 0.5 * (special.LOG_TWO_PI + np.log(noise_variance / n)))

    def sample(self, count: int, *, seed: int) -> Array:
        """Independent draws, of shape (count,)."""
        return self.mean + self.sd * Draws(seed).normal(checks.count("count", count))

    def _log_pdf(self, x: Array) -> FloatOrArray:
        return special.normal_log_pdf(x, self.mean, self.variance)

    def _cdf(self, x: FloatOrArray) -> FloatOrArray:
        return special.normal_cdf((x - self.mean) / self.sd)

    def _sf(self, x: FloatOrArray) -> FloatOrArray:
        return special.normal_cdf((self.mean - x) / self.sd)

    def _ppf(self, q: FloatOrArray) -> FloatOrArray:
        return self.mean + self.sd * special.normal_ppf(q)
