"""The matplotlib painter: one panel of a Scene as SVG whose colours are the page's CSS variables."""

import io
import re
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path

from build_scripts import palette
from build_scripts.unwrap import unwrap

Data = dict[str, Any]
_ALIGN = {"start": "left", "middle": "center", "end": "right"}
# At 72 dots an inch a point is a pixel, so sizes here are the live painter's.
_DPI = 72


def draw_panel(panel: Data, size: list[int], margins: dict[str, int]) -> Figure:
    width, height = size
    figure = Figure(figsize=(width / _DPI, height / _DPI), dpi=_DPI)
    figure.patch.set_visible(False)
    left, bottom = float(margins["left"]), float(margins["bottom"])
    across, up = width - left - margins["right"], height - bottom - margins["top"]
    x, y = panel["x"], panel["y"]
    if panel["equal"]:
        shape = (x["high"] - x["low"]) / (y["high"] - y["low"])
        fitted = min(across, up * shape)
        left, bottom = left + (across - fitted) / 2, bottom + up - fitted / shape
        across, up = fitted, fitted / shape
    axes = figure.add_axes((left / width, bottom / height, across / width, up / height))
    _draw_axes(axes, x, y)
    if any(mark["kind"] == "heat" and not mark["smooth"] for mark in panel["marks"]):
        axes.grid(False)  # It would run through the middle of a matrix's cells.
    for index, mark in enumerate(panel["marks"]):
        _draw_mark(axes, mark, panel, gid=f"mark:{mark['role']}:{mark.get('symbol', '')}", zorder=3 + index)
    axes.set(xlim=(x["low"], x["high"]), ylim=(y["low"], y["high"]))

    def label(at_x: float, at_y: float, text: str, colour: str = "muted", **style: Any) -> None:
        figure.text(at_x / width, at_y / height, text, size=12, color=palette.LIGHT[colour], **style)

    label(left + across / 2, bottom - 33, x["label"], ha="center")
    label(left - 42, bottom + up / 2, y["label"], ha="center", rotation=90, rotation_mode="anchor")
    label(left, bottom + up + 9, panel["title"], "ink", weight=700)
    return figure


def panel_svg(panel: Data, size: list[int], margins: dict[str, int], salt: str) -> str:
    """`salt` keeps the ids of this SVG apart from those of others on its page."""
    with matplotlib.rc_context(
        {
            "svg.fonttype": "none",
            "svg.hashsalt": salt,
            "lines.scale_dashes": False,
            "text.parse_math": False,
            "image.composite_image": False,
        }
    ):
        buffer = io.StringIO()
        draw_panel(panel, size, margins).savefig(buffer, format="svg", dpi=_DPI)
    body = buffer.getvalue().partition("</metadata>")[2]
    body = re.sub(r"<style.*?</style>", "", body, flags=re.S)  # It would style the whole page.
    body = re.sub(r'id="mark:(\w+):([\w-]*)"', r'class="mark" data-role="\1" data-symbol="\2"', body)
    body = re.sub(r' id="(?:[a-zA-Z.\d]+_\d+|image\w+)"|font-family:[^;"]*;?', "", body)
    body = re.sub(r"(?<=\d\.\d\d)\d+(?=\s+[-\dLMCz]|\s*\" (?:clip|style|y=))", "", body)
    for name, colour in palette.LIGHT.items():
        body = body.replace(f": {colour}", f": var(--{name})")
    # A filter tints each image, since pixels cannot follow the page's theme.
    body = re.sub(
        r'<image (?=[^>]*data-role="(\w+)")',
        rf'<filter id="t{salt}-\1"><feFlood style="flood-color:var(--\1)"/>'
        rf'<feComposite in2="SourceAlpha" operator="in"/></filter><image filter="url(#t{salt}-\1)" ',
        body,
    )
    svg = f'<svg viewBox="0 0 {size[0]} {size[1]}" aria-hidden="true">{body}'
    return re.sub(r"\s+", " ", unwrap(svg, lambda tag, _: tag == "<g>")).replace("> <", "><").strip()


def _draw_axes(axes: Axes, x: Data, y: Data) -> None:
    axes.patch.set_visible(False)
    axes.set(xscale="log" if x["log"] else "linear", yscale="log" if y["log"] else "linear")
    for axis, data in ((axes.xaxis, x), (axes.yaxis, y)):
        axis.set_ticks([at for at, _ in data["ticks"]], [text for _, text in data["ticks"]])
    axes.minorticks_off()
    axes.tick_params(length=0, pad=6, labelsize=11, labelcolor=palette.LIGHT["muted"])
    axes.grid(color=palette.LIGHT["grid"], linewidth=1)
    axes.set_axisbelow(True)
    axes.spines[["left", "right", "top"]].set_visible(False)
    axes.spines["bottom"].set(color=palette.LIGHT["axis"], linewidth=1)


def _draw_mark(axes: Axes, mark: Data, panel: Data, **common: Any) -> None:
    colour, weight = palette.LIGHT[mark["role"]], mark.get("weight", "normal")
    match mark["kind"]:
        case "lines":
            dashes = palette.DASHES[mark["dash"]]
            lines = LineCollection(
                [np.column_stack([path["x"], path["y"]]) for path in mark["paths"]],
                color=colour,
                linewidth=palette.LINE_WIDTH[weight],
                alpha=palette.LINE_OPACITY[weight],
                linestyle=[(0, dashes)] if dashes else "solid",
                joinstyle="round",
                **common,
            )
            axes.add_collection(lines, autolim=False)
        case "region":
            opacity = palette.FILL_OPACITY[weight]
            axes.fill(mark["x"], mark["y"], facecolor=colour, alpha=opacity, linewidth=0, **common)
        case "points":
            x, y = np.array(mark["x"]), np.array(mark["y"])
            across, up = panel["x"], panel["y"]
            inside = (across["low"] <= x) & (x <= across["high"]) & (up["low"] <= y) & (y <= up["high"])
            outline = palette.MARKERS.get(mark["marker"])
            axes.plot(
                x[inside],
                y[inside],
                linestyle="none",
                marker=MarkerStyle(Path([*outline, outline[0]], closed=True) if outline else "o"),
                markersize=2 * palette.MARKER_RADIUS[weight] * (np.abs(outline).max() if outline else 1),
                markerfacecolor=palette.LIGHT["card"] if mark["hollow"] else colour,
                markeredgecolor=colour if mark["hollow"] else palette.LIGHT["card"],
                markeredgewidth=1.5 if mark["hollow"] else 0 if weight == "thin" else 1,
                alpha=palette.LINE_OPACITY[weight],
                clip_on=False,
                **common,
            )
        case "text":
            place: Data = {"ha": _ALIGN[mark["anchor"]], "va": "center"}
            axes.text(mark["x"][0], mark["y"][0], mark["text"], size=12, color=colour, **place, **common)
        case "heat":
            pixels = np.zeros((*np.shape(mark["rows"]), 4))
            pixels[..., 3] = np.array(mark["rows"]) / 100 * palette.HEAT_OPACITY
            axes.imshow(
                pixels,
                origin="lower",
                extent=(0, 1, 0, 1),
                transform=axes.transAxes,
                aspect="auto",
                interpolation="bilinear" if mark["smooth"] else "nearest",
                gid=common["gid"],
                zorder=0,  # Under the grid, as the live painter's canvas is.
            )
