import io

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tests.browser.demo_page import enter

PAGE, MAP = "hyperparameters.html", "#evidence .panel >> nth=0"


def shading(page):
    """The map's colours in coarse blocks, in which the two painters' lines and type blur away."""
    picture = Image.open(io.BytesIO(page.locator(MAP).screenshot())).convert("RGB")
    return np.asarray(picture.resize((12, 10), Image.Resampling.BOX), dtype=float)


def with_only_the_still(new_page, served, theme):
    page = new_page(python=False, color_scheme=theme)
    page.route("**/evidence.*.js", lambda route: route.abort())
    page.goto(served + PAGE)
    expect(page.locator("#evidence .still.wide image")).to_be_visible()
    return page


def test_still_and_live_heat_agree_and_follow_the_theme(new_page, served):
    for theme in ("light", "dark"):
        still = shading(with_only_the_still(new_page, served, theme))
        page = new_page(python=False, color_scheme=theme)
        page.goto(served + PAGE)
        demo = page.locator("#evidence")
        enter(demo, groups=1)
        other = shading(page)
        enter(demo, groups=8)
        live = shading(page)
        assert np.abs(still - live).max() < 12 < np.abs(other - live).max() / 2


def test_heat_fades_like_other_marks_and_prints_in_the_colours_of_paper(new_page, served):
    still, page = with_only_the_still(new_page, served, "dark"), new_page(python=False, color_scheme="dark")
    page.goto(served + PAGE)
    enter(page.locator("#evidence"), groups=1)
    canvas = page.locator("#evidence canvas")
    for heat in (canvas, still.locator("#evidence .still.wide image")):
        heat.page.locator('#evidence .caption [data-symbol="estimate"]').click()
        expect(heat).to_have_css("opacity", "0.15")

    def brightness():
        return canvas.evaluate("c => c.getContext('2d').getImageData(30, 39, 1, 1).data[1]")

    on_screen = brightness()
    page.emulate_media(media="print")
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert brightness() < on_screen - 50


def test_a_panel_paints_as_many_heat_maps_as_it_has(reader, served):
    reader.goto(served + "gaussian-processes.html")
    demo = reader.locator("#gp-posterior")
    for kernel, count in (("line", 2), ("rbf", 1)):
        enter(demo, kernel=kernel)
        expect(demo.locator("canvas")).to_have_count(count)
