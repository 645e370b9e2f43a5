"""The call to pyreadstat. This file also runs as a script, so it imports nothing from the package."""

import io
import pickle
import subprocess
import sys
from typing import Any, NamedTuple

Contents = tuple[dict[str, list[Any]], Any]
"""The cells by column, and pyreadstat's description of the file."""


class Request(NamedTuple):
    content: bytes
    function: str
    encoding: str | None
    most_cells: int
    """A file that declares more gives its description alone."""


def read_here(request: Request) -> Contents:
    import pyreadstat  # a twentieth of a second that other formats need not pay

    def read(**options: Any) -> Contents:
        cells, about = getattr(pyreadstat, request.function)(
            io.BytesIO(request.content),
            encoding=request.encoding,
            output_format="dict",
            disable_datetime_conversion=True,
            **options,
        )
        return cells, about

    _, about = read(metadataonly=True)
    if not about.number_columns:
        raise ValueError("it has no variables")
    most_rows = request.most_cells // about.number_columns
    if (about.number_rows or 0) > most_rows:
        return {}, about
    options = {} if about.number_rows else {"row_limit": most_rows + 1}  # Some files do not count their rows.
    return read(**options, **({"user_missing": True} if request.function == "read_sav" else {}))


def read_in_child_process(request: Request) -> Contents:
    """One wrong byte in an SPSS file can crash ReadStat, and must not take the user's Python with it."""
    done = subprocess.run(
        [sys.executable, "-P", "-W", "ignore", "-X", "utf8", __file__],
        input=pickle.dumps((sys.path, tuple(request))),
        capture_output=True,
        check=False,
    )
    if done.returncode == 1:
        raise ValueError(done.stderr.decode(errors="replace").strip())
    if done.returncode:
        raise ValueError("it is damaged, or its text is in another encoding")
    contents: Contents = pickle.loads(done.stdout)
    return contents


if __name__ == "__main__":
    sys.path, fields = pickle.load(sys.stdin.buffer)
    try:
        pickle.dump(read_here(Request(*fields)), sys.stdout.buffer)
    except Exception as error:
        sys.exit(str(error))
