"""TeX to HTML and MathML, by KaTeX under Deno."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

from build_scripts.cache import cached_text, digest, digest_files
from build_scripts.javascript import PINS, deno
from build_scripts.paths import SCRIPTS
from build_scripts.unwrap import unwrap

_SCRIPT = SCRIPTS / "tools" / "typeset.ts"
# TeX's classes of atom have no style: the spaces between them are already elements of their own.
_ATOM = re.compile(r'<span class="m(ord|op|bin|rel|open|close|punct|inner)( mtight)?">')
# These style their children: a row of a stack, an overlap, and text.
_STYLING_PARENT = re.compile(r'<span( style=|>| class="(katex-inner|mord text))')


class Formula(NamedTuple):
    tex: str
    display: bool
    spoken: bool = False
    """Whether it also needs a name in words, as part of a control's label."""


class Typeset(NamedTuple):
    html: str
    error: str


_known: dict[Formula, Typeset] = {}


def typeset(formulas: Iterable[Formula]) -> dict[Formula, Typeset]:
    """Starts Deno at most once, and only for formulas that this process has not met."""
    formulas = list(dict.fromkeys(formulas))
    if new := [formula for formula in formulas if formula not in _known]:
        request = json.dumps(new)
        key = digest(request, digest_files([_SCRIPT, SCRIPTS / "spoken.ts", *PINS]))
        reply = cached_text(
            "katex", key, lambda: deno("run", "--frozen", "--no-check", _SCRIPT, stdin=request)
        )
        for formula, (html, error) in zip(new, json.loads(reply), strict=True):
            _known[formula] = Typeset(unwrap(html, _is_idle), error)
    return {formula: _known[formula] for formula in formulas}


def _is_idle(tag: str, parent: str) -> bool:
    if "<semantics>" in (tag, parent):
        return tag in ("<semantics>", "<mrow>")  # <math> is a row itself.
    return bool(_ATOM.fullmatch(tag)) and not _STYLING_PARENT.match(parent)
