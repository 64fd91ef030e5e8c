"""The boundary of the library: arguments become float64 here, or raise an error that names them."""

import math
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array: TypeAlias = NDArray[np.float64]
# A float where the argument was a number, and an array where it was an array.
FloatOrArray: TypeAlias = Any


class Undefined(ValueError):
    """The arguments are valid, but the quantity asked for does not exist.

    The message is a sentence that says why, and can be shown to a reader.
    """


def as_floats(name: str, value: ArrayLike, *, copy: bool = False) -> Array:
    """A float64 array of any shape, whose entries have not been looked at."""
    if value is None:
        raise ValueError(f"{name} must be given, not None")
    # NumPy would drop the mask and use the numbers beneath it.
    if (
        isinstance(value, np.ndarray)
        and type(value) is not np.ndarray
        and np.any(getattr(value, "mask", False))
    ):
        raise ValueError(f"{name} must have no masked entries: leave them out first")
    try:
        result = np.asarray(value)
        if result.dtype.kind in "cSUMm":
            raise TypeError(f"got {result.dtype}")
        return result.astype(np.float64, copy=copy)
    except (TypeError, ValueError, OverflowError) as error:
        raise ValueError(f"{name} must hold real numbers, in rows of equal length") from error


def is_finite(values: Array) -> bool:
    """Whether there is no NaN and no infinity."""
    return bool(np.count_nonzero(np.isfinite(values)) == values.size)


def array(name: str, value: ArrayLike, *, infinite: bool = False, copy: bool = True) -> Array:
    """A float64 array of any shape, with no NaN and, unless allowed, no infinity."""
    result = as_floats(name, value, copy=copy)
    if np.count_nonzero(np.isnan(result)) if infinite else not is_finite(result):
        raise ValueError(f"{name} must not be NaN" if infinite else f"{name} must be finite")
    return result


def vector(name: str, value: ArrayLike, length: int | None = None, *, copy: bool = True) -> Array:
    """Shape (n,). A lone number counts as one entry."""
    result = array(name, value, copy=copy)
    result = result if result.ndim else result[None]
    if result.ndim != 1:
        raise ValueError(f"{name} must be one-dimensional, not of shape {result.shape}")
    if length is not None and len(result) != length:
        raise ValueError(f"{name} must have length {length}, not {len(result)}")
    return result


def matrix(name: str, value: ArrayLike, columns: int | None = None) -> Array:
    """Shape (n, d), one row an example. A flat list counts as one column."""
    return as_rows(name, array(name, value), columns)


def as_rows(name: str, values: Array, columns: int | None = None) -> Array:
    """The part of `matrix` that concerns the shape."""
    result = values
    if result.ndim < 2:
        result = result.reshape(-1, 1) if result.size else result.reshape(0, columns or 1)
    if result.ndim != 2 or result.shape[1] == 0:
        raise ValueError(f"{name} must have shape (n, d) with d ≥ 1, not {result.shape}")
    if columns is not None and result.shape[1] != columns:
        hint = ": for one example, write [[…]]" if values.shape == (columns,) else ""
        raise ValueError(f"{name} must have shape (n, {columns}), not {values.shape}{hint}")
    return result


def examples(X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    """A design matrix (n, d) and its n targets. They may be large, so are not copied: do not keep them."""
    design = as_rows("X", array("X", X, copy=False))
    return design, vector("y", y, len(design), copy=False)


def probabilities(name: str, value: ArrayLike) -> Array:
    """An array of numbers from 0 to 1."""
    result = array(name, value)
    if ((result < 0) | (result > 1)).any():
        raise ValueError(f"{name} must lie between 0 and 1")
    return result


def number(name: str, value: ArrayLike, *, infinite: bool = False) -> float:
    """One real number."""
    if isinstance(value, float | int) and abs(value) < 1e308:
        return float(value)
    result = array(name, value, infinite=infinite)
    if result.ndim:
        raise ValueError(f"{name} must be a single number, not of shape {result.shape}")
    return float(result)


def positive(name: str, value: ArrayLike) -> float:
    """One number above zero."""
    result = number(name, value)
    if result <= 0:
        raise ValueError(f"{name} must be positive, not {result:g}")
    return result


def non_negative(name: str, value: ArrayLike, *, infinite: bool = False) -> float:
    """One number, zero or more."""
    result = number(name, value, infinite=infinite)
    if result < 0:
        raise ValueError(f"{name} must not be negative, not {result:g}")
    return result


def fraction(name: str, value: ArrayLike) -> float:
    """One number strictly between 0 and 1."""
    result = number(name, value)
    if not 0 < result < 1:
        raise ValueError(f"{name} must lie strictly between 0 and 1, not {result:g}")
    return result


def count(name: str, value: float, least: int = 0) -> int:
    """A whole number, as a Python integer, which cannot overflow."""
    result = number(name, value)
    if result < least or not result.is_integer():
        raise ValueError(f"{name} must be a whole number, {least} or more, not {result:g}")
    return int(value)


def squarable(name: str, size: float) -> None:
    """Refuse data whose variances or precisions float64 could not hold."""
    if size and not 1e-140 < size < 1e140:
        raise ValueError(f"{name} is too {'large' if size > 1 else 'small'} to square: change its units")


def spread(name: str, value: ArrayLike) -> float:
    """One number above zero that will be squared, such as a standard deviation."""
    result = positive(name, value)
    squarable(name, result)
    return result


def broadcastable(**arrays: ArrayLike) -> None:
    """Refuse arrays whose shapes do not broadcast against each other."""
    shapes = [np.shape(values) for values in arrays.values()]
    try:
        np.broadcast_shapes(*shapes)
    except ValueError:
        found = " and ".join(map(str, shapes))
        raise ValueError(f"{' and '.join(arrays)} must have shapes that broadcast, not {found}") from None


def store(instance: object, **fields: object) -> None:
    """Set the checked fields of a frozen dataclass, and make its arrays read-only."""
    for name, value in fields.items():
        object.__setattr__(instance, name, read_only(value) if isinstance(value, np.ndarray) else value)


def read_only(values: Array) -> Array:
    """The same array, closed to writing."""
    values.flags.writeable = False
    return values


def plain(values: ArrayLike) -> FloatOrArray:
    """A Python float in place of an array with no dimensions."""
    if isinstance(values, float):
        return float(values)
    result = np.asarray(values, dtype=np.float64)
    return result if result.ndim else float(result)


def symmetric(name: str, value: ArrayLike, size: int | None = None) -> Array:
    """A square matrix that equals its transpose, but for rounding."""
    result = matrix(name, value)
    size = size or len(result)
    if result.shape != (size, size):
        raise ValueError(f"{name} must be a square matrix of shape {size, size}, not {np.shape(value)}")
    scale = np.sqrt(np.abs(np.diag(result)))
    if (np.abs(result - result.T) > 1e-8 * np.outer(scale, scale)).any():
        raise ValueError(f"{name} must be symmetric")
    return (result + result.T) / 2


def points(name: str, value: ArrayLike, size: int) -> Array:
    """One point of shape (size,), or any stack of them, of shape (…, size). It is not copied."""
    result = array(name, value, copy=False)
    result = result if result.ndim else result[None]
    if result.shape[-1] != size:
        raise ValueError(f"{name} must have shape (…, {size}), not {result.shape}")
    return result


def none_negative(name: str, value: ArrayLike, *, infinite: bool = False) -> Array:
    """An array of numbers, each zero or more."""
    result = array(name, value, infinite=infinite)
    if (result < 0).any():
        raise ValueError(f"{name} must not be negative")
    return result


def height(log_density: Callable[[Array], ArrayLike], point: Array) -> float:
    """A caller's log density at a point: one number, which may be −∞."""
    value = log_density(point)
    if not (isinstance(value, float) and value < math.inf):
        value = number("log_density's result", np.squeeze(value), infinite=True)
    if value == math.inf:
        raise ValueError("log_density's result must not be +∞")
    return float(value)


def starting_point(log_density: Callable[[Array], ArrayLike], start: ArrayLike) -> tuple[Array, float]:
    """A point (d,) at which the density is not zero, and the log density there."""
    if not callable(log_density):
        raise ValueError("log_density must be a function of one point")
    point = vector("start", start)
    if len(point) == 0 or (value := height(log_density, point)) == -math.inf:
        raise ValueError("start must be a point where the density is above zero")
    return point, value
