"""Python in a page: cells that the reader can edit and run, and graded exercises."""

from html import escape
from importlib import import_module
from itertools import groupby
from textwrap import dedent
from typing import Any

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from build_scripts.blame import python_mistakes
from build_scripts.blocks.tasks import task_html, task_parts
from build_scripts.cache import digest
from build_scripts.figures.controls_html import button
from build_scripts.figures.scene_html import scene_html
from build_scripts.markup import element
from build_scripts.pages.syntax import Block, Line, Node
from build_scripts.pages.writer import BlockType, Writer


def _fenced(writer: Writer, block: Block, nodes: list[Node], what: str) -> tuple[str, int, list[Node]]:
    """The code of the one fence among `nodes`, the line of that fence, and the other nodes."""
    lines = [node for node in nodes if isinstance(node, Line) and node.is_code]
    if len(lines) < 3 or lines[-1].number - lines[0].number >= len(lines):
        raise writer.error(block.line, f"{what} needs one fenced block of Python")
    code = dedent("\n".join(line.text for line in lines[1:-1])).strip("\n")
    return code, lines[0].number, [node for node in nodes if node not in lines]


def _cell_html(id: str, code: str, output: str = "", *, exercise: str | None = None) -> str:
    """The editor takes the place of the code, line for line, so that nothing moves."""
    lines = highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)).split("\n")[:-1]
    static = element("pre", *(element("span", f"{line}\n") for line in lines), class_="cell-code")
    actions = element(
        "div",
        button("check", "Check", class_="primary") if exercise else "",
        button("run", "Run", class_=None if exercise else "primary"),
        button("stop", "Stop", disabled=True),
        element("span", class_="cell-status", role="status"),
        button("reset", "Reset", disabled=True),
        class_="cell-actions",
    )
    return element(
        "bayes-cell",
        element("div", static, class_="cell-source highlight"),
        actions,
        element("div", output, class_="cell-output built"),
        id=id,
        role="group",
        aria_label="Your answer, in Python" if exercise else "Python cell",
        data_original=digest(code)[:12],
        data_exercise=exercise,
    )


def _output_html(id: str, pieces: list[dict[str, Any]]) -> str:
    html: list[str] = []
    for is_text, run in groupby(pieces, lambda piece: "scene" not in piece):
        if is_text:
            text = "".join(piece.get("text") or f"\n{piece['note']}\n" for piece in run)
            html.append(element("pre", escape(text)))
        else:
            html += [scene_html(f"{id}-{len(html)}-{n}", piece["scene"]) for n, piece in enumerate(run)]
    return "".join(html)


def _raise_failure(writer: Writer, failure: Any, fence: int) -> None:
    if failure:
        raise writer.error(fence + (failure.places[-1][0] if failure.places else 0), failure.message)


def cell(writer: Writer, block: Block) -> str:
    """The build runs the code, so the output under it is always its own."""
    code, fence, prose = _fenced(writer, block, block.body, "a cell")
    pieces: list[dict[str, Any]] = []
    _raise_failure(writer, import_module("bayes_core.cells.running").run_cell(code, pieces.append), fence)
    html = _cell_html(block.argument, code, _output_html(block.argument, pieces))
    return writer.nodes(prose) + writer.html(html)


def exercise(writer: Writer, block: Block) -> str:
    """The build marks the starter, which must fail, and the solution, which must pass."""
    with python_mistakes():
        package = import_module("bayes_core.exercises")
        known = package.all_exercises()
    if block.argument not in known:
        raise writer.unknown(block.line, "exercise", block.argument, known)
    task, parts = task_parts(writer, block)
    why = [node for label, nodes in parts if label == "Why" for node in nodes]
    starter, starter_fence, prose = _fenced(writer, block, task, "an exercise's task")
    solution, solution_fence, _ = _fenced(writer, block, why, "an exercise's 'Why:'")

    def verdict_on(code: str, fence: int) -> Any:
        with python_mistakes(f"{block.argument}: "):
            verdict, failure = package.mark(known[block.argument], code, seed=0)
        _raise_failure(writer, failure, fence)
        return verdict

    if (verdict := verdict_on(starter, starter_fence)).passed:
        raise writer.error(starter_fence, "the starter already passes")
    if not verdict.rows:
        raise writer.error(starter_fence, f"the starter cannot be marked. {verdict.summary}")
    if not (verdict := verdict_on(solution, solution_fence)).passed:
        details = "".join(f"\n{label}: {value}" for label, value in verdict.rows)
        raise writer.error(solution_fence, f"the solution does not pass. {verdict.summary}{details}")
    editor = _cell_html(f"{block.argument}--code", starter, exercise=block.argument)
    return task_html(writer, block, writer.nodes(prose) + writer.html(editor), parts)


BLOCKS = {
    "cell": BlockType(cell, "id"),
    "exercise": BlockType(exercise, "id"),
    # The writer runs these when a computed number first needs them.
    "let": BlockType(lambda writer, block: ""),
}
