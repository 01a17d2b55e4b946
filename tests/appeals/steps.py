"""Steps that the appeals' tests share."""

from itertools import permutations

from lexicon.words import Status
from lexicon.workbench.decisions import decide
from puzzles.kit import centre_of
from tests.playing import attribute

HTMX = {"HX-Request": "true"}
QUEUE = "/admin/appeals/appeal/"
REFUSED = "/admin/appeals/refusedword/"


def non_words(letters, lexicon, count=1):
    """Entries that fit a wheel, and that no list has."""
    centre = centre_of(letters)
    entries = {centre + "".join(rest) for rest in permutations(set(letters) - {centre}, 4)}
    return sorted(entry for entry in entries if lexicon.status(entry) is None)[:count]


def appeal(browser, word, claim="word"):
    return browser.post(f"/words/{word}/appeal/{claim}/", headers=HTMX)


def appeals_on(page):
    return [address for address in attribute(page, "hx-post") if "/appeal/" in address]


def make(word, status, reason="Checked"):
    return decide([word], Status(status), by=None, reason=reason)


def answer(reviewer, word, choice, claim="word", reason="Checked", also=()):
    case = f"{claim}-{word}"
    fields = {"answer": choice, "reason": reason, "also": also}
    data = {"case": case} | {f"{case}-{name}": value for name, value in fields.items()}
    return reviewer.post(QUEUE, data, follow=True)


def reports(browser):
    return browser.get("/appeals/").context["reports"]


def outcomes(browser):
    return [report.outcome for report in reports(browser)]


def has_news(browser):
    return "There is news" in browser.get("/").text


def queue(reviewer):
    return [(case.word, case.claim, case.players) for case in reviewer.get(QUEUE).context["page"]]
