from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.translation import gettext


class TranslatedHistory:
    """For a ModelAdmin that logs sentences marked with `gettext_noop`, and so stores English."""

    def history_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response: HttpResponse = super().history_view(request, *args, **kwargs)  # type: ignore[misc]
        if isinstance(response, TemplateResponse) and response.context_data:
            for entry in response.context_data["action_list"]:
                entry.change_message = gettext(entry.change_message)
        return response
