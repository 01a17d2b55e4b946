import pytest

from tests.embedding.readers import NEWSPAPER


@pytest.fixture(autouse=True)
def _named_site(db, settings):
    settings.EMBED_ORIGINS = (NEWSPAPER,)
