import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def repository():
    return Path(__file__).resolve().parents[3]


@pytest.fixture(scope="session")
def command():
    """The `queens` that the package installed."""
    return shutil.which("queens", path=sysconfig.get_path("scripts"))


@pytest.fixture(scope="session")
def run(command):
    def run(*arguments, **options):
        line = [command, *map(str, arguments)]
        return subprocess.run(line, capture_output=True, encoding="utf-8", timeout=120, **options)

    return run
