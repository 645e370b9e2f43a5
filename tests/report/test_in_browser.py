"""The reports as a reader gets them: in Chromium, with markup in every name."""

import pytest

from pyweka_trees import ID3, J48, analyze, compare, sweep, validate
from pyweka_trees.report import Figure, Page, Section
from pyweka_trees.report.diagrams.fitted import plot_tree
from pyweka_trees.tuning.comparison_report import report_comparisons
from tests.report.handmade import every_kind

MARKUP = "</title><script>console.error('ran')</script>"

# Texts of one picture that leave it or lie on each other. A box is trimmed to about the height of its ink.
CLASHES = """() => [...document.querySelectorAll("svg")].flatMap(svg => {
    const frame = svg.getBoundingClientRect();
    const boxes = [...svg.querySelectorAll("text")].filter(text => text.textContent).map(text => {
        const {left, right, top, bottom, height} = text.getBoundingClientRect();
        return {left, right, top: top + height / 5, bottom: bottom - height / 5, words: text.textContent};
    });
    const outside = a => a.left < frame.left || a.right > frame.right || a.top < frame.top
        || a.bottom > frame.bottom;
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes.filter((a, i) => outside(a) || boxes.slice(0, i).some(b => meet(a, b))).map(a => a.words);
})"""


@pytest.fixture(scope="module")
def pages(tmp_path_factory, awkward, sample):
    folder = tmp_path_factory.mktemp("pages")
    sweep(*awkward, m="1:20", c=[0.1, 0.25]).report(folder / "sweep.html", title=MARKUP, notes=[MARKUP])
    comparison = compare(*awkward, {MARKUP: "j48", "<u>": "elegant"}, folds=3)
    comparison.report(folder / "compare.html", title=MARKUP)
    report_comparisons({MARKUP: comparison, "b": comparison}, folder / "several.html")
    found = analyze(*awkward, "j48", "-M 20", by=awkward[0].columns[0])
    found.report(folder / "analysis.html", MARKUP, validation=validate(found.model, *awkward))
    credit = sample("credit-g")
    models = [
        J48().fit(*sample("diabetes")),
        J48(min_num_obj=8).fit(*credit),
        ID3(numeric="values").fit(*credit),
    ]
    pictures = [plot_tree(every_kind()), models[2].plot(max_depth=0), *(model.plot() for model in models)]
    Page(MARKUP, MARKUP, [Section(MARKUP, [Figure(pictures, MARKUP)])]).save(folder / "trees.html")
    return folder


@pytest.mark.parametrize("name", ["sweep", "compare", "several", "trees", "analysis"])
def test_a_page_is_quiet_self_contained_and_fits_the_screen(browser, pages, name):
    page, messages, requests = browser.new_page(), [], []
    page.on("console", lambda message: messages.append(message.text))
    page.on("pageerror", lambda error: messages.append(str(error)))
    page.on("request", lambda request: requests.append(request.url))
    address = (pages / f"{name}.html").as_uri()
    page.goto(address)
    assert MARKUP in page.inner_text("body")
    assert page.locator("script, img, b, i, u").count() == 0
    assert page.locator("h1").count() == 1
    assert "default-src 'none'" in page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    for width in (1280, 360):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.evaluate(CLASHES) == []
    assert (messages, requests) == ([], [address])


def test_the_tree_is_on_the_first_screen(browser, sample, tmp_path):
    analyze(*sample("diabetes"), "j48", "-M 60").report(tmp_path / "report.html")
    page = browser.new_page()
    page.goto((tmp_path / "report.html").as_uri())
    for width in (1280, 375):
        page.set_viewport_size({"width": width, "height": 800})
        tree = page.get_by_role("img", name="Tree for class").bounding_box()
        assert tree["y"] < 600
        assert tree["width"] <= width


def test_a_sweeps_report_has_its_parts_in_order(browser, pages, awkward):
    page = browser.new_page()
    page.goto((pages / "sweep.html").as_uri())
    assert page.inner_text("header .verdict").startswith("The sweep chose M = ")
    assert page.locator("h2").all_inner_texts() == [
        "What to expect on new rows",
        "How the setting was chosen",
        "The tree",
        "Right and wrong, by class",
        "The data, and what was done to it",
        "Methods",
        "Repeat it in Weka or R",
    ]
    for picture in ("Scores against M", "Leaves by M and C", "Tree for <h1>state</h1>", "ROC curve"):
        assert page.get_by_role("img", name=picture).is_visible()
    page.click("summary")
    assert awkward[0].columns[0] in page.inner_text("details table")
