"""The least that a view must do to store something for a player who is logged in."""

from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.template import Context, Template
from django.urls import path

from puzzles import urls
from puzzles.accounts.models import Player

LINE = Template("<p>{{ player.plays_overtime }}</p>")


@login_required
def baseline(request: HttpRequest) -> HttpResponse:
    with transaction.atomic():
        player = Player.objects.select_for_update().get(user_id=request.user.pk or 0)
        player.plays_overtime = not player.plays_overtime
        player.save(update_fields=["plays_overtime"])
    return HttpResponse(LINE.render(Context({"player": player})))


urlpatterns = [path("baseline/", baseline), *urls.urlpatterns]
