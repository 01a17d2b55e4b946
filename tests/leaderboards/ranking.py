from django.contrib.auth.models import User
from django.utils import timezone

from puzzles.accounts.models import Player
from puzzles.core.models import Round
from puzzles.together.leaderboards.models import Profile


def opt_in(browser, name, **fields):
    return browser.post("/leaderboards/name/", {"name": name, **fields})


def finish(browser, count, url="/wheel/daily/"):
    table = browser.open(url)
    table.start()
    table.play(*[answer.word for answer in table.answers[:count]])
    table.end()
    return table


def rows(browser, url="/leaderboards/wheel/"):
    return [(row.place, row.name, row.progress) for row in browser.get(url).context["table"].rows]


def entrant(puzzle, name, progress, penalty=0, *, listed=True):
    """Someone with a ranked round, stored without playing it."""
    player = Player.objects.create(user=User.objects.create(username=name))
    if listed:
        Profile.objects.create(player=player, name=name, folded_name=name)
    Round.objects.create(
        player=player,
        puzzle=puzzle,
        started_at=timezone.now(),
        started_on=puzzle.date,
        ranked=True,
        ranked_progress=progress,
        ranked_penalty=penalty,
    )
    return player
