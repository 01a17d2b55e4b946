import csv
from io import StringIO

import pytest
from django.template import RequestContext, Template

from lexicon.spreadsheets import spreadsheet_download
from puzzles.core import links
from puzzles.core.links import new_code, read_code


@pytest.mark.parametrize(
    ("host", "listening", "peer", "url", "local_only"),
    [
        ("127.0.0.1:8000", "0.0.0.0", "127.0.0.1", "http://192.168.1.5:8000/r/", False),
        ("localhost", "::", "::ffff:127.0.0.1", "http://192.168.1.5/r/", False),
        ("loft.local:8000", "0.0.0.0", "192.168.1.9", "http://loft.local:8000/r/", False),
        ("127.0.0.1:8000", "127.0.0.1", "127.0.0.1", "http://127.0.0.1:8000/r/", True),
        ("localhost:8000", "0.0.0.0", "172.17.0.1", "http://localhost:8000/r/", True),
    ],
)
def test_a_link_works_from_a_phone_or_says_that_it_does_not(
    rf, monkeypatch, host, listening, peer, url, local_only
):
    monkeypatch.setattr(links, "names_on_network", lambda: ["192.168.1.5"])
    request = rf.get("/", HTTP_HOST=host, SERVER_NAME=listening, REMOTE_ADDR=peer)
    assert links.link_to_share(request, "/r/") == (url, local_only)


def test_the_public_address_comes_first(rf, settings):
    settings.PUBLIC_URL = "https://example.org/words"
    link = links.link_to_share(rf.get("/"), "/words/r/")
    assert (link.url, link.spoken) == ("https://example.org/words/r/", "example.org/words/r")


def test_a_qr_code_needs_no_inline_style_and_a_local_link_is_explained(rf):
    page = Template("{% qr_code link %}{% link_warning link %}")
    link = links.ShareLink("http://127.0.0.1/r/", local_only=True)
    html = page.render(RequestContext(rf.get("/"), {"link": link}))
    assert "<svg" in html
    assert "style" not in html
    assert "--host 0.0.0.0" in html


def test_a_code_has_no_vowel_and_is_read_however_it_is_typed():
    code = new_code()
    assert not set(code) & set("AEIOUY")
    assert read_code(f" {code[:3].lower()}-{code[3:]} ") == code


def test_a_download_keeps_text_as_text_and_numbers_as_numbers():
    response = spreadsheet_download("é.csv", [["=1+1", -3, "Zoë, too"]])
    rows = list(csv.reader(StringIO(response.content.decode("utf-8-sig"))))
    assert rows == [["'=1+1", "-3", "Zoë, too"]]
