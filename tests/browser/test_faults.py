"""What a reader sees when things break. tests/runtime/ tries each way in which a download can fail."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.demo_page import enter, live, readout

# Replaces the worker's handling of its next call; the arguments are the call, and the real handler.
SPOIL = """(() => {
  const handle = self.onmessage;
  self.onmessage = (event) => {
    if (!event.data.text.includes('"heads":97')) return handle(event);
    self.onmessage = handle;
    FAULT;
  };
})()"""


def spoil_97_heads(page, fault):
    (worker,) = page.workers
    worker.evaluate(SPOIL.replace("FAULT", fault))


def answer_a_question(page):
    question = page.locator("#beliefs-quiz-mean")
    question.locator("input").fill("0.55")
    question.locator("input").press("Enter")
    expect(question).to_have_attribute("data-answered", "right")
    return question


def test_the_worker_dying_mid_frame_keeps_the_input_for_a_retry(page, served):
    page.goto(served + "beliefs.html#coin-update")
    demo = live(page, "coin-update")
    spoil_97_heads(page, "Promise.reject(new WebAssembly.RuntimeError('unreachable'))")
    enter(demo, heads=97)
    expect(demo.locator(".demo-message")).to_contain_text("Python stopped unexpectedly")
    expect(demo.locator(".painted svg")).to_be_visible()
    demo.get_by_role("button", name="Retry").click()
    expect(readout(demo, "mean")).to_have_text("0.9703")


def test_a_demo_that_raises_says_so_and_draws_its_next_state(page, served):
    page.goto(served + "beliefs.html#coin-update")
    demo = live(page, "coin-update")
    spoil_97_heads(page, "handle({data: {...event.data, text: event.data.text.replace('97', '-97')}})")
    enter(demo, heads=97)
    expect(demo.locator(".demo-message")).to_contain_text("could not be drawn (heads must be")
    expect(demo).to_have_attribute("data-stale", "")
    enter(demo, heads=47)
    expect(readout(demo, "mean")).to_have_text("0.9412")
    expect(demo.locator(".demo-message")).to_be_empty()


def test_without_webassembly_early_frames_and_quizzes_still_work(page, served):
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(served + "beliefs.html#coin-update")
    demo = page.locator("#coin-update")
    expect(demo.locator(".demo-message")).to_contain_text("Python needs WebAssembly")
    demo.locator("input[name=a]").press("End")
    expect(readout(demo, "mean")).to_have_text(f"{56 / 59:.4f}")
    answer_a_question(page)


def test_a_new_edition_under_an_open_tab_asks_for_a_reload_and_loses_nothing(reader, served):
    reader.goto(served + "beliefs.html")
    question = answer_a_question(reader)
    reader.route("**/assets/course/**", lambda route: route.fulfill(status=404))
    demo = reader.locator("#coin-update")
    enter(demo, heads=97)
    expect(demo.locator(".demo-message")).to_contain_text("may have been updated: reload the page")
    reader.unroute("**/assets/course/**")
    reader.reload()
    expect(question).to_have_attribute("data-answered", "right")


def test_a_missing_script_is_reported(reader, served):
    reader.goto(served + "beliefs.html")
    expect(reader.locator(".missing-files")).to_be_hidden()
    reader.route(re.compile(r"course/main\.\w+\.js"), lambda route: route.fulfill(status=404))
    reader.reload()
    expect(reader.get_by_role("alert")).to_contain_text("reload the page")


@pytest.mark.parametrize("name", ["index.html", "beliefs.html"])
def test_a_page_opened_inside_the_zip_is_readable_and_says_to_unzip(reader, site, tmp_path, name):
    shutil.copy(site / name, tmp_path)
    reader.goto((tmp_path / name).as_uri())
    notice = reader.get_by_role("alert")
    expect(notice).to_contain_text("unzip the whole file first")
    expect(notice).to_be_in_viewport()
    expect(reader.locator("h1")).to_be_in_viewport()
    expect(reader.locator("math").first).to_be_visible()
