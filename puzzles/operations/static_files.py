"""Collects the static files into the data folder."""

import hashlib
import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Django's own pattern for imports also matches comments in other packages' scripts.
RELATIVE_IMPORT = r'(?P<matched> from "(?P<url>\.\.?/[\w/]+\.js)";)', ' from "%(url)s";'


class ModuleAwareStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Also rewrites `import` lines, so that ES modules are cached for ever with no build step."""

    patterns = (*CompressedManifestStaticFilesStorage.patterns, ("*.js", (RELATIVE_IMPORT,)))
    # A pass settles one level of imports.
    max_post_process_passes = 10


def collect_if_changed() -> None:
    stamp, sources = settings.STATIC_ROOT / ".collected", _describe_sources()
    manifest = settings.STATIC_ROOT / ModuleAwareStorage.manifest_name
    if manifest.exists() and stamp.exists() and stamp.read_text() == sources:
        return
    if sys.platform == "linux":
        # Compressing can take tens of megabytes, which this process would hand to every worker.
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as child:
            child.submit(_collect).result()
    else:
        _collect()
    stamp.write_text(sources)


def _collect() -> None:
    call_command("collectstatic", interactive=False, verbosity=0)


def _describe_sources() -> str:
    digest = hashlib.sha256()
    for finder in get_finders():
        for name, storage in finder.list([]):
            status = Path(storage.path(name)).stat()
            digest.update(repr((name, status.st_size, status.st_mtime_ns)).encode())
    return digest.hexdigest()
