from io import BytesIO

import pytest
from django.contrib.auth.models import Group
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from puzzles.core.parsing import MAX_MOVES_AT_ONCE

MEGABYTE = 1024 * 1024


def upload(browser, size):
    content = (b"#" * 1023 + b"\n") * (size // 1024 - 1) + b"tea\n"
    fields = {"file": SimpleUploadedFile("a.txt", content), "status": "valid", "reason": "Size"}
    return browser.post(reverse("admin:lexicon_word_import"), fields)


def test_the_largest_batch_of_moves_fits_and_a_larger_request_does_not(alice):
    table = alice.open("/hunt/daily/")
    move = {"word": "a" * 25, "trail": list(range(25)), "time": 1800000000000}
    assert table.send(*[move] * MAX_MOVES_AT_ONCE).status_code == 200
    refusal = table.send(padding="a" * 300_000)
    assert refusal.status_code == 413
    assert "too large" in refusal.text


def test_only_the_admins_people_may_send_a_large_file(alice, bob, guest):
    alice.user.is_superuser = True
    alice.user.save()
    assert upload(alice, 20 * MEGABYTE).status_code < 400
    assert upload(alice, 26 * MEGABYTE).status_code == 413
    assert upload(bob, MEGABYTE).status_code == 413
    assert upload(guest, MEGABYTE).status_code == 413


@pytest.mark.parametrize("size", [100, MEGABYTE])
def test_a_body_that_is_shorter_than_it_says_is_refused(alice, size):
    alice.user.is_superuser = alice.user.is_staff = True
    alice.user.save()
    cut = {"CONTENT_LENGTH": str(size), "wsgi.input": BytesIO(b"name=eleph")}
    reply = alice.post("/admin/auth/group/add/", "", "application/x-www-form-urlencoded", **cut)
    assert (reply.status_code, "Only part of that arrived" in reply.text) == (400, True)
    assert not Group.objects.filter(name="eleph").exists()
