"""What becomes of a player's rows at a login, a download, a deletion and the daily clean-up."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from allauth.account.models import EmailAddress
from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from puzzles.accounts.models import Player
from puzzles.accounts.sso.connections import describe_connections
from puzzles.accounts.visitors import Visitor

EXPORT_FORMAT = 1
# SQLite makes a move wait for any other write, so a transaction deletes no more than a batch.
BATCH = 20


class Expired(NamedTuple):
    """Rows for clean-up to delete."""

    rows: QuerySet[Any]
    # The heading that `cleanup` counts them under, if it reports them.
    counted_as: str = ""
    batch: int = BATCH


class PlayerData(ABC):
    """What one app stores about players. Subclass and `register` it in the app's player_data.py."""

    # The label of each model that refers to a player or a user, and that this class speaks for.
    models: Sequence[str]
    # For the rounds, which other apps may first take from a guest.
    runs_last = False

    def nicknames(self, guest: Player) -> list[str]:
        """What others know a guest as. If there are any, a login asks before it adopts them."""
        return []

    @abstractmethod
    def adopt(self, guest: Player, player: Player, request: HttpRequest) -> None:
        """Move a guest's rows to the account's player. Any that are left go with the guest."""

    @abstractmethod
    def export(self, player: Player, visitor: Visitor) -> dict[str, Any]:
        """The app's part of the player's download, by heading."""

    def before_delete(self, player: Player, stand_in: Callable[[], Player], name: str) -> None:
        """Give rows that other people's results need to `stand_in()`, to be shown as `name`."""
        return

    def kept_players(self, gone: QuerySet[Player]) -> Q:
        """Players whom clean-up spares, though they are among the `gone`, who cannot come back."""
        return Q()

    def kept_rounds(self, gone: QuerySet[Player]) -> Q:
        """Rounds that clean-up spares. Keeping a player does not keep their rounds."""
        return Q()

    def expired(self, now: datetime) -> Iterable[Expired]:
        """What else clean-up deletes, in order, after the guests."""
        return ()


REGISTRY: list[PlayerData] = []


def register(cls: type[PlayerData]) -> type[PlayerData]:
    REGISTRY.append(cls())
    REGISTRY.sort(key=lambda app: app.runs_last)
    return cls


def export_player_data(visitor: Visitor) -> dict[str, Any]:
    player = visitor.ensure_player() if visitor.user else visitor.player
    data = {"format": EXPORT_FORMAT, "exported_at": timezone.now()}
    if player:
        for app in REGISTRY:
            data |= app.export(player, visitor)
    return data


@transaction.atomic(savepoint=False)
def delete_player(player: Player) -> None:
    """Takes all that is theirs, and leaves other people their results. A pupil leaves nothing."""
    if player.is_pupil:
        player.delete()
        return
    with translation.override(settings.LANGUAGE_CODE):
        name = _("Deleted player")
    stand_in = cache(Player.objects.create)
    for app in REGISTRY:
        app.before_delete(player, stand_in, name)
    player.delete()


@register
class AccountData(PlayerData):
    """Also speaks for the apps below this one. Their records of staff's work are not exported."""

    models = (
        "accounts.Player",
        "account.EmailAddress",
        "socialaccount.SocialAccount",
        "admin.LogEntry",
        "lexicon.Upload",
        # These two outlive their reviewer, unsigned.
        "lexicon.Change",
        "lexicon.SenseEdit",
    )

    def adopt(self, guest: Player, player: Player, request: HttpRequest) -> None:
        """An account keeps its own preferences. A new one was made with the guest's."""

    def export(self, player: Player, visitor: Visitor) -> dict[str, Any]:
        user = player.user
        addresses = EmailAddress.objects.filter(user=user).values_list("email", flat=True)
        account = user and {
            "username": user.username,
            "first_name": user.first_name,
            "last_name": user.last_name,
            "emails": sorted({user.email, *addresses} - {""}),
            "joined_at": user.date_joined,
            "last_login_at": user.last_login,
            "roles": [group.name for group in user.groups.all()],
            "single_sign_on": describe_connections(user),
        }
        return {
            "account": account,
            "player": {
                "created_at": player.created_at,
                "time_zone": player.time_zone,
                "plays_overtime": player.plays_overtime,
                "large_tiles": player.large_tiles,
                "language": player.language,
            },
        }
