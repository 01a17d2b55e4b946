"""No move is lost, whatever the connection does."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.checks import expect_found, log_in, sign_up, with_service_worker
from tests.support.hands import answers, open_puzzle, type_word, values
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
        # The shortest, which follow each other soonest.
        words = open_and_solve(page, f"{link.url}/{path}/", shipped)[-70:]
        assert len(words) == 70
        for word in words:
            page.keyboard.type(word, delay=15)
            page.keyboard.press("Enter")
        expect_found(page, words)
    assert recorded(site) == words
    assert link.fates["lost"]
    assert link.fates["unanswered"]


def test_play_recovers_by_itself(page, site, shipped):
    with BadLink(site) as link:
        words = open_and_solve(page, f"{link.url}/hive/standard/1/", shipped)[-9:]
        for played, fault in ((3, 503), (6, 404), (9, "silence")):
            link.fault = fault
            for word in words[played - 3 : played]:
                type_word(page, word)
            expect(page.locator("#status")).to_contain_text("3 moves waiting")
            link.fault = None
            expect_found(page, words[:played])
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


def test_a_slow_reply_leaves_the_next_word_alone(page, site, shipped):
    with BadLink(site) as link:
        first, second, *_ = open_and_solve(page, f"{link.url}/hunt/untimed/1/", shipped)
        link.round_trip = 0.3
        type_word(page, first)
        page.keyboard.type(second)
        expect_found(page, [first])
        expect(page.locator("[data-readout=word]")).to_have_text(second)


def test_waiting_moves_outlast_signing_up_and_an_expired_login(page, site, shipped):
    words = open_and_solve(page, f"{site.url}/hive/standard/1/", shipped)[-4:]
    page.route("**/moves/", lambda route: route.abort())
    for word in words[:2]:
        type_word(page, word)
    username = sign_up(page, site)
    page.unroute("**/moves/")
    open_puzzle(page, f"{site.url}/hive/standard/1/")
    expect_found(page, words[:2])

    page.context.clear_cookies(name="sessionid")
    for word in words[2:]:
        type_word(page, word)
    expect(page.locator("#status").get_by_role("link", name="Log in")).to_be_visible()
    log_in(page.context.new_page(), site, username)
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


@with_service_worker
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
