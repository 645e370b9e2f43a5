"""Text for a terminal: plain tables, wrapped sentences and a progress bar."""

import textwrap
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

TextTable = tuple[list[str], list[list[str]]]
"""The heading, and the rows."""

_WIDTH = 88
_PATIENCE_SECONDS = 1.0


def columns(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """A plain table: the first column to the left, the others to the right."""
    widths = [max(map(len, cells)) for cells in zip(heading, *rows, strict=True)]
    return "\n".join(
        "   ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]).rstrip()
        for first, *rest in (heading, *rows)
    )


def wrapped(text: str) -> str:
    return textwrap.fill(text, _WIDTH)


@contextmanager
def progress_bar(description: str, show: bool | None = None) -> Iterator[Callable[[float], None]]:
    """Yield a function that takes the part done. Only long work gets a bar, and by default in a terminal."""
    started = time.monotonic()
    bar = None

    def update(fraction: float) -> None:
        nonlocal bar
        if show is False or time.monotonic() - started < _PATIENCE_SECONDS:
            return
        if bar is None:
            from tqdm import tqdm

            tqdm.set_lock(threading.RLock())  # Its own is a semaphore, which a killed worker would leak.
            bar = stack.enter_context(
                tqdm(
                    desc=description,
                    total=1.0,
                    initial=fraction,
                    bar_format="{desc} {percentage:3.0f}%|{bar}| {remaining} left",
                    leave=False,
                    disable=None if show is None else False,
                )
            )
        bar.update(min(fraction, 1.0) - bar.n)

    with ExitStack() as stack:
        yield update
