"""Weka's home folder inside this process: a temporary one, until the user asks for their own packages."""

import atexit
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import jpype

# Weka warns at length that it found no native linear algebra, which no tree needs.
_LOG_SETTINGS = "handlers=java.util.logging.ConsoleHandler\ncom.github.fommil.level=SEVERE\n"


def isolate_weka() -> Callable[[Path], None]:
    """Keep Weka off the network and out of the user's folder, to which it would write unasked.

    Returns a function that undoes this, and loads the packages of the home that it is given.
    """
    temporary = tempfile.mkdtemp(prefix="pyweka-trees-")
    atexit.register(shutil.rmtree, temporary, ignore_errors=True)
    log_settings = Path(temporary, "logging.properties")
    log_settings.write_text(_LOG_SETTINGS)
    # As flags of the JVM, these paths would lose their letters beyond ASCII on Windows.
    system = jpype.JClass("java.lang.System")
    system.setProperty("java.util.logging.config.file", str(log_settings))
    system.setProperty("WEKA_HOME", temporary)
    offline = system.setProperty("weka.packageManager.offline", "true")
    system.setProperty("weka.packageManager.loadPackages", "false")

    def load_packages(home: Path) -> None:
        system.setProperty("weka.packageManager.offline", offline or "false")
        system.setProperty("weka.packageManager.loadPackages", "true")
        jpype.JClass("weka.core.Environment").getSystemWide().addVariable("WEKA_HOME", str(home))
        manager = jpype.JClass("weka.core.WekaPackageManager")
        # Weka reads these settings once, and has no public way to read them again.
        for name, value in (("m_wekaHomeEstablished", False), ("m_loadPackages", True)):
            field = manager.class_.getDeclaredField(name)
            field.setAccessible(True)
            field.setBoolean(None, value)
        manager.loadPackages(False)

    return load_packages
