"""A daily in a column of 300 px, on another site's page."""

from playwright.sync_api import expect

from puzzles.core.registry import daily_series
from tests.browser.checks import check_accessibility, end_round, sign_up_reviewer
from tests.support.hands import Finger, answers, type_word
from tests.support.hosts import KEEPS_COOKIES

TALL = {"width": 360, "height": 760}
NO_STORAGE = """if (window !== top) {
  const refuse = () => { throw new DOMException("Denied", "SecurityError"); };
  for (const name of ["localStorage", "sessionStorage", "BroadcastChannel"]) {
    Object.defineProperty(window, name, { get: refuse });
  }
}"""
FAILS_SIX_TIMES = """{
  const real = { fetch, setTimeout, random: Math.random };
  window.waits = [];
  Math.random = () => 0;
  window.setTimeout = (then, wait) => real.setTimeout.call(window, then, waits.push(wait));
  window.fetch = (...request) => {
    if (waits.length < 6) return Promise.reject();
    [window.fetch, window.setTimeout, Math.random] = Object.values(real);
    return fetch(...request);
  };
}"""
OUT_OF_VIEW = """() => [...document.querySelectorAll("#board, .controls > *, #finish, .bar > *")]
  .filter((each) => {
    const { left, right, bottom } = each.getBoundingClientRect();
    return left < 0 || right > innerWidth || bottom > innerHeight;
  }).map((each) => each.outerHTML.slice(0, 80))"""


def block_cookies(page):
    controls = ("enableThirdPartyCookieRestriction", "disableThirdPartyCookieMetadata")
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send(
        "Network.setCookieControls",
        dict.fromkeys([*controls, "disableThirdPartyCookieHeuristics"], True),
    )


def open_frame(page, newspaper, url):
    page.goto(newspaper.page(url))
    frame = page.query_selector("iframe").content_frame()
    frame.wait_for_selector('[data-start], [data-tile][tabindex="0"], #outcome')
    return frame


def play(page, frame, word):
    """A click on a tile gives the frame the keyboard."""
    frame.click("[data-tile]")
    page.keyboard.type("qqzzxx")
    expect(frame.locator("#problem")).not_to_be_empty()
    page.keyboard.press("Escape")
    type_word(page, word)
    frame.wait_for_selector(f'[data-found="{word}"]')


def test_a_daily_from_first_word_to_sharing_and_the_next_visit(new_page, site, newspaper, shipped):
    page = new_page(viewport=TALL, has_touch=True)
    block_cookies(page)
    frame = open_frame(page, newspaper, f"{site.url}/embed/hive/")
    assert not frame.evaluate(KEEPS_COOKIES)
    assert page.evaluate("[document.activeElement.id, scrollY]") == ["comment", 0]
    expect(frame.locator("#no-storage")).to_be_hidden()
    word = answers(frame, shipped)[0].word
    play(page, frame, word)

    box = frame.locator("#board").bounding_box()
    corner = [(box["x"] + 4, box["y"] + box["height"] - 4 - 15 * step) for step in range(8)]
    for scroll in (
        lambda: page.keyboard.press("ArrowDown"),
        lambda: page.mouse.wheel(0, 100),
        lambda: Finger(page).swipe(corner),
    ):
        scroll()
        page.wait_for_function("scrollY > 0")
        page.wait_for_function("scrollY === 0 || (scrollTo(0, 0), false)")

    frame = open_frame(page, newspaper, f"{site.url}/embed/hive/?page={newspaper.origin}/games")
    frame.click(f'[data-found="{word}"]')
    expect(frame.locator("#sheet h2")).to_contain_text(word, ignore_case=True)
    page.keyboard.press("Escape")
    frame.click("#open-clues")
    frame.wait_for_selector("#clues .clue-head")
    frame.click("#clues [data-close]")
    end_round(frame)
    frame.click("#order-played")
    frame.wait_for_selector("#order-played[aria-current]")
    frame.click("[data-share]")
    expect(frame.locator(".share-note")).not_to_be_empty()
    assert frame.input_value(".share-box").endswith(f"{newspaper.origin}/games")
    slow_scripts = []
    page.context.route("**/embedding/keep.*", lambda route: slow_scripts.append(route))
    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="More puzzles").click()
    keep = opened.value.get_by_role("button", name="Keep my round")
    expect(keep).to_be_disabled()
    while not slow_scripts:
        page.wait_for_timeout(50)
    slow_scripts[0].continue_()
    keep.click()
    opened.value.wait_for_url(f"{site.url}/")
    opened.value.goto(f"{site.url}/hive/daily/")
    opened.value.wait_for_selector("#outcome")
    page.reload()
    expect(page.frame_locator("iframe").get_by_text("Your round has moved")).to_be_visible()


def test_every_game_fits_with_no_storage_and_a_round_is_carried(new_page, site, newspaper, shipped):
    page = new_page(viewport=TALL)
    page.add_init_script(NO_STORAGE)
    for series in sorted(daily_series(), key=lambda each: each == "wheel"):
        frame = open_frame(page, newspaper, f"{site.url}/embed/{series}/")
        expect(frame.locator("#no-storage")).to_be_visible()
        assert page.evaluate("document.activeElement.id") == "comment"
        if frame.locator("[data-start]").count():
            frame.click("[data-start]")
            # In the field, the arrows would not scroll the page around the frame.
            expect(frame.locator("#board")).to_be_focused()
        frame.wait_for_selector('[data-tile][tabindex="0"]')
        assert frame.evaluate(OUT_OF_VIEW) == [], series
        if series == "chute":
            frame.click("#coach")
            frame.wait_for_selector("[data-advice]")

    frame.locator("#status").evaluate(
        "line => (line.textContent = 'Two lines of news. '.repeat(4))"
    )
    status, title, game = (
        frame.locator(each).bounding_box() for each in ("#status", ".bar", "#round")
    )
    assert title["y"] + title["height"] <= status["y"] <= game["y"] - status["height"]
    assert frame.evaluate(OUT_OF_VIEW) == []

    first, second = (each.word for each in answers(frame, shipped)[:2])
    play(page, frame, first)
    with page.context.expect_page() as opened:
        frame.click("#no-storage a")
    tab = opened.value
    tab.wait_for_url(lambda url: "/keep/" in url and "#" not in url)
    tab.get_by_role("button", name="Keep my round").click()
    tab.wait_for_selector(f'[data-found="{first}"]')
    tab.wait_for_selector('[data-tile][tabindex="0"]')
    type_word(tab, second)
    tab.wait_for_selector(f'[data-found="{second}"]')
    frame.evaluate("dispatchEvent(new Event('focus'))")
    expect(frame.get_by_text("Your round has moved")).to_be_visible()


def test_a_site_that_is_not_named_cannot_frame_it(browser, site, newspaper):
    # Not `new_page`, since the refusal is an error in the console.
    with browser.new_context() as context:
        page = context.new_page()
        with page.expect_console_message(lambda message: "frame-ancestors" in message.text):
            page.goto(newspaper.page(f"{site.url}/embed/hive/", named=False))
        assert not page.frames[1].url.startswith(site.url)


def test_the_desks_preview_and_copy(page, site):
    sign_up_reviewer(page, site)
    count = "SELECT (SELECT count(*) FROM accounts_player), (SELECT count(*) FROM core_round)"
    before = site.sql(count)
    page.goto(f"{site.url}/admin/embed/?daily=wheel")
    page.frame_locator("iframe").locator('[data-tile][tabindex="0"]').wait_for()
    boxes = [each.bounding_box() for each in page.locator("form.bar :is(input[id], button)").all()]
    middles = [box["y"] + box["height"] / 2 for box in boxes]
    assert (len(middles), max(middles) - min(middles) < 2) == (3, True)
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#copied")).not_to_be_empty()
    assert site.sql(count) == before
    page.goto(f"{site.url}/embed/wheel/")
    page.wait_for_selector('[data-tile][tabindex="0"]')
    check_accessibility(page)


def test_a_frame_asks_a_failing_server_less_and_less_often(page, site):
    page.add_init_script(FAILS_SIX_TIMES)
    page.goto(f"{site.url}/embed/wheel/")
    page.wait_for_selector('[data-tile][tabindex="0"]')
    assert page.evaluate("waits") == [2000, 4000, 8000, 16000, 30000, 30000]
