"""Pictures and HTML pages, from plain data. Text from the user's data may go anywhere: it stays text.

A page is a title, a verdict and sections of blocks. A block is a paragraph (`str`), a `Table`, a `Figure`,
`Bullets` or `Code`::

    shares = bar_chart("Share of datasets", ["1-2", "3-7"], {"numeric": [0.6, 0.4], "mixed": [0.5, 0.5]},
                       percent=True)
    page = Page("The M study", "M = 2 was enough for 55% of the datasets.", [
        Section("Where M fell", ["A paragraph.", Figure([shares], "A caption."),
                                 Table(["Kind", "Datasets"], [["numeric", "40"]])]),
    ], subtitle="80 datasets")
    page.save("report.html")

Every chart is a `Picture`, which saves as SVG, PNG or PDF and shows itself in a notebook. Its `figure` is
matplotlib's, to restyle. A `Figure` lays its pictures out to suit the screen; `arranged` joins several into
one for a file. Scores are from 0 to 1, and a NaN is left out.

- Any data: `line_chart`, `bar_chart`, `dot_chart`, `heat_map`, `roc_chart`.
- The papers' figures, as lists of pictures: `m_curves`, `m_by_c_grids`, `algorithm_charts`, `group_curves`.
- Trees: `tree_diagram`, from a list of `Node`.

matplotlib is imported only when a picture is made, and Jinja only for a page.
"""

from pyweka_trees.model.numbers import count_text
from pyweka_trees.model.wording import printable
from pyweka_trees.report.charts import bar_chart, dot_chart, heat_map, line_chart, roc_chart
from pyweka_trees.report.diagrams.layout import tree_diagram
from pyweka_trees.report.diagrams.nodes import Node
from pyweka_trees.report.page import Block, Bullets, Code, Figure, Page, Section, Table
from pyweka_trees.report.papers import algorithm_charts, group_curves, m_by_c_grids, m_curves
from pyweka_trees.report.picture import Picture, arranged

__all__ = [
    "Block",
    "Bullets",
    "Code",
    "Figure",
    "Node",
    "Page",
    "Picture",
    "Section",
    "Table",
    "algorithm_charts",
    "arranged",
    "bar_chart",
    "count_text",
    "dot_chart",
    "group_curves",
    "heat_map",
    "line_chart",
    "m_by_c_grids",
    "m_curves",
    "printable",
    "roc_chart",
    "tree_diagram",
]
