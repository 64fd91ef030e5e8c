"""Every page at WCAG 2.2 AA, with its folds open and its questions answered by keyboard."""

import pytest
from playwright.sync_api import expect

from build_scripts.javascript import node_modules
from tests.pages import PAGES

AUDIT = """async (runOnly) => (await axe.run({ runOnly, resultTypes: ["violations"], iframes: false })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .flatMap(({ id, nodes }) => nodes.slice(0, 4).map((node) => `${id}: ${node.target} ${node.failureSummary}`))"""
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

# Code and tables may scroll in boxes of their own; the page and its equations may not.
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("article *")]
  .filter((box) => box === document.documentElement || (box.querySelector(".katex") && !box.querySelector("table")
    && getComputedStyle(box).overflowX === "auto"))
  .filter((box) => box.scrollWidth > box.clientWidth + 1)
  .map((box) => (box === document.documentElement ? "the page" : box.querySelector("math").textContent))"""


def answer_by_keyboard(page):
    """Right and wrong in turn, so that both looks are audited."""
    for index, question in enumerate(page.locator("bayes-question").all()):
        answer = question.get_attribute("data-answer")
        question.locator("input").first.focus()
        if answer is None:
            page.keyboard.press("Space")
        else:
            page.keyboard.type("123" if index % 2 else answer)
        page.keyboard.press("Enter")
    expect(page.locator("bayes-question:not([data-answered])")).to_have_count(0)


def audit(page):
    page.wait_for_selector("html:not([data-starting])")
    page.evaluate("document.querySelectorAll('article details').forEach((fold) => fold.open = true)")
    page.add_script_tag(path=node_modules() / "axe-core/axe.min.js")
    problems = page.evaluate(AUDIT, STANDARDS)

    page.get_by_title("Switch to dark").click()
    page.set_viewport_size({"width": 360, "height": 740})
    page.wait_for_function("!document.getAnimations().some((each) => each.playState === 'running')")
    problems += page.evaluate(AUDIT, ["color-contrast", "target-size", "scrollable-region-focusable"])
    problems += page.evaluate(TOO_WIDE)
    assert not problems, "\n".join(problems)
    assert page.locator(".katex:not(:has(math))").count() == 0


@pytest.mark.parametrize("address", PAGES)
def test_page(reader, served, address):
    reader.emulate_media(reduced_motion="reduce")
    reader.goto(served + address)
    answer_by_keyboard(reader)
    audit(reader)


@pytest.mark.parametrize(
    ("address", "press", "shown"),
    [
        ("lab.html", "Six trays", "bayes-lab .painted svg"),
        ("lab.html", "Longley", "bayes-lab .painted svg"),
        ("practice.html?topic=coin.missing-step", "Solution", ".problem details"),
        ("review.html", "Start the exam", ".exam-paper bayes-question"),
    ],
)
def test_page_in_use(reader, served, address, press, shown):
    reader.emulate_media(reduced_motion="reduce")
    reader.goto(served + address)
    reader.get_by_role("button", name=press).press("Enter")
    reader.wait_for_selector(shown)
    expect(reader.locator("[aria-busy=true]")).to_have_count(0)
    audit(reader)


def test_no_single_letter_leaves_the_page_or_opens_search(reader, served):
    reader.goto(served + "beliefs.html")
    choice = reader.locator("bayes-question input[type=radio]").first
    choice.focus()
    reader.keyboard.type("np,.fs/", delay=50)
    expect(choice).to_be_focused()
    expect(reader).to_have_url(served + "beliefs.html")


def test_screen_readers_get_the_structure_of_formulas(reader, served):
    reader.goto(served + "coin.html")
    reader.evaluate("document.querySelectorAll('article details').forEach((fold) => fold.open = true)")
    nodes = reader.context.new_cdp_session(reader).send("Accessibility.getFullAXTree")["nodes"]
    roles = [node["role"]["value"] for node in nodes if not node["ignored"]]
    fractions = reader.evaluate(
        "[...document.querySelectorAll('mfrac')].filter((part) => part.checkVisibility()).length"
    )
    assert roles.count("MathMLFraction") == fractions > 5
