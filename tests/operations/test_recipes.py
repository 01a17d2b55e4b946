"""What can be held of the recipes without Docker, systemd or Caddy."""

import re

import yaml

from puzzles.operations.server import SILENCE_SECONDS
from tests.support.harness import ROOT

PAGE = (ROOT / "docs" / "deploying.md").read_text()


def test_compose_never_starts_without_the_sites_volume_and_settings():
    compose = yaml.safe_load((ROOT / "compose.yaml").read_text())
    assert (compose["name"], compose["volumes"]["data"]["external"]) == ("letterloft", True)
    [settings] = compose["services"]["letterloft"]["env_file"]
    assert (settings.get("required", True), settings["format"]) == (True, "raw")


def test_caddy_lets_an_idle_connection_go_before_the_server_does():
    assert int(re.search(r"keepalive (\d+)s", PAGE)[1]) < SILENCE_SECONDS


def test_the_wrapper_runs_where_it_is_called_and_redis_has_a_password():
    assert "WorkingDirectory=-$PWD" in PAGE
    assert re.findall(r"redis://[^@\s]*\s", PAGE) == []
