"""Which tests get which marker. pyproject.toml says what each marker means."""

DATABASE_FIXTURES = {"db", "transactional_db", "live_server"}
SERVER_FIXTURES = {"browser", "live_server", "make_site", "nginx", "postgres", "redis"}

# Files and folders whose database tests could end otherwise on PostgreSQL, by the reason.
# A test that commits, as every race does, needs no entry.
DIFFER_ON_POSTGRESQL = {
    "only PostgreSQL runs FOR UPDATE, and spoils a transaction at its first error": [
        "accounts/test_both_played.py",
        "accounts/test_delete.py",
        "appeals/test_answer.py",
        "appeals/test_definition_edits.py",
        "authoring/test_dailies.py",
        "authoring/test_making.py",
        "classes/test_managing.py",
        "classes/test_signing_in.py",
        "core/test_moves.py",
        "core/test_straight_lines.py",
        "duels/test_calling_off.py",
        "duels/test_players.py",
        "duels/test_rematch.py",
        "leaderboards/test_groups.py",
        "leaderboards/test_opt_in.py",
        "lexicon/test_decisions.py",
        "rooms/test_rounds.py",
        "rooms/test_seats.py",
        "rooms/test_sharing_work.py",
        "class_rooms/test_class_rooms.py",
        "spelling/test_spell_it.py",
        "upcoming/",
    ],
    "ordering, grouping and dates": [
        "accounts/test_download.py",
        "appeals/test_queue.py",
        "authoring/test_results.py",
        "core/test_stats.py",
        "duels/test_stats.py",
        "history/test_against_model.py",
        "leaderboards/test_board.py",
        "leaderboards/test_group_table.py",
        "reports/",
        "readership/",
        "rooms/test_results.py",
        "spelling/test_practice.py",
    ],
    "comparing and searching names": [
        "accounts/test_log_in.py",
        "accounts/test_usernames.py",
        "lexicon/test_admin_undo.py",
        "test_admin_pages.py",
    ],
    "lengths, ranges and null characters": [
        "lexicon/test_admin_import.py",
        "test_malformed_input.py",
    ],
    "backups, cleanup, migrations and the cache in Redis": ["operations/", "web/"],
}
ON_POSTGRESQL = tuple(f"tests/{path}" for paths in DIFFER_ON_POSTGRESQL.values() for path in paths)


def markers_for(item):
    fixtures, django_db = set(item.fixturenames), item.get_closest_marker("django_db")
    if fixtures & SERVER_FIXTURES or item.get_closest_marker("browser"):
        yield "server"
    if django_db or fixtures & DATABASE_FIXTURES:
        yield "database"
        commits = "transactional_db" in fixtures or (
            django_db and django_db.kwargs.get("transaction")
        )
        if commits or item.nodeid.startswith(ON_POSTGRESQL):
            yield "postgresql"
