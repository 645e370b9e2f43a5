"""Damage that ReadStat does not report: it reads on without the lost part, or crashes the process."""

import io
import struct

_TRANSPORT_RECORD = 80
_SPSS_HEADER = 176
_VARIABLE, _LABELS, _LABELLED_VARIABLES = 2, 3, 4
_CONTINUED = -1
_TEXT_DISPLAYS = (1, 2)


def check_spss(content: bytes) -> None:
    """Each text variable needs a record for every 8 bytes, and value labels must belong to variables."""
    if not content.startswith(b"$FL"):
        raise ValueError("it does not start as one")
    order = "<" if content[64:65] != b"\0" else ">"
    stream = io.BytesIO(content)
    stream.seek(_SPSS_HEADER)

    def integers(count: int) -> tuple[int, ...]:
        return struct.unpack(f"{order}{count}i", stream.read(4 * count))

    widths: list[int] = []
    is_text: dict[int, bool] = {}  # by number, of the variables whose type and display agree
    while (record := integers(1)[0]) in (_VARIABLE, _LABELS, _LABELLED_VARIABLES):
        if record == _VARIABLE:
            width, has_title, missing_codes, *displays, _, _ = integers(7)
            widths.append(width)
            if width >= 0 and all((width > 0) == (it >> 16 & 255 in _TEXT_DISPLAYS) for it in displays):
                is_text[len(widths)] = width > 0
            stream.read(-(-integers(1)[0] // 4) * 4 if has_title else 0)
            stream.read(8 * abs(missing_codes))
        elif record == _LABELS:
            for _ in range(integers(1)[0]):
                (length,) = struct.unpack("8xB", stream.read(9))
                stream.read(length // 8 * 8 + 7)
        else:
            kinds = {is_text.get(number) for number in integers(*integers(1))}
            if kinds not in ({True}, {False}):
                raise ValueError("some value labels fit no variable")
    starts = [place for place, width in enumerate(widths) if width != _CONTINUED]
    for start, end in zip(starts, [*starts[1:], len(widths)], strict=False):
        if widths[start] < 0 or end - start != max(1, -(-widths[start] // 8)):
            raise ValueError("the width of a variable is wrong")


def check_stata(content: bytes) -> None:
    if content.startswith(b"<stata_dta>") and not content.rstrip().endswith(b"</stata_dta>"):
        raise ValueError("its end is missing")


def check_transport(content: bytes) -> None:
    if len(content) % _TRANSPORT_RECORD:
        raise ValueError("it ends in the middle of a record")
