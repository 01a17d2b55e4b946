import logging
import math
import re
import time

QUIET_SECONDS = 60
RESET_TOKEN = re.compile(r"(?<=/reset/key/)(?!done/)[^\s'\"]+")


class OutageFilter(logging.Filter):
    """Logs each cause of a 503 once a minute, since every open page keeps trying again."""

    def __init__(self) -> None:
        super().__init__()
        self.logged_at: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if getattr(record, "status_code", None) != 503:
            return True
        cause, now = record.getMessage(), time.monotonic()
        if now - self.logged_at.get(cause, -math.inf) < QUIET_SECONDS:
            return False
        self.logged_at[cause] = now
        return True


class TokenHidingFormatter(logging.Formatter):
    """A reset link's token is in its path, which the access log and any error would repeat."""

    def format(self, record: logging.LogRecord) -> str:
        return RESET_TOKEN.sub("[hidden]/", super().format(record))
