"""What the tests with a screen reader share."""

import os
import re

import pytest

on_request = pytest.mark.skipif(
    os.environ.get("LETTERLOFT_TEST_ORCA") != "all",
    reason="set LETTERLOFT_TEST_ORCA=all to listen to every page",
)

# Orca's own note that its keys have changed, which a player can set to a tone.
MODE = re.compile(r"\b(Browse|Focus) mode\b")


def letters_in(spoken):
    return "".join(re.findall(r"\b[A-Z]\b", spoken)).lower()


def check_brief(spoken):
    sentences = re.split(r"[.!?](?:\s+|$)", MODE.sub("", spoken).strip())
    assert 1 <= len([each for each in sentences if each]) <= 2, spoken
    return spoken
