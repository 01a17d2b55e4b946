"""How many connections a worker holds, and how long a silent one may keep its place."""

import sys

# Granian's "backpressure". It counts idle connections too, and a browser keeps up to six.
MAX_CONNECTIONS = 2000
# For the database, static files and logs.
SPARE_FILES = 100
# Long enough that a player who stops to think seldom has to connect again.
SILENCE_SECONDS = 30


def allow_connections() -> int:
    """Raises the limit on open files, often 256 or 1,024. Returns how many connections fit."""
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource

    wanted = MAX_CONNECTIONS + SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return max(1, files - SPARE_FILES)
