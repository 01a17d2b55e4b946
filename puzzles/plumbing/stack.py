"""Gives each request one block of memory for all of its Python calls.

CPython keeps calls in 16 KB blocks, and gives a block back to the system as soon as it is empty.
Templates nest through several. A loop that runs just at the end of one takes and gives back the
next at every turn, which was a fifth of an ending's time in the `round_review` benchmark.
"""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]

# 128 KB of pointers. CPython rounds that up to a block of 256 KB, and later calls use the rest.
SLOTS = 16 * 1024


def roomy_stack(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        return get_response(request)

    middleware.__code__ = middleware.__code__.replace(co_stacksize=SLOTS)
    return middleware
