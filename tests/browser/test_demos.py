import pytest
from playwright.sync_api import expect

from tests.browser.demo_page import RUNTIME, enter, live, readout


def test_typed_counts_give_the_right_posterior(page, course):
    page.goto(course + "beliefs.html#coin-update")
    demo = live(page, "coin-update")
    enter(demo, heads=141, tails=109)
    expect(readout(demo, "mean")).to_have_text("0.5635")
    enter(demo, heads=140, tails=110)
    expect(readout(demo, "mode")).to_have_text("0.5600")
    enter(demo, heads=530_000, tails=470_000)
    expect(readout(demo, "sd")).to_have_text("0.0004991")
    expect(readout(demo, "interval")).to_have_text("0.529022 to 0.530978")
    enter(demo, a="2,5", b="1/2", heads=0, tails=1)
    expect(readout(demo, "mean")).to_have_text("0.6250")
    demo.get_by_role("button", name="Reset").click()
    expect(readout(demo, "mean")).to_have_text("0.7000")
    expect(demo.locator("input[name=heads]")).to_have_value("6")


def test_a_bad_value_is_named_and_changes_nothing(reader, served):
    reader.goto(served + "beliefs.html#coin-update")
    demo = reader.locator("#coin-update")
    for value in (-1, 2.5):
        enter(demo, heads=value)
        expect(demo.locator(".demo-message")).to_contain_text("Heads seen takes a whole number from 0")
        expect(readout(demo, "mean")).to_have_text("0.7000")


def test_a_slider_answers_before_python_and_other_input_is_kept(page, served, held):
    page.goto(served + "beliefs.html#coin-update")
    demo = page.locator("#coin-update")
    slider = demo.locator("input[name=a]")
    slider.press("End")
    expect(readout(demo, "mean")).to_have_text(f"{56 / 59:.4f}")
    slider.click(position={"x": 0.37 * slider.bounding_box()["width"], "y": 10})
    a = float(slider.input_value())
    expect(readout(demo, "mean")).to_have_text(f"{(a + 6) / (a + 9):.4f}")
    expect(demo).to_have_attribute("data-state", "still")

    demo.locator("input[name=heads]").fill("1234")
    expect(demo).to_have_attribute("aria-busy", "true")
    expect(demo.locator(".demo-state")).to_have_text("Waiting for Python…")
    held()
    expect(readout(demo, "mode")).to_have_text(f"{(a + 1233) / (a + 1235):.5f}")


@pytest.mark.parametrize("width", [360, 1280])
def test_going_live_shifts_nothing(page, served, held, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(served + "beliefs.html")
    page.evaluate("document.fonts.ready")
    parts = page.locator("bayes-demo, .panel, .readouts, .controls, h2")
    measure = (
        "parts => parts.map(part => Object.values(part.getBoundingClientRect().toJSON()).map(Math.round))"
    )
    before = parts.evaluate_all(measure)
    held()
    live(page, "coin-update"), live(page, "data-overwhelm-prior")
    assert parts.evaluate_all(measure) == before


def test_a_fast_drag_skips_to_its_last_value(page, served):
    page.goto(served + "beliefs.html#coin-update")
    demo = live(page, "coin-update")
    enter(demo, heads=100)
    demo.evaluate("""(demo) => {
      window.paints = 0;
      new MutationObserver((changes) => paints += changes.length)
        .observe(demo.querySelector("output[name=mean]"), { childList: true, characterData: true, subtree: true });
      const slider = demo.querySelector("[name=a]");
      for (let value = 2; value <= 47; value += 0.5) {
        slider.value = value;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      }
    }""")
    expect(readout(demo, "mean")).to_have_text("0.9800")
    assert 1 <= page.evaluate("paints") <= 2


RECORD_REQUESTS = """{
  window.asked = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.kind == "call") asked.push(JSON.parse(message.text));
    post.call(this, message, ...rest);
  };
}"""


def test_a_rehearsal_shows_nothing_and_ends_when_the_reader_acts(page, served):
    page.add_init_script(RECORD_REQUESTS)
    page.goto(served + "beliefs.html#coin-update")
    demo, asked = live(page, "coin-update"), "asked.filter(each => each.demo == 'coin-update')"
    shown, heads = page.evaluate(f"""async () => {{
      const demo = document.getElementById("coin-update"), pause = (ms) => new Promise((end) => setTimeout(end, ms));
      while ({asked}.length < 5) await pause(5);
      const shown = demo.querySelector("output[name=mean]").value, before = {asked}.length;
      demo.set({{ heads: 97 }});
      await demo.settled();
      await pause(300);
      return [shown, {asked}.slice(before).map((each) => each.values.heads)];
    }}""")
    assert (shown, heads) == ("0.7000", [97])
    expect(readout(demo, "mean")).to_have_text("0.9703")


def test_reduced_motion_stops_fades(new_page, served):
    for preference, duration in [("no-preference", "0.15s"), ("reduce", "0s")]:
        page = new_page(python=False, reduced_motion=preference)
        page.goto(served + "beliefs.html")
        expect(page.locator("#coin-update .mark").first).to_have_css("transition-duration", duration)


def test_without_python_the_still_stays_and_retry_works(page, served):
    page.context.route(RUNTIME, lambda route: route.fulfill(status=404))
    page.goto(served + "beliefs.html#coin-update")
    demo = page.locator("#coin-update")
    expect(demo).to_have_attribute("data-state", "failed")
    expect(demo.locator(".still.wide svg")).to_be_visible()
    expect(demo.locator(".demo-message")).to_contain_text("Python")
    enter(demo, heads=97)
    page.context.unroute(RUNTIME)
    demo.get_by_role("button", name="Retry").click()
    expect(readout(demo, "mean")).to_have_text("0.9703")
    expect(demo.locator(".demo-message")).to_be_empty()


def test_play_runs_to_the_end_and_step_starts_again(page, served):
    page.goto(served + "coin.html#multiply-and-normalize")
    demo = live(page, "multiply-and-normalize")
    enter(demo, flip=97)
    demo.get_by_role("button", name="Play").click()
    expect(demo.locator("input[name=flip]")).to_have_value("100")
    expect(readout(demo, "mean")).to_have_text("0.5294")
    expect(demo.get_by_role("button", name="Play")).to_be_visible()
    demo.get_by_role("button", name="Step").click()
    expect(readout(demo, "mean")).to_have_text("0.6667")


def test_python_stays_unloaded_where_it_is_not_wanted(new_page, served):
    for page, name in ((new_page(), "notation.html"), (new_page(python=False), "beliefs.html")):
        asked = []
        page.context.on("request", lambda request, asked=asked: asked.append(request.url))
        page.goto(served + name, wait_until="networkidle")
        assert asked and not [url for url in asked if "/python-" in url]


def test_without_javascript_the_figure_and_the_answers_are_there(new_page, served):
    page = new_page(java_script_enabled=False)
    page.goto(served + "beliefs.html")
    expect(page.locator("#coin-update .still.wide svg")).to_be_visible()
    expect(readout(page.locator("#coin-update"), "mean")).to_have_text("0.7000")
    expect(page.locator("#beliefs-quiz-mean summary")).to_be_visible()


def test_controls_do_not_hop_back_when_a_legend_gets_shorter(page, served):
    page.goto(served + "regression.html#line-posterior")
    demo = live(page, "line-posterior")
    heights = []
    for view in ("newest", "prior", "newest", "prior"):
        enter(demo, view=view)
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        heights.append(demo.bounding_box()["height"])
    assert heights == sorted(heights)
    page.set_viewport_size({"width": 360, "height": 800})
    page.set_viewport_size({"width": 1280, "height": 900})
    page.wait_for_function(f"document.querySelector('#line-posterior').offsetHeight <= {heights[-1] + 1}")
