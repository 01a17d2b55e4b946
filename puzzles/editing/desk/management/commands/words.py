import sys
from argparse import BooleanOptionalAction
from collections.abc import Iterator
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.db import OperationalError
from django.template.defaultfilters import pluralize
from django.utils import translation
from django.utils.timezone import localtime
from django.utils.translation import gettext as _

from lexicon.live import settled_lexicon
from lexicon.models import Change
from lexicon.words import Status
from lexicon.workbench import decisions, exports, imports
from lexicon.workbench.decisions import DecisionError, OverriddenWords
from lexicon.workbench.uploads.reader import AmbiguousFileError, ParsedFile, read_words
from lexicon.workbench.uploads.tables import MAX_BYTES, UploadError
from puzzles.web.commands import ActionCommand, ensure_database, require_site, whole_number

STATUSES = [status.value for status in Status]
EXAMPLES = 10


class Command(ActionCommand):
    help = "Import, export and undo decisions about words."

    def add_actions(self) -> None:
        parser = self.add_action("import", self.import_words)
        parser.add_argument("file", type=Path, help="a .txt, .csv or .xlsx file")
        parser.add_argument("--status", required=True, choices=STATUSES)
        parser.add_argument("--dry-run", action="store_true", help="only show what would change")
        parser.add_argument(
            "--column",
            action="append",
            help="a number, a heading, a sheet or 'all'; repeat it for several",
        )
        parser.add_argument(
            "--headings", action=BooleanOptionalAction, help="whether the first row is headings"
        )
        parser.add_argument(
            "--encoding", default="", help="of a text file, such as mac_roman, cp850 or utf-16-le"
        )
        parser.add_argument(
            "--reason",
            default="",
            help="why, which players who appealed will read; by default, the file's name",
        )
        parser.add_argument(
            "--overrule",
            action="store_true",
            help="also change blocked, quiet, sensitive and familiar words",
        )

        parser = self.add_action("export", self.export)
        parser.add_argument("--status", required=True, choices=STATUSES)
        parser.add_argument("--csv", action="store_true", help="add frequencies and decisions")

        parser = self.add_action("changes", self.changes)
        parser.add_argument("--count", type=whole_number(1, 10**6), default=20)

        parser = self.add_action("undo", self.undo)
        parser.add_argument("number", type=whole_number(1, 10**18), help="the change's number")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["action"] in {"changes", "undo"}:
            require_site()
        ensure_database()
        try:
            super().handle(*args, **options)
        except AmbiguousFileError as error:
            raise CommandError(" ".join([str(error), *_remedies(error)])) from None
        except (UploadError, DecisionError) as error:
            raise CommandError(error) from None
        except OperationalError as error:
            raise CommandError(f"The database failed: {error}".partition("\n")[0]) from None

    def import_words(
        self, file: Path, status: str, column: list[str] | str | None, **options: Any
    ) -> None:
        """Give every word in a file one status, as one change."""
        # The report quotes the file, and must not fail on a terminal that lacks its letters.
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        reading = read_words(
            _read(file), column or "", options.get("encoding", ""), options.get("headings")
        )
        overruled = list(Status) if options["overrule"] else []
        planned = imports.plan(
            reading.words, Status(status), settled_lexicon(), overruled=overruled
        )
        change, outcome = None, "Nothing to change."
        if options["dry_run"]:
            imports.check_memory(planned, reading)
            outcome = "This was a dry run: nothing has changed."
        elif planned.affected:
            name = file.name.encode(errors="replace").decode()
            # Players who appealed will read it.
            with translation.override(settings.LANGUAGE_CODE):
                reason = options["reason"] or _("Imported from %(file)s") % {"file": name}
            staged = imports.stage(planned, reading, by=None, reason=reason, file_name=name)
            change = imports.apply(staged).pk
            outcome = f"Applied. To take it back: letterloft words undo {change}"
        record = {
            "words": reading.words,
            "skipped": [entry._asdict() for entry in reading.skipped],
            "titles": reading.titles,
            "comments": reading.comments,
            "folded": [entry._asdict() for entry in reading.folded],
            "columns": [source._asdict() for source in reading.columns],
            "encoding": reading.encoding,
            "added": planned.words("add"),
            "changed": planned.words("change"),
            "unchanged": planned.words("keep"),
            "protected": planned.words("protect"),
            "change": change,
        }
        self.report(record, "\n".join([*_describe(planned, reading), outcome]))

    def export(self, status: str, csv: bool, **options: Any) -> None:
        """Print the words of one status, one a line."""
        lexicon = settled_lexicon()
        if self.as_json:
            for word in lexicon.words(Status(status)):
                self.report({"word": word, "frequency": lexicon.frequency(word)}, word)
        else:
            write = exports.as_csv if csv else exports.as_list
            self.stdout.write(write(lexicon, Status(status)), ending="")

    def changes(self, count: int, **options: Any) -> None:
        """List the latest changes, newest first."""
        for change in Change.objects.applied().select_related("by").order_by("-applied_in")[:count]:
            self._report_change(change)

    def undo(self, number: int, **options: Any) -> None:
        """Undo an import, or any other change."""
        change = Change.objects.applied().filter(pk=number).first()
        if change is None:
            raise CommandError(f"There is no change {number}. `words changes` lists them.")
        decisions.undo(change, by=None)
        self._report_change(change, decisions.still_overridden(change))

    def _report_change(self, change: Change, holds: list[OverriddenWords] | None = None) -> None:
        when = localtime(change.applied_at)
        record: dict[str, object] = {
            "change": change.pk,
            "status": change.status,
            "size": change.size,
            "by": change.who,
            "when": when.isoformat(),
            "reason": change.reason,
            "undone": not change.is_live,
        }
        if holds is not None:
            record["held"] = [
                {"change": hold.change.pk, "status": hold.change.status, "words": hold.words}
                for hold in holds
            ]
        summary = (
            f"{change}{'' if change.is_live else ' (undone)'}: {change.size:,} made "
            f"{change.status} by {change.who} on {when:%Y-%m-%d %H:%M}. {change.reason}"
        )
        self.report(record, "\n".join([summary, *map(str, holds or [])]))


def _read(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            # One byte past the limit is enough to have it refused.
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None


def _remedies(error: AmbiguousFileError) -> Iterator[str]:
    if error.choices:
        choices = " or ".join(f"{key} ({label!r})" for key, label in error.choices.items())
        yield f"Choose with --column: {choices}."
    if error.first_rows:
        yield "Add --headings if it is, or --no-headings if it holds words."
    if error.garbled:
        yield "Say how the file was saved, most likely with --encoding utf-8."


def _describe(planned: imports.Plan, reading: ParsedFile) -> list[str]:
    lines = [
        f"{'Read' if source.read else 'Left out'} column {source.number}, "
        f"with {source.entries:,} entr{pluralize(source.entries, 'y,ies')}: {source.label!r}"
        for source in reading.columns
    ]
    if not reading.encoding.startswith("utf") and reading.encoding:
        lines.append(f"The text was read as {reading.encoding}.")
    lines += [f"Taken for a title, heading or total: {title!r}" for title in reading.titles]
    lines += _first_few([f"Taken for a comment: {comment!r}" for comment in reading.comments])
    lines += _first_few([f"Line {f.line}: {f.text!r} is read as {f.word}" for f in reading.folded])
    for group in planned.groups:
        more = ", …" if len(group.words) > EXAMPLES else ""
        label = imports.describe_action(group.action, group.now, planned.status)
        lines.append(f"{label}: {len(group.words):,} ({', '.join(group.words[:EXAMPLES])}{more})")
    return lines + _first_few(
        [f"Skip line {s.line}: {s.text!r} {s.reason}" for s in reading.skipped]
    )


def _first_few(lines: list[str]) -> list[str]:
    more = len(lines) - EXAMPLES
    return [*lines[:EXAMPLES], f"… and {more:,} more, which --json lists"] if more > 0 else lines
