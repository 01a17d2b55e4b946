"""A site at /words beside another at the root of the same host, through real nginx."""

import re
from urllib.parse import urlsplit

import pytest
from django.template import Context, Template
from playwright.sync_api import expect

from tests.browser import rooms
from tests.browser.checks import PHONE, end_round, with_service_worker
from tests.operations.conftest import installed
from tests.operations.remote import PASSWORD, Remote, wait_for
from tests.support import hands
from tests.support.harness import spare_port
from tests.support.services import Nginx

SERVER = """server {{
    listen 127.0.0.1:{port};
    proxy_set_header Host $http_host;
    proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
    proxy_set_header X-Forwarded-Proto $scheme;
    location / {{ proxy_pass {root}; }}
    location /words/ {{ proxy_pass {words}; }}
}}"""


@pytest.fixture(scope="module")
def words_site(browser, make_site):
    address = f"http://127.0.0.1:{spare_port()}/words"
    with make_site(workers=1, LETTERLOFT_URL=address, LETTERLOFT_SITE_NAME="Year 5") as running:
        yield running


@pytest.fixture(scope="module", params=["kept", "stripped"])
def host(request, site, words_site):
    """The address of a proxy that passes the path on, or strips it."""
    nginx = installed(Nginx)
    nginx.port = urlsplit(words_site.environment["LETTERLOFT_URL"]).port
    words = words_site.url + ("/" if request.param == "stripped" else "")
    nginx.server = SERVER.format(port=nginx.port, root=site.url, words=words)
    with nginx:
        yield f"http://127.0.0.1:{nginx.port}"


def watch_strays(page, host):
    """Collects each request that leaves the path, and each that fails."""
    strays = []

    def note(response):
        if response.status >= 400 or not response.url.startswith(f"{host}/words/"):
            strays.append((response.status, response.url))

    page.context.on("response", note)
    return strays


def links_outside(page):
    paths = "(all) => all.map((each) => each.getAttribute('href') ?? each.getAttribute('action'))"
    found = page.locator("[href], [action]").evaluate_all(paths)
    return [path for path in found if re.match("/(?!words/)", path)]


def check_qr_code(page, address):
    drawn = Template("{% qr_code address %}").render(Context({"address": address}))
    assert page.locator(".qr path").last.get_attribute("d") in drawn


def play_a_word(page, shipped):
    word = next(answer.word for answer in hands.answers(page, shipped) if answer.familiar)
    hands.type_word(page, word)
    return word


def sign_up(page, base, name):
    page.goto(f"{base}/accounts/signup/")
    page.fill("[name=username]", name)
    page.fill("[name=email]", f"{name}@example.org")
    for field in ("password1", "password2"):
        page.fill(f"[name={field}]", PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url(f"{base}/")


@with_service_worker
def test_a_game_is_played_without_leaving_the_path(page, host, words_site, shipped, request):
    strays, base = watch_strays(page, host), f"{host}/words"
    page.goto(base + "/hive/")
    expect(page).to_have_title(re.compile("Year 5$"))
    hands.open_puzzle(page, f"{base}/hive/new/")
    word = play_a_word(page, shipped)
    page.click(f'[data-found="{word}"]')
    expect(page.locator("#sheet-body h2")).to_have_text(re.compile(word, re.IGNORECASE))
    page.keyboard.press("Escape")
    end_round(page)
    assert f"{base}/hive/" in page.locator("#round textarea").first.input_value()
    assert links_outside(page) == []

    # A word that is also a game's address.
    page.goto(f"{base}/word/hunt/")
    expect(page).to_have_title(re.compile("^hunt", re.IGNORECASE))
    name = request.node.callspec.id
    sign_up(page, base, name)
    words_site.sql("UPDATE auth_user SET is_staff = true, is_superuser = true")
    for path in (
        "stats",
        "leaderboards",
        "duels",
        "make",
        "accounts",
        "admin",
        "admin/lexicon/word",
    ):
        page.goto(f"{base}/{path}")
        assert links_outside(page) == []
    page.goto(f"{base}/accounts/logout/")
    page.click("main form button")
    page.wait_for_url(f"{base}/")

    page.goto(f"{base}/accounts/password/reset/")
    assert links_outside(page) == []
    page.goto(words_site.manage("resetlink", name).split()[-1])
    expect(page.locator("[name=password1]")).to_be_visible()
    assert strays == []

    manifest = page.request.get(f"{base}/manifest.webmanifest").json()
    assert manifest["start_url"] == manifest["scope"] == "/words/"
    assert page.request.get(host + manifest["icons"][0]["src"]).ok
    assert page.request.get(f"{base}/healthz").ok
    assert f"is at {base}/ " in words_site.log.read_text()


@pytest.mark.parametrize("host", ["kept"], indirect=True)
def test_a_room_is_played_without_leaving_the_path(page, new_page, host, words_site, shipped):
    ann, base = new_page(**PHONE), f"{host}/words"
    strays = [watch_strays(each, host) for each in (page, ann)]
    address = rooms.make_room(page, base)
    check_qr_code(page, address)
    rooms.join(ann, address, "Ann")
    rooms.start(page, [ann], words_site)
    expect(ann.locator(f'[data-found="{play_a_word(ann, shipped)}"]')).to_be_attached()
    points = ann.get_attribute("[data-score]", "data-score")
    rooms.end(page)
    rooms.expect_results(ann)
    rooms.expect_points(page, Ann=points)
    assert links_outside(page) == links_outside(ann) == []
    assert strays == [[], []]


@pytest.mark.parametrize("host", ["stripped"], indirect=True)
def test_a_puzzle_is_made_printed_and_played_without_leaving_the_path(
    page, new_page, host, request
):
    ann, base = new_page(**PHONE), f"{host}/words"
    strays = [watch_strays(each, host) for each in (page, ann)]
    sign_up(page, base, f"{request.node.callspec.id}-author")
    page.goto(f"{base}/make/")
    page.fill("[name=words]", "apple, Priya")
    page.check("[name=game][value=hunt]")
    page.click("[data-make]")
    address, own_page = page.input_value(".share-box"), page.url
    assert address.startswith(f"{base}/p/")
    check_qr_code(page, address)
    assert links_outside(page) == []

    page.get_by_role("link", name="Print", exact=True).click()
    page.wait_for_url("**/print/")
    check_qr_code(page, f"{address}play/")
    assert links_outside(page) == []
    page.goto(f"{base}/print/booklet/?of=hive/standard&first=1&count=1")
    check_qr_code(page, f"{base}/hive/standard/1/")

    ann.goto(address)
    ann.fill("[name=nickname]", "Ann")
    ann.click("[data-join]")
    ann.wait_for_url(f"{address}play/")
    hands.open_puzzle(ann, ann.url)
    rooms.play(ann, "priya")
    page.goto(f"{own_page}results/")
    expect(page.locator('[data-player="Ann"]')).to_contain_text(re.compile(r"Not reached\s*apple"))
    assert links_outside(page) == links_outside(ann) == []
    assert strays == [[], []]


@pytest.mark.parametrize("host", ["stripped"], indirect=True)
@with_service_worker
def test_two_sites_keep_their_cookies_moves_and_caches_apart(page, host, shipped):
    sign_up(page, host, "at-the-root")
    page.evaluate("navigator.serviceWorker.ready")
    page.goto(f"{host}/words/")
    expect(page.locator(".bar").get_by_text("Log in")).to_be_visible()
    sign_up(page, f"{host}/words", "under-the-path")
    cookies = {(each["name"], each["path"]) for each in page.context.cookies()}
    for name in ("csrftoken", "guest", "sessionid", "zone"):
        assert {(name, "/"), (f"{name}-words", "/words")} <= cookies
    assert all((path == "/words") == name.endswith("-words") for name, path in cookies)

    # A word waits on each site while moves cannot get through.
    page.context.route("**/moves/", lambda route: route.fulfill(body="Log in to the Wi-Fi"))
    waiting = {}
    for base in (host, f"{host}/words"):
        hands.open_puzzle(page, f"{base}/wheel/daily/")
        waiting[base] = play_a_word(page, shipped)
    saved = page.evaluate("Object.keys(localStorage)")
    assert sorted(name.partition(":http")[0] for name in saved) == ["/words:move", "move"]
    page.context.unroute("**/moves/")
    for base, word in waiting.items():
        page.goto(f"{base}/wheel/daily/")
        expect(page.locator("[data-found]")).to_have_attribute("data-found", word)

    controller = "() => navigator.serviceWorker.controller?.scriptURL.endsWith('/words/worker.js')"
    wait_for(lambda: page.evaluate(controller))
    kept = """async (name) => (await (await caches.open(name)).keys())
        .map(({ url }) => new URL(url).pathname.startsWith("/words/"))"""
    assert sorted(page.evaluate("caches.keys()")) == ["offline", "offline/words"]
    assert set(page.evaluate(kept, "offline")) == {False}
    assert set(page.evaluate(kept, "offline/words")) == {True}


def test_the_path_alone_and_the_health_check_answer(words_site):
    for path in ("/words", "/healthz", "/words/healthz"):
        assert Remote(words_site).request(path).status == 200
    assert Remote(words_site).request("/wordsmith/").status == 404
