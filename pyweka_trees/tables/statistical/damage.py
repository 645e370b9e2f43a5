"""Damage that ReadStat does not report: it reads on without the lost part."""

_TRANSPORT_RECORD = 80


def check_stata(content: bytes) -> None:
    if content.startswith(b"<stata_dta>") and not content.rstrip().endswith(b"</stata_dta>"):
        raise ValueError("its end is missing")


def check_transport(content: bytes) -> None:
    if len(content) % _TRANSPORT_RECORD:
        raise ValueError("it ends in the middle of a record")
