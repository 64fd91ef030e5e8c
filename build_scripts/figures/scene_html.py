"""A Scene as the HTML that a page first shows. The browser's SceneView keeps the same structure."""

import json
from html import escape
from pathlib import Path
from typing import Any

from build_scripts import palette, unwrap
from build_scripts.cache import cached_text, digest, digest_files, log
from build_scripts.markup import element

Data = dict[str, Any]
_PAINTER_VERSION = digest_files(
    [Path(__file__).with_name("still.py"), Path(palette.__file__), Path(unwrap.__file__)]
)


def scene_html(id: str, scene: Data) -> str:
    layout = scene["layout"]
    panels = element(
        "div",
        _stills(id, scene),
        class_="panels",
        style="--columns:{};--wide:{}/{};--narrow:{}/{}".format(
            layout["columns"], *layout["wide"], *layout["narrow"]
        ),
    )
    return element(
        "div",
        element("ul", *_legend(scene), class_="legend", aria_label="Legend"),
        panels,
        element("p", escape(scene["description"]), class_="description visually-hidden"),
        element("div", _table(scene["table"]) if scene["table"] else "", class_="scene-table"),
        element("p", escape(scene["note"]), class_="scene-note"),
        element("dl", *map(_readout, scene["readouts"]), class_="readouts"),
        class_="scene",
    )


def _stills(id: str, scene: Data) -> str:
    """Each panel twice, so that its text is of a readable size both in a wide column and on a phone."""
    layout = scene["layout"]
    key = digest(id, json.dumps([scene["panels"], layout]), _PAINTER_VERSION)

    def draw() -> str:
        from build_scripts.figures.still import panel_svg  # matplotlib is slow to import

        log.info("Drawing %s", id)
        return "".join(
            element(
                "div",
                *(
                    element(
                        "div",
                        panel_svg(panel, layout[form], layout["margins"], f"{key}{index}{form}"),
                        class_=f"still {form}",
                    )
                    for form in ("wide", "narrow")
                ),
                class_="panel",
            )
            for index, panel in enumerate(scene["panels"])
        )

    return cached_text("stills", key, draw)


def _legend(scene: Data) -> list[str]:
    return [
        element(
            "li",
            element("i", data_key=entry["key"]),
            escape(entry["label"]),
            data_role=entry["role"],
            data_symbol=entry["symbol"],
        )
        for entry in scene["legend"]
    ]


def _readout(readout: Data) -> str:
    output = element("output", escape(readout["value"]), name=readout["name"], aria_live="off")
    return element(
        "div", element("dt", escape(readout["label"])), element("dd", output), data_role=readout["role"]
    )


def _table(table: Data) -> str:
    head = element("tr", *(element("th", escape(cell), scope="col") for cell in table["header"]))
    rows = (element("tr", *(element("td", escape(cell)) for cell in row)) for row in table["rows"])
    return element("table", element("thead", head), element("tbody", *rows), class_="numbers")
