"""Collects the static files into the data folder."""

import hashlib
import os
import re
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files.base import ContentFile, File
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from puzzles.web.locks import file_lock

STAMP = ".collected"
# What hashing and compressing add to a file's name.
ADDED = re.compile(r"\.[0-9a-f]{12}(?=\.|$)|\.(gz|br)$")
# Django's own pattern for imports also matches comments in other packages' scripts.
RELATIVE_IMPORT = (
    r'(?P<matched>\b(?P<keyword>from|import) "(?P<url>\.\.?/[\w/-]+\.js)";)',
    '%(keyword)s "%(url)s";',
)
# Only comments that begin a line, since a later // may be part of an address.
COMMENT_LINES = re.compile(rb"^ *(//.*|/\*(?s:.*?)\*/)", re.MULTILINE)


class ModuleAwareStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Also rewrites `import` lines, so that ES modules are cached for ever with no build step."""

    patterns = (*CompressedManifestStaticFilesStorage.patterns, ("*.js", (RELATIVE_IMPORT,)))
    # A pass settles one level of imports.
    max_post_process_passes = 10

    def _save(self, name: str, content: "File[bytes]") -> str:
        """Leaves the comments out of our own scripts and styles: a tenth of a first visit."""
        is_ours = (settings.ASSETS_DIR / "static" / Path(name).parts[0]).is_dir()
        if is_ours and name.endswith((".js", ".css")):
            content = ContentFile(without_comments(b"".join(content.chunks())))
        saved: str = super()._save(name, content)
        return saved


def without_comments(source: bytes) -> bytes:
    """Every line keeps its number, so that an error in a browser points to the source."""
    return COMMENT_LINES.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)


def collect_if_changed() -> None:
    """Collects when a source has changed, or the folder is not as the last collection left it."""
    with file_lock(settings.DATA_DIR / "static.lock"):
        stamp, sources = settings.STATIC_ROOT / STAMP, _describe_sources()
        noted = stamp.read_text(errors="replace").split() if stamp.exists() else []
        if _describe_collected() not in noted:
            # collectstatic would trust the damaged files that it found there.
            _delete_collected()
        elif sources in noted:
            return
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_text(f"{sources} {_describe_collected()}")


def _delete_collected() -> None:
    """Only the files that collecting makes: each source, with its hashed and compressed copies."""
    ours = {Path(name) for finder in get_finders() for name, _ in finder.list([])}
    ours.add(Path(ModuleAwareStorage.manifest_name))
    for path in settings.STATIC_ROOT.rglob("*"):
        source = path.relative_to(settings.STATIC_ROOT).with_name(ADDED.sub("", path.name))
        if source in ours and not path.is_dir():
            path.unlink()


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
