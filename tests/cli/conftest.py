import shutil

import pytest

from pyweka_trees.cli import main
from tests.support import SAMPLES


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder with the samples, and returns its output and its messages."""
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        assert ended.value.code == status, printed.err
        return printed

    return run
