"""Demos, still figures and challenges."""

import json
from html import escape
from typing import TYPE_CHECKING, Any

from build_scripts.blame import demo_error
from build_scripts.blocks.tasks import task_html, task_parts
from build_scripts.core import module_of
from build_scripts.figures.controls_html import button, control_html
from build_scripts.figures.frames import early_frames, first_scene
from build_scripts.figures.scene_html import scene_html
from build_scripts.markup import element, start_tag
from build_scripts.pages.syntax import Block, is_blank
from build_scripts.pages.writer import BlockType, Writer

if TYPE_CHECKING:
    from bayes_core.kit import Demo


def _find(writer: Writer, block: Block) -> tuple["Demo", dict[str, Any]]:
    core = writer.course.core
    if block.argument not in core.demos:
        raise writer.unknown(block.line, block.name, block.argument, core.demos)
    found = core.demos[block.argument]
    scene = first_scene(core, found)
    for symbol in {mark.get("symbol") for panel in scene["panels"] for mark in panel["marks"]} - {None}:
        if symbol not in writer.course.symbols:
            raise demo_error(found, f"unknown symbol '{symbol}': it is not an id in symbols.yml")
    return found, scene


def demo(writer: Writer, block: Block) -> str:
    found, scene = _find(writer, block)
    id, controls = found.id, [control.to_data() for control in found.controls]
    writer.frames[id] = writer.assets.add_json(id, early_frames(writer.course.core, found))
    spec = {
        "module": module_of(found),
        "controls": controls,
        "buttons": [None if callable(each.sets) else each.sets for each in found.buttons],
        "firstPresses": {i: found.press(i) for i, each in enumerate(found.buttons) if callable(each.sets)},
        "frames": writer.frames[id],
    }
    tabs = [control_html(id, control) for control in controls if control["kind"] == "tabs"]
    inputs = [control_html(id, control) for control in controls if control["kind"] not in ("tabs", "seed")]
    actions = [control_html(id, control) for control in controls if control["kind"] == "seed"]
    actions += [button("press", each.label, value=index) for index, each in enumerate(found.buttons)]
    head = element("span", escape(found.title), class_="demo-title", id=f"{id}--title")
    form = element(
        "form",
        element("div", *tabs, class_="demo-tabs"),
        scene_html(id, scene),
        element("div", *inputs, class_="controls"),
        element("div", *actions, button("reset", "Reset"), class_="demo-actions"),
        autocomplete="off",
        novalidate=True,
    )
    tools = (
        element("a", "Link to this state", rel="bookmark", href=f"#{id}"),
        button("projector", "Projector"),
        element("a", "Embed", class_="embed", href=f"#{id}", target="_blank", title="This demo alone"),
        button("svg", "SVG", title="Download this figure"),
        button("csv", "CSV", title="Download its numbers"),
    )
    foot = element("span", class_="demo-message", role="status") + element(
        "span", *tools, class_="demo-tools"
    )
    opening = start_tag(
        "bayes-demo",
        id=id,
        role="group",
        aria_labelledby=f"{id}--title",
        data_state="still",
        data_spec=json.dumps(spec),
    )
    opening += element("div", head, element("span", class_="demo-state"), class_="demo-head") + form
    opening += element("div", foot, class_="demo-foot")
    if is_blank(block.body):
        return writer.html(f"{opening}</bayes-demo>")
    return writer.wrap(f'{opening}<div class="caption">', block.body, "</div></bayes-demo>")


def figure(writer: Writer, block: Block) -> str:
    found, scene = _find(writer, block)
    opening = start_tag("figure", class_="still-figure", id=found.id) + scene_html(found.id, scene)
    return writer.wrap(f'{opening}<figcaption class="caption">', block.body, "</figcaption></figure>")


def challenge(writer: Writer, block: Block) -> str:
    demos = writer.course.core.demos
    shown = [demos[b.argument] for b in writer.source.tree.walk() if b.name == "demo" and b.argument in demos]
    owners = {each.id: owner.id for owner in shown for each in owner.challenges}
    if block.argument not in owners:
        raise writer.unknown(block.line, "challenge (among this page's demos)", block.argument, owners)
    task, parts = task_parts(writer, block)
    return task_html(writer, block, writer.nodes(task), parts, data_demo=owners[block.argument])


BLOCKS = {
    "demo": BlockType(demo, "name"),
    "figure": BlockType(figure, "name"),
    "challenge": BlockType(challenge, "id"),
}
