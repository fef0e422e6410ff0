import json

import pytest
from typer.testing import CliRunner

from bot import disk
from bot.cli import app
from tests.authoring import pack


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs a command in this process, in an empty folder, without parsing the pack each time."""
    loaded = pack()
    monkeypatch.setattr(disk, "load_pack", lambda _: loaded)
    monkeypatch.setattr("gc.set_threshold", lambda _: None)  # it would hold for the tests that follow
    monkeypatch.chdir(tmp_path)

    def cli(*arguments, stdin=None):
        return CliRunner().invoke(app, [*map(str, arguments)], input=stdin, catch_exceptions=False)

    return cli


@pytest.fixture
def save(tmp_path):
    """Writes text, or rows as JSON Lines."""

    def save(name, content):
        text = content if isinstance(content, str) else "".join(json.dumps(row) + "\n" for row in content)
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return name

    return save
