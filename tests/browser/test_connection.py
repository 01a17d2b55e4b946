"""No move is lost, whatever the connection does."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.checks import expect_found, log_in, sign_up
from tests.support.hands import answers, open_puzzle, type_word, values
from tests.support.harness import LAN_HOST
from tests.support.links import BadLink

LATEST_ROUND = "(SELECT max(id) FROM core_round)"


@pytest.fixture
def page(page):
    page.context.failures_expected = True
    return page


def open_and_solve(page, url, lexicon):
    open_puzzle(page, url)
    return [answer.word for answer in answers(page, lexicon)]


def recorded(site):
    moves = f"SELECT word FROM core_move WHERE round_id = {LATEST_ROUND} AND kind = 'word'"
    return [word for (word,) in site.sql(f"{moves} ORDER BY number")]


@pytest.mark.parametrize("path", ["hunt/classic/3", "wheel/large/1", "hive/standard/3"])
def test_seventy_words_at_full_speed_on_a_bad_link(page, site, shipped, path):
    with BadLink(site, round_trip=0.3, loss=0.1) as link:
        words = open_and_solve(page, f"{link.url}/{path}/", shipped)[:70]
        assert len(words) == 70
        for word in words:
            page.keyboard.type(word, delay=15)
            page.keyboard.press("Enter")
        expect_found(page, words)
    assert recorded(site) == words
    assert link.fates["lost"]
    assert link.fates["unanswered"]


@pytest.mark.parametrize("fault", [503, 404, "silence"])
def test_play_recovers_by_itself(page, site, shipped, fault):
    with BadLink(site) as link:
        words = open_and_solve(page, f"{link.url}/hive/standard/1/", shipped)[:3]
        link.fault = fault
        for word in words:
            type_word(page, word)
        expect(page.locator("#status")).to_contain_text("3 moves waiting")
        link.fault = None
        expect_found(page, words)
        expect(page.locator("#status")).to_be_empty()


def test_a_request_that_hangs_holds_up_no_later_word(page, site, shipped):
    first, second, *_ = open_and_solve(page, f"{site.url}/hive/standard/1/", shipped)
    hung, failed = [], []
    page.route("**/moves/", lambda route: hung.append(route), times=1)
    page.on("requestfailed", lambda request: failed.append(request))
    type_word(page, first)
    expect_found(page, [first])
    type_word(page, second)
    expect_found(page, [first, second])
    assert (len(hung), failed) == (1, [])


def stop_time_and_note_requests(page, url, lexicon):
    """From here on time passes only when told to, and `sent` has the moment of each request."""
    page.clock.install()
    words = open_and_solve(page, url, lexicon)
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    page.evaluate("""() => {
        window.sent = { get: [], post: [] };
        window.out = 0;
        document.addEventListener("htmx:beforeSend", ({ detail: { requestConfig, xhr } }) => {
            sent[requestConfig.verb].push(Date.now());
            out++;
            xhr.addEventListener("loadend", () => out--);
        });
    }""")
    return words


def wait_for_replies(page):
    while page.evaluate("out"):
        page.wait_for_timeout(10)


def test_resends_to_a_silent_server_begin_quickly_then_slow_down_unevenly(page, site, shipped):
    word, *_ = stop_time_and_note_requests(page, f"{site.url}/hive/standard/1/", shipped)
    hung = []
    page.route("**/moves/", lambda route: hung.append(route))
    type_word(page, word)
    page.clock.run_for(20_000)
    gaps = [later - earlier for earlier, later in pairwise(page.evaluate("sent.post"))]
    assert max(gaps[:2]) < 600
    assert 1500 <= min(gaps[4:]) < max(gaps[4:]) <= 2500
    page.unroute("**/moves/")
    page.clock.resume()
    expect_found(page, [word])


def test_read_outs_rest_while_the_server_sheds_them_and_then_catch_up(page, site, shipped):
    word, *_ = stop_time_and_note_requests(page, f"{site.url}/hunt/untimed/1/", shipped)
    page.route("**/readout/*", lambda route: route.fulfill(status=204))
    page.keyboard.type(word[:-1])
    for key in [word[-1], "Backspace"] * 15 + [word[-1]]:
        wait_for_replies(page)
        page.keyboard.press(key)
        wait_for_replies(page)
        page.clock.run_for(150)
    # Three at once, then one after each rest of about 0.3, 0.6, 1.2 and 2 seconds.
    assert 4 <= len(page.evaluate("sent.get")) <= 8
    expect(page.locator("#status")).to_be_empty()
    page.unroute("**/readout/*")
    page.clock.resume()
    expect(page.locator("[data-readout=word]")).to_have_text(word)


def test_a_trail_that_the_last_reply_covered_is_not_asked_about(page, site, shipped):
    words = stop_time_and_note_requests(page, f"{site.url}/hunt/untimed/1/", shipped)
    word = next(word for word in words if len(word) == 6)

    def requests_for_typing_it():
        before = len(page.evaluate("sent.get"))
        for count, letter in enumerate(word, 1):
            page.keyboard.press(letter)
            wait_for_replies(page)
            state = "word" if count >= 3 and shipped.accepts(word[:count]) else "none"
            expect(page.locator("#readout")).to_have_attribute("data-readout", state)
        page.keyboard.press("Escape")
        return len(page.evaluate("sent.get")) - before

    assert 3 <= requests_for_typing_it() < len(word)
    assert requests_for_typing_it() == 0
    # A reviewer may have changed a word meanwhile.
    page.clock.run_for(61_000)
    assert requests_for_typing_it() >= 3


def test_htmx_sends_each_trail_and_move_and_leaves_nothing_behind(page, site, shipped):
    word, *_ = open_and_solve(page, f"{site.url}/hunt/untimed/1/", shipped)
    elements = page.locator("body > *").count()
    with page.expect_request("**/readout/*") as trail, page.expect_request("**/moves/") as move:
        type_word(page, word)
    expect_found(page, [word])
    assert [each.value.headers["hx-current-url"] for each in (trail, move)] == [page.url] * 2
    expect(page.locator("body > *")).to_have_count(elements)


def test_a_guests_waiting_moves_outlast_signing_up(page, site, shipped):
    words = open_and_solve(page, f"{site.url}/hive/standard/1/", shipped)[:2]
    page.route("**/moves/", lambda route: route.abort())
    for word in words:
        type_word(page, word)
    sign_up(page, site)
    page.unroute("**/moves/")
    page.goto(f"{site.url}/hive/standard/1/")
    expect_found(page, words)


def test_a_guests_tab_follows_a_login_to_the_accounts_round(page, site, shipped):
    username = sign_up(page, site)
    words = open_and_solve(page, f"{site.url}/hive/daily/", shipped)
    type_word(page, words[0])
    expect_found(page, words[:1])
    page.context.clear_cookies(name="sessionid")
    open_puzzle(page, f"{site.url}/hive/daily/")
    for word in words[1:4]:
        type_word(page, word)
    expect_found(page, words[1:4])

    log_in(page.context.new_page(), site, username)
    type_word(page, words[4])
    expect_found(page, [*words[1:4], words[0], words[4]])


def test_moves_made_offline_survive_a_reload_and_go_in_one_request(page, site, shipped):
    with BadLink(site) as link:
        address = f"{link.url}/wheel/standard/1/"
        words = open_and_solve(page, address, shipped)[:5]
        page.context.set_offline(True)
        for word in words:
            type_word(page, word)
        expect(page.locator("#status")).to_have_text("Offline. 5 moves waiting.")
        # Chromium puts a page back online for the moment in which it is being left.
        link.fault, stored = 503, site.sql("SELECT count(*) FROM core_move")
        page.goto("about:blank")
        page.context.set_offline(False)
        assert site.sql("SELECT count(*) FROM core_move") == stored
        link.fault = None

        with page.expect_request("**/moves/") as request:
            page.goto(address)
        assert all(word in request.value.post_data for word in words)
        expect_found(page, words)


def test_an_expired_login_keeps_the_moves(page, site, shipped):
    username = sign_up(page, site)
    words = open_and_solve(page, f"{site.url}/wheel/standard/1/", shipped)[:2]
    page.context.clear_cookies(name="sessionid")
    for word in words:
        type_word(page, word)
    expect(page.locator("#status").get_by_role("link", name="Log in")).to_be_visible()
    log_in(page.context.new_page(), site, username)
    expect_found(page, words)


def test_a_word_that_arrives_too_late_is_shown_as_late(page, site, shipped):
    in_time, late, *_ = open_and_solve(page, f"{site.url}/hunt/sprint/1/", shipped)
    type_word(page, in_time)
    expect_found(page, [in_time])
    page.context.set_offline(True)
    type_word(page, late)
    past = "deadline = started_at, closes_at = started_at"
    site.sql(f"UPDATE core_round SET {past} WHERE id = {LATEST_ROUND}")
    page.context.set_offline(False)
    expect(page.locator("#late")).to_have_text(f"Too late to count: {late.upper()}")
    assert recorded(site) == [in_time]


def test_the_clock_survives_a_reload_and_ends_the_round(page, site, shipped):
    words = open_and_solve(page, f"{site.url}/hunt/sprint/1/", shipped)
    soon = "deadline = datetime('now', '+50 seconds'), closes_at = datetime('now', '+52 seconds')"
    site.sql(f"UPDATE core_round SET {soon} WHERE id = {LATEST_ROUND}")
    page.reload()
    expect(page.locator("#clock")).to_have_text(re.compile("0:[0-4]"))
    # Shortened only now, so that a slow reload cannot miss the clock altogether.
    site.sql(f"UPDATE core_round SET {soon.replace('+5', '+')} WHERE id = {LATEST_ROUND}")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#outcome")).to_be_visible()
    assert sorted(values(page, "data-missed")) == sorted(words)


def test_two_tabs_agree(page, site, shipped):
    words = open_and_solve(page, f"{site.url}/hive/standard/1/", shipped)[:4]
    other = page.context.new_page()
    open_puzzle(other, page.url)
    for count, (word, tab) in enumerate(zip(words, [page, other] * 2, strict=True), 1):
        type_word(tab, word)
        expect_found(page, words[:count])
        expect_found(other, words[:count])
    assert values(page, "data-score") == values(other, "data-score")


def test_a_slow_reply_leaves_the_next_word_alone(page, site, shipped):
    with BadLink(site, round_trip=0.3) as link:
        first, second, *_ = open_and_solve(page, f"{link.url}/hunt/untimed/1/", shipped)
        type_word(page, first)
        page.keyboard.type(second)
        expect_found(page, [first])
        expect(page.locator("[data-readout=word]")).to_have_text(second)


def test_plain_http_from_across_the_room(phone, site, shipped):
    url = f"http://{LAN_HOST}:{site.port}/hunt/classic/1/"
    word = open_and_solve(phone, url, shipped)[0]
    assert phone.evaluate("[isSecureContext, crypto.randomUUID, navigator.clipboard]") == [
        False,
        None,
        None,
    ]
    type_word(phone, word)
    expect_found(phone, [word])


def test_the_site_installs_and_has_an_offline_page(page, make_site):
    with make_site(workers=1) as site:
        page.goto(site.url)
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        session = page.context.new_cdp_session(page)
        problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert [each["errorId"] for each in problems if each["errorId"] != "in-incognito"] == []
        worker = page.request.get(f"{site.url}/worker.js").text()
    page.goto(f"{site.url}/hive/daily/")
    # An update that begins just as the network goes must leave the offline page in place.
    install = f"""() => new Promise((waitUntil) => {{
      const addEventListener = (type, listener) => type === "install" && listener({{ waitUntil }});
      const self = {{ addEventListener, skipWaiting() {{}} }};
      {worker}
    }}).catch(() => "failed")"""
    assert page.evaluate(install) == "failed"
    page.reload()
    expect(page.get_by_role("heading", name="You’re offline")).to_be_visible()
