"""The cache in Redis, or in the database while Redis is away, so logins stay throttled."""

import logging
import time
from functools import partialmethod
from typing import Any

from django.core.cache import caches
from django.core.cache.backends.base import BaseCache
from redis.exceptions import RedisError

# A Redis that hangs costs each process one time-out in this long, not one for every call.
REST_SECONDS = 5

logger = logging.getLogger(__name__)


class FallbackCache(BaseCache):
    # On the class, since every thread has a cache object of its own.
    failed_at: float | None = None

    def __init__(self, location: str, parameters: dict[str, Any]) -> None:
        super().__init__(parameters)

    def _call(self, method: str, *args: Any, **kwargs: Any) -> Any:
        failed_at = FallbackCache.failed_at
        if failed_at is None or time.monotonic() > failed_at + REST_SECONDS:
            try:
                answer = getattr(caches["redis"], method)(*args, **kwargs)
            except RedisError as error:
                if failed_at is None:
                    logger.warning("Redis is away, so the database stands in: %s", error)
                FallbackCache.failed_at = time.monotonic()
            else:
                if failed_at is not None:
                    logger.info("Redis is back.")
                    FallbackCache.failed_at = None
                return answer
        return getattr(caches["database"], method)(*args, **kwargs)

    # BaseCache builds its other methods from these.
    add = partialmethod(_call, "add")
    get = partialmethod(_call, "get")
    set = partialmethod(_call, "set")
    touch = partialmethod(_call, "touch")
    delete = partialmethod(_call, "delete")
    clear = partialmethod(_call, "clear")
