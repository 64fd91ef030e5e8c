"""Parameters as random variables."""

from functools import lru_cache

import numpy as np

from bayes_core import Beta, Draws, Grid, coin_log_likelihood
from bayes_core.demos.beta_plots import THETA, UNIFORM, area, curve, density_axis, theta_axis, zoom_note
from bayes_core.kit import (
    Axis,
    Button,
    Challenge,
    Count,
    Mark,
    Panel,
    Readout,
    Rule,
    Scene,
    Seed,
    Slider,
    State,
    Tabs,
    Text,
    band,
    ceiling,
    counted,
    decimals_for,
    demo,
    fixed,
    line,
)


def _update_scene(prior: Beta, heads: int, tails: int) -> Scene:
    posterior, likelihood = prior.update(heads=heads, tails=tails), UNIFORM.update(heads=heads, tails=tails)
    low, high = posterior.interval()
    x = theta_axis(posterior)
    marks = [
        area(posterior, low, high, role="posterior", label="95% interval"),
        curve(prior, x, role="prior", label="Prior", symbol="prior"),
        curve(posterior, x, role="posterior", weight="bold", label="Posterior", symbol="posterior"),
        curve(likelihood, x, role="likelihood", label="Likelihood, rescaled", symbol="likelihood"),
    ]
    places = decimals_for(posterior.sd)
    mean, interval = fixed(posterior.mean, places), f"{fixed(low, places)} to {fixed(high, places)}"
    no_mode = "No single value is highest, so there is no mode." if posterior.mode is None else ""
    return Scene(
        [Panel(x, density_axis(prior, posterior, likelihood), marks)],
        readouts=[
            Readout("mean", "Mean", mean, "posterior"),
            Readout(
                "mode", "Mode", "none" if posterior.mode is None else fixed(posterior.mode, places), "map"
            ),
            Readout("sd", "S.d.", posterior.sd, "spread"),
            Readout("interval", "95% interval", interval, "posterior"),
        ],
        note=no_mode or zoom_note(x),
        description=f"After {counted(heads, 'head')} and {counted(tails, 'tail')}, the posterior for θ has mean "
        f"{mean}, and 95% of its area lies from {interval}.",
    )


def _mean(state: State) -> float:
    return Beta(state.a, state.b).update(heads=state.heads, tails=state.tails).mean


@demo(
    "coin-update",
    "From prior to posterior",
    controls=[
        Slider("a", "Prior heads a", default=1, low=0.5, high=50, step=0.5, role="prior"),
        Slider("b", "Prior tails b", default=1, low=0.5, high=50, step=0.5, role="prior"),
        Count("heads", "Heads seen", default=6, high=1_000_000_000, role="data"),
        Count("tails", "Tails seen", default=2, high=1_000_000_000, role="data"),
    ],
    buttons=[
        Button("No flips", {"heads": 0, "tails": 0}),
        Button("The euro", {"heads": 140, "tails": 110}),
        Button("A million flips", {"heads": 530_000, "tails": 470_000}),
    ],
    challenges=[
        Challenge(
            "beliefs-look-fair",
            met=lambda s: s.heads + s.tails >= 10 and 0.45 <= _mean(s) <= 0.55,
            solution={"tails": 6},
        ),
        Challenge(
            "beliefs-move-a-sceptic",
            met=lambda s: s.a == s.b == 12 and s.tails == 0 and _mean(s) > 0.6,
            solution={"a": 12, "b": 12, "heads": 7, "tails": 0},
        ),
    ],
)
def coin_update(a: float, b: float, heads: int, tails: int) -> Scene:
    return _update_scene(Beta(a, b), heads, tails)


@demo(
    "first-look",
    "How biased is this coin?",
    controls=[
        Count("heads", "Heads seen", default=7, high=1_000_000_000, role="data"),
        Count("tails", "Tails seen", default=2, high=1_000_000_000, role="data"),
        Slider("trust", "Trust that it is fair", default=8, low=1, high=41, step=1, role="prior"),
    ],
)
def first_look(heads: int, tails: int, trust: int) -> Scene:
    return _update_scene(Beta(trust, trust), heads, tails)


TRUTH = 0.7
MOST_FLIPS = 10_000
_CHECKPOINTS = sorted({round(10**power) for power in np.linspace(0, 4, 61)})


def _wrong_prior(strength: float) -> Beta:
    return Beta(0.2 * strength, 0.8 * strength)


@lru_cache(maxsize=4)
def _heads_after(seed: int) -> list[int]:
    """Entry n is the number of heads in the first n flips."""
    return [0, *np.cumsum(Draws(seed).uniform(MOST_FLIPS) < TRUTH).tolist()]


# The posterior piles up within about 1/flips of ½, so the grid crowds there.
_UP_TO_HALF = 0.5 - 0.5 * np.linspace(1, 0, 161) ** 3


@lru_cache(maxsize=64)
def _below_half(heads: int, flips: int) -> Grid:
    """The posterior from a prior that is flat up to ½ and zero above it."""
    return Grid(_UP_TO_HALF, coin_log_likelihood(_UP_TO_HALF, heads=heads, tails=flips - heads))


def _overruled(state: State) -> bool:
    flips = round(state.flips)
    heads = _heads_after(state.seed)[flips]
    mean = _wrong_prior(state.strength).update(heads=heads, tails=flips - heads).mean
    return bool(state.prior == "wrong" and state.strength >= 100 and abs(mean - TRUTH) < 0.05)


@demo(
    "data-overwhelm-prior",
    "Overruling a wrong prior",
    controls=[
        Tabs("prior", "Prior", default="wrong", options={"wrong": "Confident and wrong", "zero": "Zero at the truth"}),
        Slider("flips", "Flips n", default=100, low=1, high=MOST_FLIPS, step=0.1, log=True, role="data"),
        Slider(
            "strength", "Strength a + b", default=100, low=10, high=500, step=10, role="prior",
            when={"prior": ["wrong"]},
        ),
        Seed("seed", "Flip again"),
    ],
    challenges=[Challenge("beliefs-overrule", met=_overruled, solution={"flips": 2000})],
)  # fmt: skip
def data_overwhelm_prior(prior: str, flips: float, strength: int, seed: int) -> Scene:
    count, heads_after = round(flips), _heads_after(seed)
    heads, x = heads_after[count], Axis(THETA, 0, 1)
    densities: list[Mark]
    if prior == "wrong":
        start = _wrong_prior(strength)
        posterior = start.update(heads=heads, tails=count - heads)
        likelihood = UNIFORM.update(heads=heads, tails=count - heads)
        mean, y = posterior.mean, density_axis(start, posterior, likelihood, home=15)
        means = [start.update(heads=heads_after[n], tails=n - heads_after[n]).mean for n in _CHECKPOINTS]
        densities = [
            curve(start, x, role="prior", label="Prior", symbol="prior"),
            curve(likelihood, x, role="likelihood", label="Likelihood, rescaled", symbol="likelihood"),
            area(posterior, 0, 1, role="posterior"),
            curve(posterior, x, role="posterior", label="Posterior", symbol="posterior"),
        ]
    else:
        grid = _below_half(heads, count)
        mean, y = grid.mean, Axis("Density", 0, ceiling(1.04 * grid.density.max(), 15))
        means = [_below_half(heads_after[n], n).mean for n in _CHECKPOINTS]
        theta, density = np.append(grid.points, [0.5, 1]), np.append(grid.density, [0, 0])
        densities = [
            line([0, 0.5, 0.5, 1], [2, 2, 0, 0], role="prior", label="Prior", symbol="prior"),
            band(theta, 0, density, role="posterior"),
            line(theta, density, role="posterior", label="Posterior", symbol="posterior"),
        ]
    history = [
        Rule(y=TRUTH, role="unknown"),
        Rule(x=count, role="guide", weight="thin"),
        line(
            _CHECKPOINTS,
            [heads_after[n] / n for n in _CHECKPOINTS],
            role="ml",
            dash="dashed",
            label="Share of heads",
        ),
        line(_CHECKPOINTS, means, role="posterior"),
    ]
    return Scene(
        [
            Panel(
                x,
                y,
                [*densities, Rule(x=TRUTH, role="unknown", label="True θ")],
                title=f"After {counted(count, 'flip')}",
            ),
            Panel(
                Axis("Flips n", 1, MOST_FLIPS, log=True),
                Axis("Estimate of θ", 0, 1),
                history,
                title="The posterior mean, flip by flip",
            ),
        ],
        readouts=[
            Readout("share", "Share of heads", fixed(heads / count), "ml"),
            Readout("mean", "Posterior mean", fixed(mean), "posterior"),
            Readout("gap", "Gap to the truth", fixed(abs(mean - TRUTH))),
        ],
        description=f"The true θ is {TRUTH}. After {counted(count, 'flip')} the posterior mean is {mean:.3f}.",
    )


_LABELS = {
    (1, 1): (0.5, 1.5),
    (0.5, 0.5): (0.24, 2.6),
    (12, 12): (0.8, 3.6),
    (3, 3): (0.13, 1.55),
    (2, 8): (0.38, 3.4),
    (4, 2): (0.78, 2.65),
}


@demo("beta-shapes")
def beta_shapes() -> Scene:
    x, y = Axis("θ", 0, 1), Axis("Density", 0, 4.5)
    families: dict[str, list[tuple[float, float]]] = {
        "Broad": [(1, 1), (0.5, 0.5)],
        "Probably fair": [(12, 12), (3, 3)],
        "Lopsided": [(2, 8), (4, 2)],
    }
    panels = []
    for title, (first, second) in families.items():
        marks: list[Mark] = [
            area(Beta(*first), 0, 1, role="prior", weight="thin"),
            curve(Beta(*first), x, role="prior", dash="solid"),
            curve(Beta(*second), x, role="prior"),
        ]
        marks += [
            Text(*_LABELS[shapes], "({:g}, {:g})".format(*shapes), role="prior") for shapes in (first, second)
        ]
        panels.append(Panel(x, y, marks, title=title))
    return Scene(
        panels,
        description="Six Beta densities: flat, U-shaped, two bells about ½, and two that lean to a side.",
    )
