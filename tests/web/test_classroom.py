"""Forty pupils behind one address, and one person who is up to no good."""

from itertools import product
from types import SimpleNamespace

from puzzles.web import rates
from tests.operations.remote import PASSWORD
from tests.playing import Browser
from tests.support.harness import ROOT

PUPILS = 40
RATES = [rate for rate in vars(rates).values() if isinstance(rate, rates.Rate)]


def log_in(browser, name, password, **options):
    return browser.post("/accounts/login/", {"login": name, "password": password}, **options)


def test_they_all_play_as_guests_sign_up_and_log_in_with_typos(db):
    for number in range(PUPILS):
        pupil, name = Browser(), f"pupil{number}"
        table = pupil.open(f"/wheel/small/{number}/")
        assert table.verdict(word=table.board.pool[0]) == "accepted"
        for again, status in (("a typo", 200), (PASSWORD, 302)):
            fields = {"username": name, "password1": PASSWORD, "password2": again}
            assert pupil.post("/accounts/signup/", fields).status_code == status
        pupil.post("/accounts/logout/")
        for _ in range(3):
            assert "don’t match" in log_in(pupil, name, "a typo").text
        assert log_in(pupil, name, PASSWORD).status_code == 302


def test_they_all_play_at_full_speed_for_five_minutes(rf, monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(rates, "time", SimpleNamespace(monotonic=lambda: clock.now))
    requests = [rf.get("/", headers={"Cookie": f"guest={n}"}) for n in range(PUPILS)]
    in_ten_seconds = {
        rates.MOVES: 40,
        rates.READOUTS: 200,
        rates.NEW_PUZZLES: 2,
        rates.COACH_CALLS: 3,
    }
    for clock.now in range(0, 300, 10):
        for request, (rate, times) in product(requests, in_ten_seconds.items()):
            for _ in range(times):
                # Raises if it refuses.
                rate.count(request)
    assert len(rates.counts) == len(in_ten_seconds) * (PUPILS + 1)


def test_guessing_one_password_stops_whatever_host_and_address_are_claimed(alice, guest):
    for guess in range(6):
        headers = {"Host": f"host{guess}.example.org", "X-Forwarded-For": f"192.0.2.{guess}"}
        page = log_in(guest, "alice", "a guess", headers=headers).text
        assert ("Too many wrong passwords" in page) == (guess == 5)


def test_sign_ups_past_the_limit_are_refused_kindly(guest, settings):
    settings.ACCOUNT_RATE_LIMITS = {"signup": "1/h/ip"}
    assert guest.post("/accounts/signup/").status_code == 200
    refusal = guest.post("/accounts/signup/", headers={"X-Forwarded-For": "192.0.2.1"})
    assert (refusal.status_code, refusal["Retry-After"]) == (429, "60")
    assert "Not so fast" in refusal.text


def test_the_docs_state_every_rate():
    page = (ROOT / "docs/settings.md").read_text()
    assert RATES
    periods = {rates.MINUTE: "a minute", 10 * rates.MINUTE: "10 minutes", rates.HOUR: "an hour"}
    for rate in RATES:
        figures = f"{rate.per_browser:,} | {rate.per_address:,} | {periods[rate.period]}"
        assert f"| {rate.things.capitalize()} | {figures} |" in page
