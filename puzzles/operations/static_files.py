"""Collects the static files into the data folder."""

import hashlib
import multiprocessing
import os
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

STAMP = ".collected"
# Django's own pattern for imports also matches comments in other packages' scripts.
RELATIVE_IMPORT = (
    r'(?P<matched>\b(?P<keyword>from|import) "(?P<url>\.\.?/[\w/-]+\.js)";)',
    '%(keyword)s "%(url)s";',
)


class ModuleAwareStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Also rewrites `import` lines, so that ES modules are cached for ever with no build step."""

    patterns = (*CompressedManifestStaticFilesStorage.patterns, ("*.js", (RELATIVE_IMPORT,)))
    # A pass settles one level of imports.
    max_post_process_passes = 10

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._hashed_url = cache(super().url)

    def url(self, name: str, force: bool = False) -> str:
        """Remembered until the next collection, since a page asks for dozens."""
        return str(super().url(name, force) if settings.DEBUG else self._hashed_url(name))

    def save_manifest(self) -> None:
        super().save_manifest()
        self._hashed_url.cache_clear()


def collect_if_changed() -> None:
    """Collects when a source has changed, or the folder is not as the last collection left it."""
    stamp, sources = settings.STATIC_ROOT / STAMP, _describe_sources()
    noted = stamp.read_text(errors="replace").split() if stamp.exists() else []
    if _describe_collected() not in noted:
        # collectstatic would trust the damaged files that it found there.
        shutil.rmtree(settings.STATIC_ROOT.resolve(), ignore_errors=True)
    elif sources in noted:
        return
    if sys.platform == "linux":
        # Compressing can take tens of megabytes, which this process would hand to every worker.
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as child:
            child.submit(_collect).result()
    else:
        _collect()
    stamp.write_text(f"{sources} {_describe_collected()}")


def _collect() -> None:
    call_command("collectstatic", interactive=False, verbosity=0)


def _describe_collected() -> str:
    digest = hashlib.sha256()
    for folder, _, names in sorted(os.walk(settings.STATIC_ROOT)):
        digest.update(os.fsencode(os.path.relpath(folder, settings.STATIC_ROOT)))
        for name in sorted(set(names) - {STAMP}):
            digest.update(os.fsencode(name) + Path(folder, name).read_bytes())
    return digest.hexdigest()


def _describe_sources() -> str:
    digest = hashlib.sha256()
    for finder in get_finders():
        for name, storage in finder.list([]):
            status = Path(storage.path(name)).stat()
            digest.update(repr((name, status.st_size, status.st_mtime_ns)).encode())
    return digest.hexdigest()
