"""Frames computed at build time, which answer a reader's first moves before Python has started."""

import json
from typing import TYPE_CHECKING, Any

from build_scripts.blame import demo_error, python_mistakes
from build_scripts.cache import cached_text, log
from build_scripts.core import Core

if TYPE_CHECKING:
    from bayes_core.kit import Demo


def first_scene(core: Core, demo: "Demo") -> dict[str, Any]:
    def compute() -> str:
        with python_mistakes(f"{demo.id}: "):
            if mistakes := demo.mistakes():
                raise demo_error(demo, "; ".join(mistakes))
            return json.dumps(demo.frame()["scene"])

    scene: dict[str, Any] = json.loads(cached_text("scenes", core.demo_version(demo), compute))
    return scene


def early_frames(core: Core, demo: "Demo") -> str:
    """JSON: a list of [values, frame]."""

    def compute() -> str:
        log.info("Computing the early frames of %s", demo.id)
        with python_mistakes(f"{demo.id}: "):
            states = demo.early_states()
        frames = []
        for values in states:
            with python_mistakes(f"{demo.id} at {values}: "):
                frames.append((values, demo.frame(values)))
        if len({len(frame["scene"]["panels"]) for _, frame in frames}) > 1:
            raise demo_error(demo, "every state needs the same number of panels, or the page would jump")
        return json.dumps(frames, separators=(",", ":"), allow_nan=False)

    return cached_text("frames", core.demo_version(demo), compute)
