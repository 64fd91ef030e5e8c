from build_scripts.pages.katex import Formula, typeset
from build_scripts.unwrap import unwrap


def test_an_idle_element_loses_its_own_end_tag():
    markup = '<g><g id="a"><g><path d="M0 0"/>x &lt; y</g></g><g/></g>'
    assert unwrap(markup, lambda tag, _: tag == "<g>") == '<g id="a"><path d="M0 0"/>x &lt; y</g><g/>'
    assert unwrap(markup, lambda _, parent: parent == '<g id="a">') == markup.replace(
        '<g><path d="M0 0"/>x &lt; y</g>', '<path d="M0 0"/>x &lt; y'
    )


def test_a_formula_keeps_the_wrappers_that_place_or_group_its_parts():
    formula = Formula(r"2 + \frac{3 + 4}{5}", display=False)
    html = typeset([formula])[formula].html
    assert 'MathML"><mn>2</mn><mo>+</mo><mfrac><mrow><mn>3</mn>' in html
    assert "mbin" not in html
    assert '<span class="mord">2' not in html
    assert html.count('</span><span class="katex-sizing') == 2
    assert html.count("<span") == html.count("</span>")
