"""Installs Letterloft as a user would, and plays. It needs pip's index, so runs only by name."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.conftest import STARTUP
from tests.operations import dockerfile
from tests.operations.remote import Remote
from tests.playing import attribute
from tests.support.harness import ROOT, Site

# `check` connects to neither.
NEED_AN_EXTRA = {
    "postgres": {"DATABASE_URL": "postgres://127.0.0.1/letterloft"},
    "sso": {
        "LETTERLOFT_OIDC_URL": "http://127.0.0.1",
        "LETTERLOFT_OIDC_CLIENT_ID": "loft",
        "LETTERLOFT_OIDC_SECRET": "secret",
    },
}


def run(*command, **options):
    subprocess.run(command, check=True, timeout=1200, **options)


def by_the_dockerfile(source, prefix):
    """pip builds the wheel, and installs it with the extras."""
    dockerfile.install(dockerfile.copy_context(source), prefix)


def from_git(source, prefix):
    """With no extras. uv builds the same wheel as pip, in a fraction of the time."""
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "dist"))
    author = ("-c", "user.name=Letterloft", "-c", "user.email=letterloft@localhost")
    for arguments in (["init", "--quiet"], ["add", "."], [*author, "commit", "-qm", "A copy"]):
        run("git", *arguments, cwd=source)
    run(sys.executable, "-m", "venv", "--without-pip", prefix)
    install = (sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", prefix)
    run(*install, "--constraint", ROOT / "constraints.txt", f"git+{source.as_uri()}")


class InstalledSite(Site):
    def launch(self):
        """With the container's arguments, but on loopback and a spare port."""
        super().launch(*dockerfile.serve_arguments(), "--host=127.0.0.1", f"--port={self.port}")


@pytest.fixture(scope="module")
def word_cache(tmp_path_factory):
    """The first install fills it. The second uses it if it has the same lists and code."""
    return tmp_path_factory.mktemp("cache")


@pytest.mark.parametrize("install", [by_the_dockerfile, from_git])
def test_it_plays_a_game_outside_the_checkout(install, word_cache, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Without the checkout.
    monkeypatch.setenv("PYTHONPATH", STARTUP)
    # Python compiles the modules that it imports, which are a small part of what pip would.
    monkeypatch.setenv("PIP_COMPILE", "0")
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    programs = tmp_path / "venv" / "bin"
    install(tmp_path / "source", programs.parent)
    # So that nothing can lean on it.
    shutil.rmtree(tmp_path / "source")

    site = InstalledSite(tmp_path / "data")
    (site.data_dir / "cache").symlink_to(word_cache)
    site.command = [str(programs / "letterloft")]
    with site:
        table = Remote(site).sign_up("alice").open("/wheel/daily/")
        files = attribute(table.page, "src") + attribute(table.page, "href")
        scripts_and_styles = [name for name in files if name.endswith((".js", ".css"))]
        assert {table.remote.request(name).status for name in scripts_and_styles} == {200}
        assert {table.verdict(word=word) for word in table.board["pool"]} == {"accepted"}
        assert site.sql("SELECT COUNT(won_on) FROM core_round") == [(1,)]
        assert dockerfile.is_healthy(site.port)
    assert not dockerfile.is_healthy(site.port)

    plain = site.environment
    for extra, settings in NEED_AN_EXTRA.items():
        site.environment = plain | settings
        done = site.run("check")
        if install is by_the_dockerfile:
            assert done.returncode == 0, done.stderr
        else:
            assert re.fullmatch(rf"Error: .*pip install '\.\[{extra}\]'\n", done.stderr)
