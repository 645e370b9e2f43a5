"""Gathering what is done to a file while it is read, so that its table can carry the sentences."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_NOTES: ContextVar[list[str]] = ContextVar("notes")


@contextmanager
def taking_notes() -> Iterator[list[str]]:
    notes: list[str] = []
    token = _NOTES.set(notes)
    try:
        yield notes
    finally:
        _NOTES.reset(token)


def note(sentence: str) -> None:
    _NOTES.get().append(sentence)
