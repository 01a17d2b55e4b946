import pytest

from tests.markers import ON_POSTGRESQL
from tests.support.harness import ROOT


def markers(request):
    return {mark.name for mark in request.node.iter_markers()} - {"django_db"}


def exists(entry):
    path, _, test = entry.partition("::")
    if not test:
        return (ROOT / path).exists()
    name, _, case = test.removesuffix("]").partition("[")
    source = (ROOT / path).read_text()
    return f"def {name}" in source and (not case or f'"{case}"' in source)


def test_nothing_renamed_has_dropped_out_of_the_postgresql_run():
    assert [entry for entry in ON_POSTGRESQL if not exists(entry)] == []


def test_a_plain_database_test_runs_on_sqlite_alone(request, db):
    assert markers(request) == {"database"}


@pytest.mark.django_db(transaction=True)
def test_one_that_commits_runs_on_postgresql_too(request):
    assert markers(request) == {"database", "postgresql"}


def test_one_that_can_make_a_site_is_left_out_of_the_quick_run(request, make_site):
    assert markers(request) == {"server"}
