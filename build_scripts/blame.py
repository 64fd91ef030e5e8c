"""Finds the line of an author's Python that an error should point at."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import CodeType
from typing import TYPE_CHECKING

from build_scripts.errors import AuthorError
from build_scripts.paths import CORE

if TYPE_CHECKING:
    from bayes_core.kit import Demo

_AUTHORED = {CORE / "demos", CORE / "exercises", CORE / "practice"}


def demo_error(demo: "Demo", cause: str) -> AuthorError:
    code = demo.draw.__code__
    return AuthorError(_short(code.co_filename), code.co_firstlineno, cause)


@contextmanager
def python_mistakes(context: str = "") -> Iterator[None]:
    """Report an exception at the line of a chapter's Python that is most to blame."""
    try:
        yield
    except SyntaxError as error:
        raise AuthorError(_short(error.filename or ""), error.lineno or 1, error.msg) from error
    except AuthorError:
        raise
    except Exception as error:
        code, line = _blamed(error)
        raise AuthorError(
            _short(code.co_filename), line, f"{context}{type(error).__name__}: {error}"
        ) from error


def _blamed(error: Exception) -> tuple[CodeType, int]:
    """The last line of a chapter's module that the error passed through.

    The library may refuse what a chapter's function has already returned. Then it is that function's first line.
    """
    frames = list(traceback.walk_tb(error.__traceback__))
    for frame, line in reversed(frames):
        if _is_a_chapters(Path(frame.f_code.co_filename)):
            return frame.f_code, line
    for frame, _ in frames:
        if draw := getattr(frame.f_locals.get("self"), "draw", None):
            return draw.__code__, draw.__code__.co_firstlineno
    return frames[-1][0].f_code, frames[-1][1]


def _is_a_chapters(path: Path) -> bool:
    is_machinery = path.stem.startswith("_") or path.stem in ("exercise", "marking")
    return path.parent in _AUTHORED and not is_machinery


def _short(filename: str) -> str:
    path = Path(filename)
    return path.relative_to(CORE.parent).as_posix() if path.is_relative_to(CORE.parent) else filename
