"""A plain model of stats and streaks, kept from a log of what a player did.

It is written from the rules, and shares no code with the site and reads none of its rounds.
"""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

DAY = timedelta(days=1)
WHEEL_POINTS = {3: 1, 4: 2, 5: 4, 6: 6, 7: 10, 8: 15, 9: 25}


@dataclass
class Go:
    game: str
    mode: str
    # Hunt's par in points, or Wheel's target in words.
    needs: int
    daily: date | None
    is_replay: bool
    began: datetime
    on_its_date: bool
    seconds: int | None
    words: list[str] = field(default_factory=list)
    won_on: date | None = None
    ended: bool = False

    @property
    def score(self):
        if self.game == "hunt":
            return sum((len(word) - 2) ** 2 for word in self.words)
        return sum(WHEEL_POINTS[len(word)] for word in self.words)

    @property
    def extends_streak(self):
        return self.on_its_date and self.won_on is not None and self.won_on <= self.daily + DAY

    def is_closed(self, now):
        return self.ended or bool(
            self.seconds and (now - self.began).total_seconds() >= self.seconds + 2
        )

    def is_lost(self, now):
        return not self.won_on and (self.is_closed(now) or now - self.began >= 2 * DAY)

    def find(self, words, now, today):
        if not self.is_closed(now):
            self.words += words
            reached = self.score if self.game == "hunt" else len(self.words)
            if reached >= self.needs and not self.won_on:
                self.won_on = today


def dates_open_to_start(now, zone):
    return {(now - timedelta(minutes=ago)).astimezone(zone).date() for ago in (0, 10)}


def tally(goes, now):
    """Played, won, lost, best score and the length of the longest word."""
    return (
        len(goes),
        sum(go.won_on is not None for go in goes),
        sum(go.is_lost(now) for go in goes),
        max(go.score for go in goes),
        max((len(word) for go in goes for word in go.words), default=0),
    )


def streak(goes, now, zone):
    """Current, best, spare days and the forgiven dates."""
    today = now.astimezone(zone).date()
    dailies = {go.daily: go for go in goes if go.daily}
    won = {day for day, go in dailies.items() if go.extends_streak}

    def can_still_be_won(day):
        if (go := dailies.get(day)) is None:
            return day >= min(dates_open_to_start(now, zone))
        return go.on_its_date and not go.won_on and not go.is_closed(now) and today <= day + DAY

    first, last = min(won | {today}), max(won | {today})
    calendar = [first + n * DAY for n in range((last - first).days + 1)]
    streaks, forgiven, story, spare = [0], set(), "", 0
    for day in calendar:
        if day in won:
            streaks[-1] += 1
            story += "W"
            if len(story.split("-")[-1]) % 7 == 0 and spare < 2:
                spare += 1
        elif not can_still_be_won(day):
            story += "-"
            if spare:
                spare -= 1
                forgiven.add(day)
            else:
                streaks.append(0)
    return streaks[-1], max(streaks), spare, forgiven


def mark(go, now):
    if go.won_on:
        return "won" if go.extends_streak else "later"
    return "lost" if go.is_lost(now) else "open"
