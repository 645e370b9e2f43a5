"""One HTML page that asks for the tested columns, and shows the risk and the path."""

import msgspec

from pyweka_trees.files import StrPath, write_text
from pyweka_trees.model.model import Model
from pyweka_trees.report.page import template
from pyweka_trees.report.portable.description import CAUTION, describe


def write_calculator(model: Model, path: StrPath) -> None:
    tree = describe(model)
    page = template("calculator.html").render(tree=tree, data=msgspec.to_builtins(tree), caution=CAUTION)
    write_text(path, page)
