"""Steps and checks that many browser tests share."""

import json
from itertools import count

import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect

from puzzles.core.registry import games
from puzzles.kit import MoveRequest
from tests.support.hands import enter_at_once, values

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# How Chromium and htmx report a request that failed.
FAILED_REQUEST = (
    "Failed to load resource",
    "Response Status Error Code",
    "htmx:afterRequest",
    "htmx:sendError",
    "htmx:timeout",
)
PASSWORD = "tiles-in-the-attic"
JOIN_REVIEWERS = """
    INSERT INTO auth_user_groups (user_id, group_id)
    SELECT auth_user.id, auth_group.id FROM auth_user, auth_group
    WHERE username = ? AND name = 'Word reviewers'
"""
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
# What passed is far longer than what failed, and slow to describe and to send.
RUN_AXE = """async (options) => {
  const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
  return { violations };
}"""
PARTLY_HIDDEN = """(parts, ratio) => new Promise((resolve) => {
  const observer = new IntersectionObserver((entries) => {
    observer.disconnect();
    resolve(entries.filter((each) => each.intersectionRatio < ratio)
      .map((each) => parts.indexOf(each.target)));
  });
  parts.forEach((part) => observer.observe(part));
})"""
WON = "#progress[data-won], .outcome[data-won]"

# Only a failing test waits this long, so it is set for the slowest machine.
PATIENCE_MS = 60_000
# Not random: about one string of hex digits in 300 reads as a slur, and is refused.
USERNAMES = (f"player{number}" for number in count(1000))

expect.set_options(timeout=PATIENCE_MS)

with_motion = pytest.mark.browser_context_args(reduced_motion="no-preference")
with_service_worker = pytest.mark.browser_context_args(service_workers="allow")


def watch_console(page, errors):
    """A test that makes requests fail on purpose sets `page.context.failures_expected`."""

    def note(message):
        failed_request = message.text.startswith(FAILED_REQUEST)
        expected = failed_request and getattr(page.context, "failures_expected", False)
        # Chromium reports this of every page that it gets over plain HTTP on a network.
        plain_http = message.text.startswith(
            "The Cross-Origin-Opener-Policy header has been ignored"
        )
        if message.type == "error" and not expected and not plain_http:
            errors.append(f"{message.text} at {message.location['url']}")

    page.on("console", note)
    page.on("pageerror", lambda error: errors.append(error.stack))


def sign_up(page, site, username=None):
    username = username or next(USERNAMES)
    page.goto(f"{site.url}/accounts/signup/")
    page.fill("[name=username]", username)
    page.fill("[name=password1]", PASSWORD)
    page.fill("[name=password2]", PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    page.wait_for_url(f"{site.url}/")
    return username


def sign_up_reviewer(page, site):
    site.sql(JOIN_REVIEWERS, [sign_up(page, site)])


def log_in(page, site, username):
    page.goto(f"{site.url}/accounts/login/")
    page.fill("[name=login]", username)
    page.fill("[name=password]", PASSWORD)
    page.get_by_role("button", name="Log in").click()
    page.wait_for_url(f"{site.url}/")


def end_round(page):
    page.click("#finish")
    page.get_by_role("button", name="End and see answers").click()
    expect(page.locator("#outcome")).to_be_visible()


def follow_folded_link(page, name):
    """An ending keeps all but its next step behind one fold."""
    page.click("#more summary")
    page.locator("#more").get_by_role("link", name=name).click()


def expect_found(page, words):
    expect(page.locator("[data-found]")).to_have_count(len(words))
    assert values(page, "data-found") == list(words)


def game_and_board(page, site):
    game = games()[page.get_attribute("body", "data-game")]
    key = page.get_attribute("#move", "action").split("/")[3].replace("-", "")
    [[stored]] = site.sql("SELECT stored_board FROM core_puzzle WHERE key = ?", [key])
    return game, game.load(json.loads(stored))


def win_at_once(page, site, lexicon):
    """Wins a new round of a game with fixed letters, and returns the words that it took."""
    game, board = game_and_board(page, site)
    plays = []
    for word in sorted(game.counted_words(board, lexicon), key=len, reverse=True):
        plays.append(game.judge(board, plays, MoveRequest(word=word), lexicon))
        if game.result(board, plays, lexicon).won:
            break
    *others, last = words = [play.word for play in plays]
    enter_at_once(page, *others)
    expect_found(page, others)
    expect(page.locator(WON)).to_have_count(0)
    enter_at_once(page, last)
    expect(page.locator(WON).first).to_be_attached()
    return words


def enter_until_won(page, words):
    """Enters words after those already found. Returns how many are found by the win."""
    for number, word in enumerate(words, len(values(page, "data-found")) + 1):
        enter_at_once(page, word)
        expect(page.locator("[data-found]")).to_have_count(number)
        if page.locator(WON).count():
            return number
    raise AssertionError(f"These words did not win {page.url}")


def expect_all_in_view(page, selector, ratio=1):
    """One look covers them all, and only those that it does not find in view are waited for."""
    parts = page.locator(selector)
    expect(parts.first).to_be_attached()
    for place in parts.evaluate_all(PARTLY_HIDDEN, ratio):
        expect(parts.nth(place)).to_be_in_viewport(ratio=ratio)


def check_accessibility(page):
    """Run axe on the page as it stands, in both themes."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    # A theme changes only colours, so the other rules would say the same in both.
    for theme, options in (("dark", {"runOnly": COLOUR_RULES}), ("light", {})):
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        results = AxeResults(page.evaluate(RUN_AXE, options))
        assert not results.violations_count, f"{page.url}, {theme}\n{results.generate_report()}"
