"""Weka as a desktop program: installing the package in it, and opening its Explorer."""

import ctypes
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from pyweka_trees.errors import DataError, JavaError
from pyweka_trees.jvm.locations import class_path, java_homes, weka_home, weka_package_path

_PACKAGE_NAME = "pyweka-trees"
_NO_WINDOWS = ("HeadlessException", "AWTError", "UnsatisfiedLinkError")


def install_package() -> Path:
    """Unpack the package where Weka's installer would. An earlier copy goes once the new is whole."""
    home = weka_home()
    destination = home / "packages" / _PACKAGE_NAME
    try:
        destination.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home, ignore_cleanup_errors=True) as scratch:
            with zipfile.ZipFile(weka_package_path()) as package:
                package.extractall(Path(scratch, "new"))
            if destination.exists():
                destination.rename(Path(scratch, "old"))
            Path(scratch, "new").rename(destination)
    except OSError as error:
        raise DataError(f"Cannot install in {destination}: {error.strerror}. Is Weka still open?") from error
    return destination


def run_explorer(data: Path | None) -> None:
    """Returns when the window is closed. The user's own Weka folder is left alone."""
    arguments = [
        "-Dfile.encoding=UTF-8",
        "-Dweka.packageManager.offline=true",
        "--add-opens=java.base/java.lang=ALL-UNNAMED",
        "--class-path",
        os.pathsep.join(map(_as_argument, class_path())),
        "weka.gui.explorer.Explorer",
        *([_as_argument(str(data.resolve()))] if data else []),
    ]
    for java in java_homes():  # Servers often have a Java without window support.
        with tempfile.TemporaryDirectory(prefix="pyweka-trees-", ignore_cleanup_errors=True) as home:
            explorer = subprocess.run(
                [java / "bin" / "java", *arguments],
                env=os.environ | {"WEKA_HOME": home},
                capture_output=True,
                errors="replace",
                check=False,
            )
        if any(sign in explorer.stderr for sign in _NO_WINDOWS):
            continue
        if explorer.returncode:
            raise JavaError(f"The Explorer failed: {explorer.stderr[-500:]}")
        return
    raise JavaError("The Explorer needs a screen, and a Java with window support.")


def _as_argument(path: str) -> str:
    """On Windows, Java's command line loses letters outside the code page. A short name has none."""
    if sys.platform == "win32" and not path.isascii():
        short = ctypes.create_unicode_buffer(32_767)
        if ctypes.windll.kernel32.GetShortPathNameW(path, short, len(short)):
            return short.value
    return path
