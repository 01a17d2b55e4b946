"""Installs Letterloft as a user would, and plays. It needs pip's index, so runs only by name."""

import shutil
import subprocess
import sys

import pytest

from tests.operations.remote import Remote
from tests.playing import attribute
from tests.support.harness import ROOT, Site


def run(*command, **options):
    subprocess.run(command, check=True, timeout=1200, **options)


@pytest.fixture
def source(tmp_path):
    """A copy of the checkout, which is deleted before the game so that nothing can lean on it."""
    ignored = shutil.ignore_patterns(".*", "__pycache__", "dist")
    return shutil.copytree(ROOT, tmp_path / "source", ignore=ignored)


def wheel(source):
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ".", cwd=source)
    return next(source.glob("letterloft-*.whl"))


def git_url(source):
    author = ("-c", "user.name=Letterloft", "-c", "user.email=letterloft@localhost")
    for arguments in (["init", "--quiet"], ["add", "."], [*author, "commit", "-qm", "A copy"]):
        run("git", *arguments, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_it_plays_a_game_outside_the_checkout(package, source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", programs.parent)
    run(programs / "pip", "install", "--quiet", "-c", ROOT / "constraints.txt", package(source))
    shutil.rmtree(source)

    site = Site(tmp_path / "data")
    site.command = [str(programs / "letterloft")]
    with site:
        table = Remote(site).sign_up("alice").open("/wheel/daily/")
        files = attribute(table.page, "src") + attribute(table.page, "href")
        scripts_and_styles = [name for name in files if name.endswith((".js", ".css"))]
        assert {table.remote.request(name).status for name in scripts_and_styles} == {200}
        assert {table.verdict(word=word) for word in table.board["pool"]} == {"accepted"}
        assert site.sql("SELECT COUNT(won_on) FROM core_round") == [(1,)]

    site.environment["DATABASE_URL"] = "postgres://127.0.0.1/letterloft"
    assert "pip install '.[postgres]'" in site.run("check").stderr
