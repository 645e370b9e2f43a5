"""Starting the JVM once, or joining one that the user's script started."""

import faulthandler
import gc
import logging
import os
import re
import threading
import warnings
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import jpype

from pyweka_trees.errors import JavaError, OptionError
from pyweka_trees.interrupts import uninterrupted
from pyweka_trees.jvm.isolation import isolate_weka
from pyweka_trees.jvm.locations import class_path, jar_path, java_home, jvm_library, weka_home

HEAP_VARIABLE = "PYWEKA_TREES_HEAP"

_IN_THE_JAR = "weka/classifiers/trees/RLBOR.class"

_lock = threading.Lock()
_owner: int | None = None  # The process in which the JVM runs.
_flags: list[str] = []


def start_jvm(max_heap: str | None = None) -> None:
    """Start the JVM now, for a script that goes on to use python-weka-wrapper3 itself.

    Nothing else needs this call. `max_heap`, such as "8g", limits Java's memory; the default is the
    environment variable PYWEKA_TREES_HEAP, or else half of the machine's memory.
    """
    _connect(max_heap)
    if not java_class("java.lang.ClassLoader").getSystemClassLoader().getResource(_IN_THE_JAR):
        warnings.warn(
            "The JVM was started without this package's jar, so the wrapper cannot copy or cross-validate "
            "its classifiers. Call start_jvm() first, or pass class_path=[jar_path()] to jvm.start().",
            stacklevel=2,
        )


def expect_brief_work() -> None:
    """For a process that has not started Java, and will need it for a few seconds in all.

    Java's optimising compiler would take longer than the work, so this leaves it off.
    """
    _flags.append("-XX:TieredStopAtLevel=1")


def java_class(name: str) -> Any:
    if _owner != os.getpid():
        _connect(None)
    return _loaded(name)


@cache
def _loaded(name: str) -> Any:
    with uninterrupted():
        return jpype.JClass(name)


def _connect(max_heap: str | None) -> None:
    global _owner
    if _owner not in (None, os.getpid()):
        raise JavaError(
            "This process was forked after Java had started, and Java cannot run in it. "
            'Use multiprocessing.get_context("spawn"), or joblib.'
        )
    with uninterrupted(), _lock:
        if _owner is not None:
            return
        if jpype.isJVMStarted():
            for jar in class_path():
                jpype.addClassPath(jar)
        else:
            _start(max_heap or os.environ.get(HEAP_VARIABLE))
        _owner = os.getpid()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=_collect_without_java)


def _collect_without_java() -> None:
    """After Python's collections JPype may start one of Java's, for which a forked child waits for ever."""
    gc.callbacks[:] = [call for call in gc.callbacks if getattr(call, "__module__", "") != "_jpype"]


def _start(max_heap: str | None) -> None:
    home = java_home()
    # Java causes and handles faults in its normal work, which Python would report as fatal.
    faulthandler.disable()
    try:
        jpype.startJVM(
            _heap_flag(max_heap),
            *_flags,
            # These keep the heap close to what is in use, and start quickest.
            "-XX:+UseSerialGC",
            "-XX:MaxNewSize=96m",
            "-XX:MinHeapFreeRatio=20",
            "-XX:-UsePerfData",
            "-XX:FreqInlineSize=140",  # Recursive builders reach full speed in a third of the time.
            "-Xlog:disable",  # The JVM would write its own warnings to standard output.
            "-Xrs",  # Ctrl-C and SIGTERM stay Python's, whichever thread this is.
            "-Djava.awt.headless=true",
            "-Dfile.encoding=UTF-8",
            "--add-opens=java.base/java.lang=ALL-UNNAMED",
            "--enable-native-access=ALL-UNNAMED",
            ignoreUnrecognized=True,
            jvmpath=str(jvm_library(home)),
            classpath=class_path(),
            convertStrings=True,  # The wrapper relies on it.
            interrupt=True,  # Otherwise JPype takes those signals, and crashes on SIGTERM.
        )
    except (OSError, RuntimeError) as error:
        raise JavaError(f"The Java in {home} did not start: {error}") from error
    _hand_to_wrapper(isolate_weka())
    if threading.current_thread() is not threading.main_thread():
        # At exit Java would wait for ever for this thread. Its next call attaches it as a daemon.
        jpype.JClass("java.lang.Thread").detach()


def _hand_to_wrapper(load_packages: Callable[[Path], None]) -> None:
    """Tell the wrapper that Java runs. Its own `start` would now ignore all that it is asked for."""
    wrapper = wrapper_module("weka.core.jvm")

    def start(
        class_path: Sequence[str] | None = None,
        bundled: bool = True,
        packages: bool | str = False,
        system_cp: bool = False,
        max_heap_size: str | None = None,
        system_info: bool = False,
        auto_install: bool = False,
        logging_level: int = logging.WARNING,
    ) -> None:
        if max_heap_size or system_cp or set(class_path or ()) - {jar_path()}:
            warnings.warn(
                "Java is running already, so its memory and class path stay as they are. "
                "To set them, call jvm.start() before the first fit.",
                stacklevel=2,
            )
        if packages:
            load_packages(weka_home() if packages is True else Path(packages))
            wrapper.with_package_support, wrapper.automatically_install_packages = True, auto_install

    wrapper.logger.setLevel(logging.WARNING)
    wrapper.started, wrapper.start = True, start


def _heap_flag(max_heap: str | None) -> str:
    if not max_heap:
        return "-XX:MaxRAMPercentage=50"
    # The JVM ends the whole process over a size that it cannot use.
    if not re.fullmatch(r"[1-9]\d{0,3}[gG]|([3-9]\d|[1-9]\d{2,6})[mM]", max_heap):
        raise OptionError(f"Java's memory ({HEAP_VARIABLE}) must be like 512m or 8g, not {max_heap!r}.")
    return f"-Xmx{max_heap}"


def wrapper_module(name: str) -> Any:
    """Import a part of python-weka-wrapper3, which would configure a root logger that has no handler."""
    placeholder = logging.NullHandler()
    logging.root.addHandler(placeholder)
    try:
        return import_module(name)
    finally:
        logging.root.removeHandler(placeholder)
