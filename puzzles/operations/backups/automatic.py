"""The backups that a site makes by itself: one each day, and one before a migration.

Each file's name says which site made it, and no other file in the folder is ever deleted.
"""

import logging
import re
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone
from django.utils.crypto import salted_hmac

from lexicon.language_check import check_database_language
from puzzles.operations.backups.files import read_header
from puzzles.operations.backups.saving import room_in, save_backup
from puzzles.operations.secret import check_secret_key

logger = logging.getLogger(__name__)

DAILY, UPGRADE = "daily", "before-upgrade"
DAYS_KEPT = 7
UPGRADES_KEPT_FOR = timedelta(days=30)
# A draft this old belongs to a process that was killed.
DRAFTS_KEPT_FOR = timedelta(hours=1)


def back_up_daily() -> str:
    # With the wrong key in it, a backup would log everyone out.
    check_secret_key()
    made = _back_up(DAILY)
    # By the days that have one, so that a site which was down for a month keeps its last week.
    days = sorted({_day(file) for file in _own(DAILY)})[-DAYS_KEPT:]
    expired = [file for file in _own(DAILY) if _day(file) not in days]
    oldest_upgrade = str(timezone.localdate() - UPGRADES_KEPT_FOR)
    expired += [file for file in _own(UPGRADE) if _day(file) < oldest_upgrade]
    for file in set(expired) - {made}:
        file.unlink(missing_ok=True)
    return f"saved {made}"


def back_up_before_migrating(plan: list[object], **signal: object) -> None:
    """Connected to `pre_migrate`, so that every command which migrates comes this way."""
    if not (settings.HOUSEKEEPING and plan and MigrationRecorder(connection).applied_migrations()):
        return
    check_database_language()
    try:
        made = _back_up(UPGRADE)
    except OSError as error:
        raise CommandError(
            f"Cannot back up to {settings.BACKUP_DIR} before upgrading the database: "
            f"{error.strerror}. Nothing was changed. Make room, or set LETTERLOFT_BACKUP_DIR."
        ) from None
    logger.info("Saved %s before upgrading the database.", made)
    # A migration that fails is tried again at each restart, and would leave a backup each time.
    tables = read_header(made).migrations
    for file in set(_own(UPGRADE)) - {made}:
        with suppress(CommandError):
            if read_header(file).migrations == tables:
                file.unlink()


def _back_up(kind: str) -> Path:
    folder: Path = settings.BACKUP_DIR
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for draft in folder.glob(f".*-{_site_tag()}.gz.*"):
        if timezone.now().timestamp() - draft.stat().st_mtime > DRAFTS_KEPT_FOR.total_seconds():
            draft.unlink(missing_ok=True)
    _make_room(folder)
    file = folder / f"{kind}-{timezone.localtime():%Y-%m-%d-%H%M%S}-{_site_tag()}.gz"
    save_backup(file, spare_room=True, quiet=kind == DAILY)
    return file


def _make_room(folder: Path) -> None:
    """Gives up the oldest daily backups, but never the latest, and only if that will be enough."""
    sizes = {file: file.stat().st_size for file in _own(DAILY)}
    if not sizes:
        return
    _, latest_size = sizes.popitem()
    # The site will have grown a little.
    lacking = latest_size * 1.1 - room_in(folder)
    if lacking > sum(sizes.values()):
        return
    for file, size in sizes.items():
        if lacking > 0:
            logger.warning("The disk is nearly full, so %s makes way for a new backup.", file)
            file.unlink()
            lacking -= size


def _own(kind: str) -> list[Path]:
    """Oldest first."""
    name = re.compile(rf"{kind}-\d{{4}}-\d\d-\d\d-\d{{6}}-{_site_tag()}\.gz")
    return sorted(file for file in settings.BACKUP_DIR.iterdir() if name.fullmatch(file.name))


def _day(file: Path) -> str:
    return "-".join(file.name.split("-")[-5:-2])


def _site_tag() -> str:
    """Keeps a blank site, started by mistake, from pushing out the real one's backups."""
    database = connection.settings_dict
    where = f"{database['HOST']} {database['PORT']} {database['NAME']}"
    return salted_hmac("backups", where, algorithm="sha256").hexdigest()[:8]
