"""The look of every picture. Lengths are in points. The colours suit all common kinds of colour blindness."""

from typing import Any

INK = "#1c2733"
MUTED = "#5b6875"
LINE = "#a3aeb9"
FAINT = "#e1e6eb"
WASH = "#f3f6f8"
WHITE = "#ffffff"

# Okabe and Ito's set, with Tol's indigo in the place of black.
SERIES = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#332288", "#f0e442")

SIZE, SMALL, TITLE_SIZE = 9.0, 8.25, 10.5
LEADING = 11.5
"""From one line of text to the next."""

FONTS = ["Arial", "Liberation Sans", "DejaVu Sans"]
"""The first two have the same widths. The last comes with matplotlib, and is wider."""

MATPLOTLIB_SETTINGS: dict[Any, Any] = {
    "font.sans-serif": FONTS,
    "font.size": SIZE,
    "text.color": INK,
    "text.parse_math": False,  # A dollar sign in a name is a dollar sign.
    "text.hinting": "none",  # Letters keep their measured widths at any resolution.
    "svg.fonttype": "none",  # Text stays text, in any script that the reader's fonts have.
    "svg.hashsalt": "pyweka-trees",  # The same picture gives the same file.
    "pdf.fonttype": 42,  # Journals refuse the default, Type 3.
    "axes.edgecolor": LINE,
    "axes.labelcolor": MUTED,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.titlesize": TITLE_SIZE,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.formatter.useoffset": False,
    "grid.color": FAINT,
    "legend.frameon": False,
    "lines.markersize": 4.5,
    "xtick.color": LINE,
    "xtick.labelcolor": MUTED,
    "xtick.labelsize": SMALL,
    "ytick.color": LINE,
    "ytick.labelcolor": MUTED,
    "ytick.labelsize": SMALL,
}
