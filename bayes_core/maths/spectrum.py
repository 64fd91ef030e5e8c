"""One singular value decomposition that serves a whole sweep of priors."""

from dataclasses import dataclass

import numpy as np

from bayes_core.maths import checks
from bayes_core.maths.checks import Array
from bayes_core.maths.summary import Summary


@dataclass(frozen=True, eq=False, init=False)
class Spectrum:
    """X = U diag(s) Vᵀ, keeping the r directions that the data reach. In them regression is r separate problems.

    `singular` is s (r,), `directions` is Vᵀ (r, d), `projections` is Uᵀy (r,), and `unexplained` is the
    squared length of the rest of y.
    """

    singular: Array
    directions: Array
    projections: Array
    unexplained: float

    def __init__(self, data: Summary) -> None:
        # With the largest columns first, small singular values keep their digits when units differ widely.
        order = (-abs(data.design).max(axis=0)).argsort(kind="stable")
        left, singular, right = np.linalg.svd(data.design.take(order, axis=1))
        # A direction as faint as the far tail of a bump counts as not reached, since its square would vanish.
        faintest = max(1e-60 * singular[0], 1e-140)
        rank = data.size
        if singular[-1] <= max(1e-10 * singular[0], faintest):
            rank = min(data.rank, int((singular > faintest).sum()))
        projections = left.T @ data.targets
        checks.store(
            self,
            singular=singular[:rank],
            directions=right[:rank].take(order.argsort(), axis=1),
            projections=projections[:rank],
            unexplained=data.residual**2 + float(projections[rank:] @ projections[rank:]),
        )

    def ridge(self, penalties: Array) -> Array:
        """The ridge weights (…, d) for penalties (…): V diag(s/(s² + λ)) Uᵀy."""
        return (
            self.singular * self.projections / (self.singular**2 + penalties[..., None])
        ) @ self.directions
