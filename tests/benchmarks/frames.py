"""Input to painted frame in every demo, beside matplotlib drawing the same Scenes."""

import math
import random
import statistics
import time
from pathlib import Path

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg

from bayes_core.demos import all_demos
from bayes_core.kit import Count, PointSet, Slider
from build_scripts.figures.still import draw_panel
from tests.benchmarks.link import serve
from tests.benchmarks.tab import new_tab

MOVES_A_DRAG = 5


def moved(control, value, dice):
    if isinstance(control, PointSet):
        return [*value[1:], (dice.uniform(*control.x), dice.uniform(*control.y))]
    if isinstance(control, Count):
        return dice.randint(control.low, min(control.high, 1000))
    return dice.choice(control.positions() if isinstance(control, Slider) else control.stops())


def wander(demo, count: int) -> list[dict]:
    """A seeded walk that moves one control a few times and then another. Python computes all of its frames."""
    dice, values, states, early = random.Random(demo.id), demo.values(), [], demo.early_states()
    for _ in range(100 * count):
        enabled = [c for c in demo.controls if all(values[name] in c.when[name] for name in c.when)]
        control = dice.choice(enabled)
        for _ in range(MOVES_A_DRAG):
            before = values
            values = demo.values(values | {control.name: moved(control, values[control.name], dice)})
            if values != before and values not in early:
                states.append(values)
        if len(states) >= count:
            return states[:count]
    return early[1:]  # A demo with so few states never needs Python.


def matplotlib_milliseconds(scene) -> float:
    start = time.perf_counter()
    for panel in scene["panels"]:
        FigureCanvasAgg(draw_panel(panel, scene["layout"]["wide"], scene["layout"]["margins"])).draw()
    return 1000 * (time.perf_counter() - start)


def pages_of_demos(site: Path) -> dict[str, str]:
    pages = {path.name: path.read_text("utf-8") for path in site.glob("*.html") if path.name != "index.html"}
    return {
        id: name for name, html in pages.items() for id in all_demos() if f'<bayes-demo id="{id}"' in html
    }


def main(site: Path, runs: int) -> None:
    titles = ["Demo", "Median, ms", "95th percentile", "One number", "matplotlib", "Ratio", "Frames a second"]
    print(f"| {' | '.join(titles)} |\n|---|" + "--:|" * 6)
    with new_tab() as tab, serve(site, math.inf, 0) as link:
        for id, name in sorted(pages_of_demos(site).items()):
            demo = all_demos()[id]
            states = wander(demo, 20 * runs)
            tab.open(f"{link.url}{name}#{id}")
            tab.probe("timeFrames", id, [])
            time.sleep(1)
            times = tab.probe("timeFrames", id, states)
            ours, whole = np.transpose(times)
            floor = np.percentile([each for each, _ in tab.probe("timeOneNumber", id, len(states))], 95)
            tab.open("about:blank")
            scenes = [demo.frame(values)["scene"] for values in states[::2]]
            theirs = [matplotlib_milliseconds(scene) for scene in [scenes[0], *scenes]][1:]
            slow, rival = np.percentile(ours, 95), statistics.median(theirs)
            cells = (
                f"{statistics.median(ours):.1f} | {slow:.1f} | {floor:.1f} | {rival:.0f} | {slow / rival:.2f}"
            )
            print(f"| `{id}` | {cells} | {1000 / whole.mean():.0f} |", flush=True)
