"""What the study pages know of the listed chapters. study/catalogue.ts has the same shapes."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from html import unescape
from importlib import import_module
from itertools import chain

from build_scripts.assets import Assets
from build_scripts.blame import python_mistakes
from build_scripts.pages.course import Course, Source

_HEADING = re.compile(r'<h[23] id="([^"]+)">(.*?)(?:<a class="headerlink".*?)?</h[23]>', re.S)
_QUESTION = re.compile(r'<bayes-question id="([^"]+)".*?</bayes-question>', re.S)
_TASKS = ("challenge", "exercise")


@dataclass(frozen=True)
class Question:
    id: str
    page: str
    """The page that asks it, which need not be the chapter that it counts for."""
    reread: str
    section: str
    """The title of the section that `reread` points into."""


def add_catalogue(assets: Assets, course: Course, html: Mapping[str, str]) -> str:
    """Add the catalogue, and a bank of finished questions for each chapter. `html` is each page's, by its path."""
    asked = list(_quiz_questions(course, html))
    with python_mistakes():
        practice = import_module("bayes_core.practice")
        kinds = practice.list_kinds([each.name for each in course.chapters])
        # One of each, so that a broken kind stops the build and not a reader.
        for kind in chain.from_iterable(kinds.values()):
            practice.make_problem(kind["id"], seed=0)

    def describe(chapter: Source) -> dict[str, object]:
        bank = {question: markup for owner, question, markup in asked if owner is chapter}
        return {
            "name": chapter.name,
            "number": chapter.number,
            "title": chapter.title,
            "url": chapter.url,
            "sections": {id: _words(title) for id, title in _HEADING.findall(html[chapter.path])},
            "questions": [asdict(question) for question in bank],
            "bank": assets.add_data("questions", {question.id: markup for question, markup in bank.items()}),
            "tasks": [{"id": b.argument, "kind": b.name} for b in chapter.tree.walk() if b.name in _TASKS],
            "kinds": kinds[chapter.name],
        }

    return assets.add_data("catalogue", [describe(chapter) for chapter in course.chapters])


def _quiz_questions(course: Course, html: Mapping[str, str]) -> Iterator[tuple[Source, Question, str]]:
    """Each with the chapter that teaches it, and its HTML. Predictions lean on the text around them, so stay out."""
    for source in sorted(course.pages.values(), key=lambda page: (not page.number, page.number)):
        markup = {match[1]: match[0] for match in _QUESTION.finditer(html[source.path])}
        for block in source.tree.walk():
            if block.name != "quiz":
                continue
            page, _, anchor = block.option("reread").partition("#")
            path = posixpath.normpath(posixpath.join(posixpath.dirname(source.path), page))
            teacher = course.pages.get(path) if page else source
            if teacher and (teacher.number or source.number):
                reread = f"{teacher.url}#{anchor}" if anchor else teacher.url
                section = _section_of(anchor, html[teacher.path]) or teacher.title
                question = Question(block.argument, source.url, reread, section)
                yield teacher if teacher.number else source, question, markup[block.argument]


def _section_of(anchor: str, html: str) -> str:
    place = html.find(f' id="{anchor}"')
    titles = [heading[2] for heading in _HEADING.finditer(html) if heading.start() <= place]
    return _words(titles[-1]) if titles else ""


def _words(html: str) -> str:
    return unescape(re.sub(r"<[^>]+>", "", html))
