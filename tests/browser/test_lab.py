import csv
import io
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from playwright.sync_api import expect

import bayes_core
from bayes_core import Draws, read_table
from bayes_core.lab import analyse
from bayes_core.tables.grid import MAX_BYTES
from tests.tables.test_workbooks import workbook

# Squares of these overflow the browser's default integer.
ROWS = [(100_000, -1200.5), (200_000, 2.25), (300_000, 1400.75), (400_000, 2300.5), (500_000, 4100.25)]
CLEAN = "année,café\n" + "".join(f"{x},{y}\n" for x, y in ROWS)


def spelt(pattern, marks=",."):
    swap = str.maketrans(",.", marks)
    return "".join(pattern.format(x, f"{y:,}".translate(swap)) for x, y in ROWS)


FORMS = {
    "excel.csv": ("Essai n° 7\r\n\r\nannée;café\r\n" + spelt("{};{}\r\n;\r\n", ".,")).encode("cp1252"),
    "unicode.txt": ("année\tcafé\r\n" + spelt("{}\t{}\r\n", "\u202f,").replace("-", "−")).encode("utf-16"),
    "quoted.csv": ("who,année,café\n" + spelt('"Lee, A",{},"{}"\n')).encode("utf-8-sig"),
    "aligned.dat": (" année       café\n" + spelt("{}  {:>9}\n")).encode(),
    "book.xlsx": workbook(Data=[["Trial"], [], ["année", "café"], *ROWS], Other=[["a"], [1], [3], [4]]),
}


class LabPage:
    def __init__(self, page, address):
        self.page = page
        page.goto(address + "lab.html")
        page.wait_for_selector("bayes-lab[data-ready]")

    def card(self, name):
        return self.page.locator(f"[data-card={name}]")

    def problem(self, name):
        return self.card(name).locator(".demo-message")

    def press(self, name):
        self.page.locator("bayes-lab").get_by_role("button", name=name).click()

    def pick(self, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.press("Choose a file")
        chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})

    def drop(self, name, content):
        """`content` is JavaScript for a part of a File."""
        script = f"name => {{ const held = new DataTransfer(); held.items.add(new File([{content}], name)); return held }}"
        self.page.dispatch_event("h1", "drop", {"dataTransfer": self.page.evaluate_handle(script, name)})

    def type(self, text):
        self.page.get_by_label("Cells, pasted or typed").fill(text)
        self.press("Read these cells")

    def choose(self, model):
        self.page.get_by_role("radio", name=model).check()

    def shows(self, title):
        expect(self.card("table").get_by_role("heading")).to_contain_text(title)

    def rows(self, listing):
        expect(self.page.locator("bayes-lab [aria-busy=true]")).to_have_count(0)
        return self.page.locator(f"[data-listing={listing}] tbody tr").evaluate_all(
            "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
        )

    def save(self, card, name, folder):
        with self.page.expect_download() as download:
            self.card(card).get_by_role("button", name=name).click()
        download.value.save_as(path := folder / download.value.suggested_filename)
        return path


@pytest.fixture
def lab(page, served):
    return LabPage(page, served)


def estimates(data, **settings):
    return analyse(read_table(data), **settings).results().tables[0].rows


def test_files_as_people_save_them_give_the_clean_numbers(page, course):
    lab = LabPage(page, course)
    expected = estimates(CLEAN.encode(), model="linear", output="café", inputs=["année"])
    for name, data in FORMS.items():
        lab.pick(name, data)
        lab.shows(f"{name}: 5 rows")
        assert lab.rows("estimates") == expected, name
    page.get_by_label("Sheet", exact=True).select_option("Other")
    lab.shows("3 rows, 1 column")
    assert lab.rows("estimates")[0][:2] == ["mean", "2.6667"]

    lab.drop("bare.csv", repr(CLEAN.partition("\n")[2]))
    lab.shows("bare.csv: 5 rows")
    assert [row[1:] for row in lab.rows("estimates")] == [row[1:] for row in expected]
    page.get_by_text("Read it differently").click()
    page.get_by_label("Header on line").fill("1")
    page.keyboard.press("Enter")
    lab.shows("bare.csv: 4 rows")


def test_pasted_homework_is_asked_about_and_worked_by_hand(lab, page):
    box = page.get_by_label("Cells, pasted or typed")
    box.fill("x\ty\n1\t1,286\n2\t\n3\t2,914\n4\t4,105")
    for keys in ("ControlOrMeta+a", "ControlOrMeta+x", "ControlOrMeta+v"):
        box.press(keys)
    expect(page.locator(".lab-question")).to_contain_text("Is “1,286”")
    expect(lab.card("fit")).to_be_hidden()
    lab.press("1.286")
    lab.shows("4 rows")
    assert [row[2] for row in lab.rows("preview")] == ["1.286", "missing", "2.914", "4.105"]
    expect(lab.card("fit")).to_contain_text("Used 3 rows; left out 1 row")
    assert lab.rows("left-out") == [["3", "2", ""]]

    page.get_by_label("Set the prior by hand").check()
    page.get_by_label("With an intercept").uncheck()
    page.get_by_label("Noise precision").fill("some")
    page.keyboard.press("Tab")
    expect(lab.problem("fit")).to_contain_text("Noise precision β: That is not a number")
    expect(lab.card("downloads")).to_be_hidden()
    page.get_by_label("Noise precision").fill("1/2")
    page.keyboard.press("Enter")
    slope = 0.5 * (1.286 + 3 * 2.914 + 4 * 4.105) / (1 + 0.5 * 26)
    assert float(lab.rows("estimates")[0][2]) == pytest.approx(slope, rel=1e-4)
    page.get_by_text("Posterior precision").click()
    expect(page.locator("bayes-lab details[open] td")).to_have_text("14")
    lab.card("prediction").get_by_label("x", exact=True).fill("10")
    page.keyboard.press("Enter")
    assert float(lab.rows("prediction")[1][1]) == pytest.approx(10 * slope, rel=1e-4)

    lab.type("when,y\n01/02/2024,1.5\n01/03/2024,2.5\n01/04/2024,2\n01/06/2024,4\n01/07/2024,5\n")
    lab.shows("5 rows")
    lab.choose("Linear regression")
    expect(lab.problem("fit")).to_contain_text("first answer the question")
    page.locator(".lab-question button").first.click()
    expect(lab.card("fit")).to_contain_text("“when” is measured in decimal years")


def test_headers_stay_text_and_the_script_gives_the_same_numbers(page, course, tmp_path):
    header = ['=1;=2 <img src="x" onerror="throw 1">', '</text>\x01"""\'); raise SystemExit(3) # &é']
    csv.writer(file := io.StringIO()).writerows([header, *ROWS])
    (tmp_path / "it's.csv").write_bytes(data := file.getvalue().encode())
    lab = LabPage(page, course)
    lab.pick("it's.csv", data)
    lab.shows("5 rows")
    page.get_by_label("Degree").press("ArrowRight")
    shown = [row for name in ("estimates", "comparison", "prediction") for row in lab.rows(name)]
    assert shown[2][0] == header[0] + "²"
    expect(page.locator("bayes-lab img")).to_have_count(0)

    drawing = ElementTree.parse(lab.save("fit", "SVG", tmp_path))
    assert header[0] in drawing.findtext("{*}desc")
    for card, name in [("fit", "CSV"), ("downloads", "Predictions")]:
        first, *rows = csv.reader(io.StringIO(lab.save(card, name, tmp_path).read_text("utf-8-sig")))
        assert first[0] in ("panel", "line")
        assert any(cell.startswith("'=1;'=2 <img") for cell in first + rows[0])
    assert [(float(row[1]), float(row[2])) for row in rows] == ROWS

    printed = subprocess.check_output(
        [sys.executable, lab.save("downloads", "Script", tmp_path)],
        env=os.environ | {"PYTHONPATH": str(Path(bayes_core.__file__).parents[1])},
        encoding="utf-8",
    )
    lines = [line.split() for line in printed.splitlines()]
    assert all(" ".join(row).split() in lines for row in shown)


def test_what_cannot_be_used_is_named_and_the_table_is_kept(lab, page):
    for text, cause in [
        ("x,y\n1,2", "one complete row"),
        ("y\n5\n5\n5", "constant"),
        ("who\nA\nB\nC", "text"),
    ]:
        lab.type(text)
        expect(lab.problem("fit")).to_contain_text(cause)
    lab.press("A Belgian euro")
    lab.shows("250 rows")
    lab.drop("huge.csv", f"new Uint8Array({MAX_BYTES + 1})")
    expect(lab.problem("source")).to_contain_text("larger than 50 MB")
    lab.pick("empty.csv", b"")
    expect(lab.problem("source")).to_contain_text("empty")
    page.get_by_label("Count").select_option("0")
    assert lab.rows("estimates")[0][:2] == ["0", "0.44000"]


def waves(count):
    x = 10 * Draws(1).uniform(count)
    y = np.sin(x) + 0.3 * Draws(2).normal(count)
    return ("x,y\n" + "".join(f"{a:.5f},{b:.5f}\n" for a, b in zip(x, y, strict=True))).encode()


# Pressed from inside the page, since a quick machine finishes before a test could click.
CANCEL_WHILE_SCORING = """notice => new MutationObserver((_, observer) => {
  if (!notice.textContent.includes("Scoring model 2")) return;
  observer.disconnect();
  notice.querySelector("button").click();
}).observe(notice, { childList: true, characterData: true, subtree: true })"""


def test_large_tables_are_fitted_and_can_be_cancelled(reader, served):
    lab = LabPage(page := reader, served)
    page.route("**/*.bin", lambda route: None)  # Python waits, so that there is time to cancel.
    lab.pick("large.csv", data := waves(100_000))
    lab.press("Cancel")
    expect(lab.problem("source")).to_have_text("Cancelled.")
    page.unroute_all(behavior="ignoreErrors")
    page.locator(".lab-progress").evaluate(CANCEL_WHILE_SCORING)
    page.keyboard.press("Enter")
    lab.shows("100,000 rows")
    # The new worker has neither the table nor the fit, and must be given both again.
    lab.card("comparison").get_by_role("button", name="Try again").click()
    assert len(lab.rows("comparison")) == 8
    assert lab.rows("estimates") == estimates(data, model="linear", output="y", inputs=["x"])
    lab.choose("Gaussian process")
    expect(lab.problem("fit")).to_contain_text("at most 2,500 rows")

    lab.pick("medium.csv", waves(2_000))
    lab.shows("2,000 rows")
    lab.choose("Gaussian process")
    assert float(dict(lab.rows("model"))["Noise s.d."]) == pytest.approx(0.3, abs=0.02)
    assert lab.rows("comparison")[-1][:3:2] == ["9. Gaussian process (chosen)", "best"]


def test_each_kind_of_model_fits_a_phone(new_page, served):
    page = new_page(viewport={"width": 360, "height": 740})
    lab = LabPage(page, served)
    for sample in ("Longley", "Nile", "euro"):
        lab.press(sample)
        lab.shows(sample)
        assert lab.rows("comparison")
        expect(lab.card("fit").locator(".painted svg")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_scratch_cell_sees_the_table_until_the_reader_leaves(lab, page):
    def run():
        page.locator("#lab-scratch").get_by_role("button", name="Run").click()
        return expect(page.locator("#lab-scratch .cell-output.live"))

    lab.pick("book.xlsx", FORMS["book.xlsx"])
    lab.shows("5 rows")
    run().to_contain_text("café: mean 1320.7")
    lab.press("seedlings")
    lab.shows("seedlings")
    run().to_contain_text("Extra growth (cm): mean 1,")

    workers = len(page.workers)
    page.locator(".md-nav--primary a[href$='notation.html']").click()
    expect(page.locator("h1")).to_contain_text("Notation")
    assert len(page.workers) < workers
    page.go_back()
    page.wait_for_selector("bayes-lab[data-ready]")
    run().to_contain_text("No table is loaded")
    lab.press("Engel")
    lab.shows("Engel")
    assert lab.rows("estimates")[1][:2] == ["Income (francs)", "0.48518"]
