"""Triangular factors and what is done with them.

Nothing here forms XᵀX, which would square the condition number and lose twice the digits.
"""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bayes_core.maths.checks import Array

EPSILON = 2.0**-52
_NUMBERS_IN_CACHE = 45_000
_SMALL_SYSTEM = 48


def triangle(*columns: Array) -> Array:
    """The square upper-triangular R, with no negative diagonal entry, such that RᵀR = AᵀA.

    A is the given matrices side by side. A tall one is reduced a block of rows at a time.
    """
    count, size = len(columns[0]), sum(part.shape[1] for part in columns)
    block = _rows_a_block(size)
    if count > block:
        blocks = [triangle(*(part[i : i + block] for part in columns)) for i in range(0, count, block)]
        return triangle(np.concatenate(blocks))
    if count < size:
        return triangle(np.concatenate([np.hstack(columns), np.zeros((size - count, size))]))
    rows = columns[0]
    if len(columns) > 1:
        rows = np.concatenate(columns, axis=1, out=np.empty((count, size), order="F"))
    # Below its diagonal, the raw result holds the reflections that make up Q.
    packed = np.linalg.qr(rows, mode="raw")[0].T[:size]
    return np.where(_on_or_above_diagonal(size), packed * np.copysign(1.0, packed.diagonal())[:, None], 0.0)


def _rows_a_block(size: int) -> int:
    return max(_NUMBERS_IN_CACHE // size, 8 * size)


@lru_cache(maxsize=8)
def _on_or_above_diagonal(size: int) -> NDArray[np.bool_]:
    return np.tri(size, dtype=np.bool_).T


def stack_triangle(*blocks: Array) -> Array:
    """`triangle` of stacked blocks of [X y] whose scales may be far apart.

    The heaviest rows go first, so that their rounding errors do not swamp the light ones.
    """
    rows = np.concatenate(blocks)
    return triangle(rows[(-np.abs(rows[:, :-1]).max(axis=1)).argsort(kind="stable")])


def solve_upper(upper: Array, right: Array) -> Array:
    """Solve Ux = right by back-substitution, a block at a time."""
    if len(upper) <= _SMALL_SYSTEM:
        return np.asarray(np.linalg.solve(upper, right), dtype=np.float64)
    half = len(upper) // 2
    bottom = solve_upper(upper[half:, half:], right[half:])
    top = solve_upper(upper[:half, :half], right[:half] - upper[:half, half:] @ bottom)
    return np.concatenate([top, bottom])


def solve_lower(lower: Array, right: Array) -> Array:
    """Solve Lx = right by forward substitution, a block at a time."""
    if len(lower) <= _SMALL_SYSTEM:
        return solve_upper(lower[::-1, ::-1], right[::-1])[::-1].copy()
    half = len(lower) // 2
    top = solve_lower(lower[:half, :half], right[:half])
    bottom = solve_lower(lower[half:, half:], right[half:] - lower[half:, :half] @ top)
    return np.concatenate([top, bottom])


def log_determinant(triangular: Array) -> float:
    """The log determinant of a triangular matrix with a positive diagonal."""
    return float(np.log(triangular.diagonal()).sum())


def column_lengths(columns: Array) -> Array:
    """The Euclidean length of each column, without overflow or underflow."""
    return np.asarray(np.hypot.reduce(columns, axis=0, initial=0.0))


def rounding_level(count: int, size: int) -> float:
    """The relative error to expect from factorizing a matrix of this shape."""
    # Reducing a block at a time stops the error from growing with the number of rows.
    return 2 * EPSILON * math.sqrt(min(count, _rows_a_block(size)) + size)


def rank(upper: Array, count: int) -> int:
    """How many columns are independent, whatever their units, given the triangle of `count` rows."""
    lengths = column_lengths(upper)
    singular = np.linalg.svd(upper / np.where(lengths > 0, lengths, 1.0), compute_uv=False)
    return int((singular > singular[0] * rounding_level(count, len(upper))).sum())


def cholesky(name: str, matrix: Array) -> Array:
    """The lower-triangular L with LLᵀ = matrix, or an error that names the argument."""
    try:
        return np.asarray(np.linalg.cholesky(matrix), dtype=np.float64)
    except np.linalg.LinAlgError:
        raise ValueError(f"{name} must be positive definite") from None


def jittered_cholesky(matrix: Array, scale: float, jitter: float = 0.0) -> tuple[Array, float]:
    """The Cholesky factor of matrix + jitter × I, and that jitter, raised as far as rounding demands.

    `scale` is the size of the numbers from which the matrix was computed.
    """
    scale = scale or 1.0
    while jitter <= scale:
        shifted = matrix.copy()
        shifted.flat[:: len(matrix) + 1] += jitter
        try:
            lower = np.asarray(np.linalg.cholesky(shifted), dtype=np.float64)
            if (lower.diagonal() ** 2 > 1e-13 * shifted.diagonal()).all():
                return lower, jitter
        except np.linalg.LinAlgError:
            pass
        jitter = max(10 * jitter, 1e-10 * scale)
    raise ValueError("kernel must give a positive semi-definite matrix")
