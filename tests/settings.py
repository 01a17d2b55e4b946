"""The real settings, with a data folder that lasts for one test run."""

import atexit
import os
import shutil
import tempfile
import zlib

for name in [name for name in os.environ if name.startswith("LETTERLOFT_")]:
    if not name.startswith("LETTERLOFT_TEST_"):
        del os.environ[name]
os.environ["LETTERLOFT_DATA_DIR"] = tempfile.mkdtemp(prefix="letterloft-tests-")
atexit.register(shutil.rmtree, os.environ["LETTERLOFT_DATA_DIR"], ignore_errors=True)

from puzzles.settings import *  # noqa: E402, F403
from puzzles.settings import ASSETS_DIR, CACHES, DATA_DIR, DATABASES, STATIC_ROOT  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, as in production: threads cannot write at once to a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}


def key_of_this_test(key, prefix, version):
    """Redis is not rolled back after a test, and other tests are using it too."""
    test = f"{DATA_DIR} {os.environ.get('PYTEST_CURRENT_TEST', '').rpartition(' ')[0]}"
    return f"{prefix}:{zlib.crc32(test.encode())}:{key}"


if "redis" in CACHES:
    CACHES["redis"]["KEY_FUNCTION"] = key_of_this_test

# Kept from run to run. Its files are named after the lists and the code that made them.
WORDLISTS_CACHE_DIR = ASSETS_DIR / ".pytest_cache" / "wordlists"
WORDLISTS_CACHE_DIR.mkdir(parents=True, exist_ok=True)

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STATIC_ROOT.mkdir()
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
