"""A mistake in a chapter's Python names that file and line, and not one of the library's."""

from dataclasses import replace
from importlib import import_module

import pytest

from bayes_core.exercises import mark
from build_scripts.blame import demo_error, python_mistakes
from build_scripts.core import Core
from build_scripts.errors import AuthorError
from build_scripts.paths import CORE

DEMO = """from bayes_core.kit import *
SLIDER = Slider("a", "A", default=2, low=1, high=3, step=1, role="prior")
@demo("new", controls=[SLIDER])
def new(a):
    curve = line([0, 1], [0, a], role="data")
    panel = Panel(Axis("x", 0, 1), Axis("y", 0, 3), [curve])
    return Scene([panel], description="", readouts=[Readout("a", "A", a, "ml")])
"""
KIND = """from bayes_core.practice._problem import Problem, Slip, kind
@kind("New")
def new(dice):
    a = dice.between(2, 9)
    return Problem(["What?"], [], [], a, [Slip("twice", 2 * a, "No.")])
"""
EXERCISE = """from bayes_core.exercises import Exercise
def twice(a):
    return 2 * a
new = Exercise("new", twice, lambda picks: (picks.number(1, 9),), {})
"""


def draw(demo):
    if mistakes := demo.mistakes():
        raise demo_error(demo, mistakes[0])
    demo.frame()


PARTS = {
    "demos": (DEMO, draw),
    "practice": (KIND, lambda kind: kind.make(0)),
    "exercises": (EXERCISE, lambda exercise: mark(exercise, "", 0)),
}


@pytest.mark.parametrize(
    ("folder", "right", "wrong", "line", "cause"),
    [
        ("demos", '"prior"', '"prio"', 2, "unknown role 'prio'; use one of unknown, data"),
        ("demos", "default=2", "default=5", 2, "from 1 to 3"),
        ("demos", 'role="prior"', 'when={"tab": ["one"]}', 3, "no Control named tab"),
        ("demos", '@demo("new", controls=[SLIDER])', "@demo", 3, "write @demo("),
        ("demos", "[SLIDER]", "[SLIDER, SLIDER]", 3, "two controls are named a"),
        ("demos", "new(a)", "new(b)", 3, "unexpected keyword argument 'a'"),
        ("demos", "[0, a]", "[0, a, 1]", 3, "2 x values and 3 y values"),
        ("demos", "return ", "", 3, "must return a Scene"),
        ("demos", "[curve]", '[curve], points="a"', 3, "no PointSet named a"),
        ("demos", "[curve]", '[curve], handle=("a", "b")', 3, "no Slider named b"),
        ("demos", '"data"', '"data", dash="dashd"', 5, "unknown dash"),
        ("demos", '"data"', '"data", weight="thick"', 5, "unknown weight"),
        ("demos", "[curve]", "curve", 6, "a list of marks"),
        ("demos", "[panel]", "panel", 7, "a list of panels"),
        ("demos", '"ml"', '"ML"', 7, "unknown role"),
        ("practice", '@kind("New")', "@kind", 2, "write @kind("),
        ("practice", "2 * a", "a", 2, "always come out the same"),
        ("practice", "between", "betwen", 4, "AttributeError"),
        ("practice", '["What?"]', '"What?"', 5, "lists of paragraphs"),
        ("exercises", "twice(a):", "twice(a)", 2, "expected ':'"),
        ("exercises", "2 * a", "2 * b", 3, "NameError"),
        ("exercises", "number(1, 9)", "number(9, 1)", 4, "ValueError"),
    ],
)
def test_a_mistake_in_a_chapters_python(folder, right, wrong, line, cause):
    source, use = PARTS[folder]
    names = {"__name__": "new"}
    with pytest.raises(AuthorError) as error, python_mistakes():
        exec(compile(source.replace(right, wrong), CORE / folder / "new.py", "exec"), names)
        use(names["new"])
    assert str(error.value).startswith(f"bayes_core/{folder}/new.py:{line}: ") and cause in str(error.value)


def test_a_copied_demo_cannot_hide_the_one_whose_id_it_kept(monkeypatch):
    original = Core().demos["coin-update"]
    monkeypatch.setattr(import_module(original.draw.__module__), "copy", replace(original), raising=False)
    with pytest.raises(AuthorError, match=r"beliefs.py:\d+: the demo id 'coin-update' is repeated"):
        Core()
