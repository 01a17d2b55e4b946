"""Gives a whole page one block of memory for all of its Python calls.

CPython keeps calls in 16 KB blocks, and gives a block back to the system as soon as it is empty.
Templates nest through several. A loop that runs just at the end of one takes and gives back the
next at every turn, which is a fifth of an ending's time in the `round_review` benchmark.
"""

from collections.abc import Callable
from typing import TypeVar

from django.http import HttpRequest, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]
T = TypeVar("T")


def in_one_block(work: Callable[[], T]) -> T:
    return work()


# Asks for 128 KB of pointers. CPython rounds that up to 256 KB, and the calls below use the rest.
in_one_block.__code__ = in_one_block.__code__.replace(co_stacksize=16 * 1024)


def roomy_stack(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        # A fragment nests too little to repay the block.
        if "HTTP_HX_REQUEST" in request.META:
            return get_response(request)
        return in_one_block(lambda: get_response(request))

    return middleware
