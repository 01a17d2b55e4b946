from django.utils.translation import gettext_lazy

from puzzles.core import registry
from puzzles.games.chute.game import Chute


class ChuteConfig(registry.GameConfig):
    name = "puzzles.games.chute"
    default = True
    verbose_name = gettext_lazy("Letter Chute")
    game = Chute()
