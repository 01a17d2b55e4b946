import logging

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from lexicon.words import WordListError
from puzzles.core.parsing import Malformed
from puzzles.core.views.errors import refuse, too_many
from puzzles.limits.rates import TooMany

logger = logging.getLogger(__name__)


class RefusalMiddleware(MiddlewareMixin):
    """Answers the errors that have a cause worth naming."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Malformed):
            return refuse(request, 400, str(error))
        if isinstance(error, TooMany):
            return too_many(request, str(error), error.seconds)
        if isinstance(error, WordListError):
            logger.error("%s", error)
            return refuse(request, 503, str(error))
        return None
