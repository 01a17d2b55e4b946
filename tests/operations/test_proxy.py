"""Behind nginx with TLS, configured as docs/deploying.md says."""

import re
import ssl
import subprocess
from http.client import HTTPSConnection

import pytest

from puzzles.web.rates import SOLVER_CALLS
from tests.operations.remote import Remote
from tests.support.harness import ROOT

HOST = "words.example.org"
SIGN_UP_COUNTS = "SELECT cache_key FROM letterloft_cache WHERE cache_key LIKE '%signup%'"


class ThroughProxy(Remote):
    def __init__(self, site, proxy, certificate, address):
        super().__init__(site)
        self.headers = {"Host": f"{HOST}:{proxy.port}", "Origin": f"https://{HOST}:{proxy.port}"}
        context = ssl.create_default_context(cafile=certificate)
        self.options = {"port": proxy.port, "context": context, "source_address": (address, 0)}

    def connect(self, site):
        return HTTPSConnection("127.0.0.1", timeout=120, **self.options)


def make_certificate(folder):
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
        " -addext subjectAltName=IP:127.0.0.1 -addext keyUsage=digitalSignature,keyCertSign"
        " -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem"


@pytest.fixture
def visit(nginx, quick_site, tmp_path):
    """Makes a browser at some loopback address."""
    site = quick_site(LETTERLOFT_URL=f"https://{HOST}:{nginx.port}", LETTERLOFT_LIMIT_FACTOR="1")
    certificate = make_certificate(tmp_path)
    nginx.server = (
        re.search(r"```nginx\n(.*?)```", (ROOT / "docs/deploying.md").read_text(), re.DOTALL)[1]
        .replace("listen 443", f"listen 127.0.0.1:{nginx.port}")
        .replace(f"/etc/letsencrypt/live/{HOST}", str(tmp_path))
        .replace("127.0.0.1:8000", f"127.0.0.1:{site.port}")
    )
    with site, nginx:
        yield lambda address: ThroughProxy(site, nginx, certificate, address)


def test_the_site_works_behind_nginx(visit):
    alice = visit("127.0.0.2")
    site = alice.site
    # The two ask for HSTS's subdomains and preload, which are the owner's to choose.
    assert site.manage("check", "--deploy") == "System check identified no issues (2 silenced).\n"

    table = alice.open("/wheel/daily/")
    word = table.board["pool"][0]
    assert table.verdict(word=word) == "accepted"
    assert alice.sign_up("alice").open("/wheel/daily/").found() == {word}
    assert all(alice.cookies[name]["secure"] for name in ("csrftoken", "guest", "sessionid"))
    assert "max-age" in table.page.headers["Strict-Transport-Security"]
    elsewhere = {"Origin": "https://elsewhere.example.org"}
    assert alice.post("/accounts/logout/", {}, headers=elsewhere).status == 403

    # A load balancer asks directly, and a player who does is sent to the public address.
    assert Remote(site).request("/healthz", headers={"Host": "10.0.0.7"}).status == 200
    assert Remote(site).request("/").headers["Location"] == alice.headers["Origin"] + "/"

    # Whatever a client claims, limits go by the address that nginx saw.
    mallory = visit("127.0.0.3")
    mallory.headers["X-Forwarded-For"] = "192.0.2.1"
    mallory.sign_up("mallory")
    counted = {key.rpartition(":")[2] for (key,) in site.sql(SIGN_UP_COUNTS)}
    assert counted == {"127.0.0.2", "127.0.0.3"}
    # Each of the two workers has an allowance, which comes back meanwhile.
    tries = (mallory.request("/hunt/solver/").status for _ in range(SOLVER_CALLS.per_browser * 10))
    assert 429 in tries
    assert "boards to solve from 127.0.0.3" in site.log.read_text()
    assert alice.request("/hunt/solver/").status == 200
