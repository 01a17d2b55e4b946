"""Connections that fall silent, as a phone's do when it loses its signal."""

import resource
import socket
import sys
from contextlib import ExitStack, contextmanager

import pytest

from tests.operations.remote import Remote

LAUNCHER = """
import resource
from puzzles.cli import main
from puzzles.web import admission
from puzzles.operations import server

# What systemd gives a service.
resource.setrlimit(resource.RLIMIT_NOFILE, (1024, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
admission.CHUNK_SECONDS = server.SILENCE_SECONDS = {seconds}
main()
"""
POST = b"POST /hunt/daily/ HTTP/1.1\r\nHost: x\r\nCookie: csrftoken=%b\r\n" % (b"a" * 32)
FORM = b"Content-Type: application/x-www-form-urlencoded\r\n"
SENT = {
    "nothing": b"",
    "half the headers": POST,
    "half the body": POST + FORM + b"Content-Length: 100\r\n\r\na=",
    "a whole request": b"HEAD /static/django_htmx/htmx-2.min.js HTTP/1.1\r\nHost: x\r\n\r\n",
}


def site_with_patience(quick_site, seconds):
    site = quick_site()
    site.workers = 1
    site.command = (sys.executable, "-c", LAUNCHER.format(seconds=seconds))
    return site


@pytest.fixture(scope="module")
def patient_site(quick_site):
    with site_with_patience(quick_site, 3600) as running:
        yield running


@pytest.fixture(scope="module")
def hasty_site(quick_site):
    with site_with_patience(quick_site, 2) as running:
        yield running


@contextmanager
def silent_after(site, sent):
    with socket.create_connection(("127.0.0.1", site.port), timeout=120) as connection:
        connection.sendall(SENT[sent])
        yield connection


@pytest.mark.parametrize("sent", SENT)
def test_over_a_thousand_silent_connections_hold_nobody_up(patient_site, sent):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2048), hard))
    with ExitStack() as silent:
        for _ in range(1100):
            connection = silent.enter_context(silent_after(patient_site, sent))
            if sent == "a whole request":
                assert connection.recv(1000).startswith(b"HTTP/1.1 200")
        assert Remote(patient_site).request("/hunt/daily/").status == 200


@pytest.mark.parametrize("sent", SENT)
def test_a_silent_connection_is_closed(hasty_site, sent):
    with silent_after(hasty_site, sent) as connection, connection.makefile("rb") as replies:
        until_closed = replies.read()
    assert (until_closed[:12] == b"HTTP/1.1 200") is (sent == "a whole request")
    assert "Traceback" not in hasty_site.log.read_text()


def start_posting(remote, path, *headers):
    connection = socket.create_connection(("127.0.0.1", remote.site.port), timeout=120)
    cookies = "; ".join(f"{name}={each.value}" for name, each in remote.cookies.items())
    own = [f"Cookie: {cookies}", f"X-CSRFToken: {remote.cookies['csrftoken'].value}", "Host: x"]
    connection.sendall("\r\n".join([f"POST {path} HTTP/1.1", *own, *headers, "", ""]).encode())
    return connection


@pytest.mark.parametrize(
    ("header", "body"),
    [("Content-Length: 13", b"name=eleph"), ("Transfer-Encoding: chunked", b"d\r\nname=eleph")],
)
def test_a_form_that_is_cut_off_changes_nothing(patient_site, header, body):
    teacher = Remote(patient_site).sign_up(f"teacher{len(body)}")
    with start_posting(teacher, "/groups/", FORM.decode().strip(), header) as connection:
        connection.sendall(body)
        connection.shutdown(socket.SHUT_WR)
        assert connection.recv(12) in {b"HTTP/1.1 400", b"HTTP/1.1 411", b""}
    assert teacher.post("/groups/", {"name": "elephant"}).status == 302
    assert set(patient_site.sql("SELECT name FROM leaderboards_group")) == {("elephant",)}


def test_a_stalled_upload_delays_nobody(patient_site):
    admin = Remote(patient_site).sign_up("admin")
    patient_site.sql("UPDATE auth_user SET is_staff = true, is_superuser = true")
    headers = ("Content-Type: multipart/form-data; boundary=b", "Content-Length: 9000000")
    with start_posting(admin, "/admin/lexicon/word/import/", *headers) as connection:
        # More than the system's buffers hold, so the server has begun to read.
        connection.sendall(b"--b\r\n" + b"a" * 8_000_000)
        assert admin.request("/admin/").status == 200
