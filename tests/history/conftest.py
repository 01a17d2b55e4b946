from datetime import UTC, date, datetime

import pytest


@pytest.fixture(autouse=True)
def _in_march(time_machine, settings):
    settings.FIRST_DATE = date(2027, 1, 20)
    time_machine.move_to(datetime(2027, 3, 1, 12, tzinfo=UTC), tick=False)
