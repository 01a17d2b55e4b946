"""Which tests get which marker. pyproject.toml says what each marker means."""

DATABASE_FIXTURES = {"db", "transactional_db", "live_server"}
SERVER_FIXTURES = {"browser", "live_server", "make_site", "nginx", "postgres", "redis"}

# Database tests that could end otherwise on PostgreSQL, by the reason: enough to run each such
# query once. An entry is the start of a test's id. Of a parametrised test only the first case
# is taken, unless the entry names another. A test that commits, as every race does, needs no entry.
DIFFER_ON_POSTGRESQL = {
    "only PostgreSQL runs FOR UPDATE, and spoils a transaction at its first error": [
        "accounts/test_both_played.py::test_a_duel",
        "accounts/test_both_played.py::test_a_guests_win",
        "accounts/test_both_played.py::test_joined_words",
        "accounts/test_delete.py::test_a_guest_can_delete",
        "accounts/test_delete.py::test_it_removes_the_account",
        "appeals/test_answer.py::test_an_import",
        "appeals/test_answer.py::test_declining_is_on_record",
        "appeals/test_answer.py::test_upholding",
        "appeals/test_definition_edits.py::test_a_report",
        "assignments/test_editing.py",
        "authoring/test_dailies.py::test_a_daily_has_its_credit",
        "authoring/test_dailies.py::test_withdrawing",
        "authoring/test_making.py::test_a_played_puzzle",
        "authoring/test_making.py::test_changes_keep_the_link",
        "class_rooms/test_class_rooms.py::test_a_pupil_joins",
        "class_rooms/test_class_rooms.py::test_rooms_follow_the_register",
        "classes/test_managing.py",
        "classes/test_signing_in.py",
        "core/test_moves.py",
        "core/test_straight_lines.py",
        "duels/test_calling_off.py",
        "duels/test_players.py::test_logging_in",
        "duels/test_rematch.py::test_rematches",
        "embedding/test_transfer.py",
        "leaderboards/test_groups.py",
        "leaderboards/test_opt_in.py::test_opting_in",
        "lexicon/test_decisions.py",
        "rooms/test_rounds.py",
        "rooms/test_seats.py::test_a_host_who_leaves",
        "rooms/test_seats.py::test_a_removed_player",
        "rooms/test_seats.py::test_a_room_",
        "rooms/test_seats.py::test_an_idle_room",
        "rooms/test_sharing_work.py",
        "spelling/test_spell_it.py",
        "upcoming/test_choosing.py::test_an_authored_daily",
        "upcoming/test_choosing.py::test_every_change_is_undone",
        "upcoming/test_day.py::test_a_download",
        "upcoming/test_proofs.py::test_nobody_else_can_open",
    ],
    "ordering, grouping and dates": [
        "accounts/test_download.py::test_it_holds_the_account",
        "appeals/test_answer.py::test_the_queue",
        "appeals/test_queue.py",
        "authoring/test_results.py::test_most_missed",
        "authoring/test_results.py::test_the_download",
        "core/test_stats.py",
        "duels/test_stats.py",
        "history/test_against_model.py",
        "leaderboards/test_board.py",
        "leaderboards/test_group_table.py",
        "readership/test_difficulty.py::test_a_planted_word",
        "readership/test_difficulty.py::test_clean_up",
        "readership/test_readers.py",
        "reports/",
        "rooms/test_results.py::test_a_team",
        "rooms/test_results.py::test_a_unique_round",
        "rooms/test_results.py::test_letting_back_in_restores",
        "rooms/test_results.py::test_the_",
        "spelling/test_practice.py",
        "upcoming/test_week.py::test_a_repeat",
        "upcoming/test_week.py::test_looking_unranks",
        "upcoming/test_week.py::test_the_week",
    ],
    "comparing and searching names": [
        "accounts/test_log_in.py::test_by_name_or_email",
        "accounts/test_usernames.py",
        "lexicon/test_admin_undo.py",
        "test_admin_pages.py::test_a_reviewer_reaches",
    ],
    "lengths, ranges and null characters": [
        "lexicon/test_admin_import.py",
        "test_malformed_input.py::test_no_cookie",
        "test_malformed_input.py::test_no_move",
        "test_malformed_input.py::test_no_view_crashes_on_what_postgresql_refuses",
    ],
    "backups, cleanup, migrations and the cache in Redis": [
        "operations/",
        "web/test_classroom.py::test_guessing",
        "web/test_classroom.py::test_sign_ups",
        "web/test_lanes.py",
        "web/test_overload.py",
        "web/test_rates.py",
        "web/test_sizes.py",
    ],
}
ON_POSTGRESQL = tuple(f"tests/{path}" for paths in DIFFER_ON_POSTGRESQL.values() for path in paths)


def is_listed(item):
    is_later_case = hasattr(item, "callspec") and any(item.callspec.indices.values())
    return item.nodeid in ON_POSTGRESQL if is_later_case else item.nodeid.startswith(ON_POSTGRESQL)


def markers_for(item):
    fixtures, django_db = set(item.fixturenames), item.get_closest_marker("django_db")
    if fixtures & SERVER_FIXTURES or item.get_closest_marker("browser"):
        yield "server"
    if django_db or fixtures & DATABASE_FIXTURES:
        yield "database"
        commits = "transactional_db" in fixtures or (
            django_db and django_db.kwargs.get("transaction")
        )
        if commits or is_listed(item):
            yield "postgresql"
