import shutil
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def among_sample_files(tmp_path, monkeypatch):
    """The file picker shows the working folder."""
    shutil.copytree(Path(__file__).parents[1] / "library" / "files", tmp_path / "lists")
    monkeypatch.chdir(tmp_path / "lists")
