import pytest
from django.contrib.auth.models import Group

from lexicon.workbench.reviewers import GROUP_NAME

LISTS = {
    "validation.txt": "app\napps\neta 2.1\ntae\ntea\nteas\nteaed\nseat\nzarf\n",
    "familiar.txt": "tea 4.7\nseat 4.8\napp 4.9\n",
    "quiet.txt": "darn\n",
    "removed.txt": "teh\n",
    "blocked.txt": "grawlix\n",
}


@pytest.fixture
def lists_folder(tmp_path):
    folder = tmp_path / "lists"
    folder.mkdir()
    for name, text in LISTS.items():
        (folder / name).write_text(text)
    return folder


@pytest.fixture
def small_lists(settings, lists_folder):
    settings.WORDLISTS_DIR = lists_folder


@pytest.fixture
def make_reviewer(db, django_user_model):
    def make(name):
        user = django_user_model.objects.create_user(name, f"{name}@example.org")
        user.groups.add(Group.objects.get(name=GROUP_NAME))
        return user

    return make


@pytest.fixture
def reviewer(make_reviewer):
    return make_reviewer("reviewer")


@pytest.fixture
def reviewing(client, reviewer, small_lists):
    """A client that is logged in as a reviewer."""
    client.force_login(reviewer)
    return client
