import gzip
import json
import re
import shutil
import stat
from collections import namedtuple

import pytest
from django.core.management import CommandError, call_command

from tests.accounts.provider import Provider
from tests.operations.load import playing, wait_for_more
from tests.operations.remote import Remote, check_scores
from tests.operations.terminal import on_terminal
from tests.releases import kept

Original = namedtuple("Original", "site backup alice stats moves")
# Nothing here logs in there.
WITH_SIGN_ON = Provider("http://127.0.0.1").environment


def lines_of(backup):
    return [json.loads(line) for line in gzip.decompress(backup.read_bytes()).splitlines()]


def write_lines(path, lines):
    path.write_bytes(gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode()))
    return path


def rows_of(backup):
    rows, model = set(), None
    for line in lines_of(backup)[1:-1]:
        if isinstance(line, dict):
            model = line["model"]
        elif model != "operations.keymark":
            rows.add((model, json.dumps(line, sort_keys=True)))
    return rows


def back_up(site, name="backup"):
    site.manage("backup", str(site.data_dir / name))
    return site.data_dir / name


def stats(player, site):
    page = player.request("/stats/", via=site).text
    return re.sub(r'value="\w{64}"', "", page[page.index("<main") : page.index("</main>")])


def check_one_line(done, cause):
    assert done.returncode == 1
    assert cause in done.stderr
    assert done.stderr.count("\n") == 1


@pytest.fixture(scope="module")
def original(quick_site):
    """A stopped SQLite site, its backup taken under load, a player, and the stats that she saw."""
    with quick_site() as site:
        alice = Remote(site).sign_up("alicé")
        blank = stats(alice, site)
        table = alice.open("/wheel/daily/")
        for word in table.board["pool"]:
            table.verdict(word=word)
        site.sql(
            "INSERT INTO lexicon_upload (name, content, choices, overrule, status, reason, by_id,"
            " staged_at) VALUES ('a', ?, 'null', 0, 'valid', '', 1, '2027-01-01 00:00:00.000001')",
            [bytes(range(256))],
        )
        site.sql(
            "INSERT INTO lexicon_senseedit"
            " (word, hides, is_clue, part_of_speech, text, by_id, made_at)"
            " VALUES ('tea', '', FALSE, 'noun', 'a hot drink', 1, '2027-01-01 00:00:00.000001')"
        )
        site.sql(
            "INSERT INTO socialaccount_socialaccount"
            " (user_id, provider, uid, extra_data, last_login, date_joined)"
            " VALUES (1, 'sso', 'pupil-7', ?, '2027-01-01 00:00:00', '2027-01-01 00:00:00')",
            [json.dumps({"userinfo": {"sub": "pupil-7"}})],
        )
        with playing(site) as acknowledged:
            wait_for_more(acknowledged, 20)
            before = list(acknowledged)
            backup = back_up(site)
            assert len(acknowledged) > len(before)
        assert stats(alice, site) != blank
        return Original(site, backup, alice, stats(alice, site), before)


def check_restores(original, backup, site, *options):
    site.manage("restore", *options, str(backup))
    assert rows_of(back_up(site, "again")) == rows_of(backup)
    assert set(original.moves) <= {key for (key,) in site.sql("SELECT key FROM core_move")}
    assert list(site.sql("SELECT text FROM lexicon_senseedit")) == [("a hot drink",)]
    assert site.sql("SELECT user_id, uid FROM socialaccount_socialaccount") == [(1, "pupil-7")]
    assert site.sql("SELECT username FROM auth_user") == [("alicé",)]
    check_scores(site)


def check_a_restore_that_fails_halfway_loses_nothing(original, site):
    site.manage("createsuperuser", "--no-input", "--username=keeper", "--email=a@example.org")
    before, key = rows_of(back_up(site)), (site.data_dir / "secret-key").read_text()
    check_one_line(site.run("restore", str(original.backup)), "already has data")

    # The oldest has the fewest tables to rebuild before it fails.
    lines = lines_of(kept.FOLDER / "1.0" / kept.BACKUP)
    assert lines[0]["generated_key"] not in ("", key)
    players = next(n for n, line in enumerate(lines) if "accounts.player" in str(line)[:30])
    del lines[players + 1]
    lines[-1]["rows"] -= 1
    orphaned = write_lines(site.data_dir / "orphaned", lines)
    check_one_line(site.run("restore", "--replace", str(orphaned)), "foreign key")
    assert rows_of(back_up(site)) == before
    assert (site.data_dir / "secret-key").read_text() == key


def test_a_backup_is_private(original):
    assert stat.S_IMODE(original.backup.stat().st_mode) == 0o600


def test_after_a_failed_restore_one_taken_under_load_restores_to_equal_stats(original, quick_site):
    site = quick_site()
    site.copy_tables()
    check_a_restore_that_fails_halfway_loses_nothing(original, site)
    check_restores(original, original.backup, site, "--replace")
    with site:
        # Her cookie still works, so the secret key came too.
        assert stats(original.alice, site) == original.stats


def test_it_moves_a_site_to_postgresql_and_single_sign_on_and_back(original, quick_site, postgres):
    site = quick_site(DATABASE_URL=postgres.migrated_database(), **WITH_SIGN_ON)
    check_a_restore_that_fails_halfway_loses_nothing(original, site)
    check_restores(original, original.backup, site, "--replace")
    with site, playing(site) as acknowledged:
        assert stats(original.alice, site) == original.stats
        wait_for_more(acknowledged, 20)
        backup = back_up(site)
    check_restores(original, backup, quick_site())


def test_a_backup_of_older_tables_is_migrated_with_progress_on_a_terminal_only(quick_site):
    old, new = quick_site(), quick_site()
    old.copy_tables()
    old.manage("migrate", "admin", "0001")
    old.manage("migrate", "sessions", "zero")
    backup = old.data_dir / "backup"
    assert "Saving: 100%" in on_terminal(old, "backup", backup)
    assert ["sessions", "0001_initial"] not in lines_of(backup)[0]["migrations"]
    assert re.search("Checking: .*Restoring: 100%", on_terminal(new, "restore", backup), re.DOTALL)
    assert new.sql("SELECT COUNT(*) FROM django_session") == [(0,)]
    assert new.run("migrate", "--check").returncode == 0
    assert new.run("backup", str(new.data_dir / "backup")).stderr == ""


def spoiled(backup):
    data, lines = backup.read_bytes(), lines_of(backup)
    newer = lines[0] | {"migrations": [*lines[0]["migrations"], ["core", "9999_future"]]}
    middle = len(data) // 2
    return {
        "empty": (b"", "damaged"),
        "text": (b"some words\n", "damaged"),
        "cut short": (data[:-5], "damaged"),
        "one byte wrong": (
            data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :],
            "damaged",
        ),
        "no end": (lines[:-1], "damaged"),
        "newer": ([newer, *lines[1:]], "newer Letterloft"),
    }


def test_a_damaged_or_newer_file_is_refused_before_any_query(original, tmp_path):
    for name, (content, cause) in spoiled(original.backup).items():
        path = tmp_path / name
        path.write_bytes(content) if isinstance(content, bytes) else write_lines(path, content)
        with pytest.raises(CommandError, match=cause):
            call_command("restore", str(path), "--replace")


def test_a_backup_never_overwrites_another_kind_of_file(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(CommandError, match="is not a backup"):
        call_command("backup", str(tmp_path / "notes"))
    assert (tmp_path / "notes").read_text() == "mine"


def test_a_mistyped_data_folder_never_costs_the_good_backup(original, quick_site, tmp_path):
    good, mistyped = shutil.copy(original.backup, tmp_path / "good"), quick_site()
    for _ in range(2):
        check_one_line(mistyped.run("backup", str(good)), "There is no site in")
    mistyped.copy_tables()
    check_one_line(mistyped.run("backup", str(good)), "This site is blank")
    assert good.read_bytes() == original.backup.read_bytes()
